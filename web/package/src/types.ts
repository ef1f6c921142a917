/** The answers are those of `whydoku … --json`. Later releases may add fields and names. */

/** Such as `"r4c5"`. */
export type Cell = string;
/** An id such as `"x-wing"`. */
export type Technique = string;
export type Grade = "beginner" | "easy" | "medium" | "hard" | "expert" | "master" | "extreme";
export type Solutions = "none" | "one" | "many";

export interface Candidate {
  cell: Cell;
  digit: number;
}

export interface VoiceOptions {
  /** A language code or a locale. English is the default, and stands in for any that is missing. */
  lang?: string;
  /** How text names cells: `r4c5` or `D5`. */
  notation?: "rc" | "a1";
}

export interface SolverOptions extends VoiceOptions {
  /** Only these techniques or families. */
  techniques?: Technique[];
  without?: Technique[];
  /** False leaves out the techniques that assume one solution. */
  uniqueness?: boolean;
}

export interface PositionOptions extends SolverOptions {
  /** The original puzzle; the other digits of the input are then the player's. */
  givens?: string;
  marks?: "full" | "partial";
}

export interface HintOptions extends PositionOptions {
  /** 1 where to look, 2 the technique, 3 the pattern, 4 (the default) the result. */
  level?: 1 | 2 | 3 | 4;
  technique?: Technique;
  all?: boolean;
  /** A short run of steps that ends in a placed digit. */
  toDigit?: boolean;
}

export interface WhyOptions extends PositionOptions {
  cell: Cell;
  digit?: number;
}

export interface GenerateOptions extends SolverOptions {
  /** A whole number. The same seed gives the same puzzle; the default is a random one. */
  seed?: number;
  grade?: Grade;
  technique?: Technique;
  er?: [number, number];
  minutes?: [number, number];
  symmetry?: "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "full";
}

export type Role =
  "base" | "cover" | "fin" | "on" | "off" | "blocker" | `colour-${"a" | "b" | "c" | "d"}`;

/** What to draw. */
export interface Pattern {
  houses: { house: string; role: Role }[];
  cells: { cell: Cell; role: Role }[];
  candidates: (Candidate & { role: Role })[];
  links: { from: Candidate[]; to: Candidate[]; strong: boolean }[];
}

export interface Step {
  technique: Technique;
  name: string;
  text: string;
  assumes_unique: boolean;
  pattern: Pattern;
  eureka?: string;
  placements: Candidate[];
  eliminations: Candidate[];
  proof: unknown;
}

/** Below level 4 a step lacks the fields that would give away more, and says where to look. */
export type HintStep = Partial<Step> & { text: string; houses?: string[] };

export interface Mistake {
  cell: Cell;
  digit: number | null;
  kind: "wrong-digit" | "struck-candidate" | "impossible-mark";
  text: string;
}

export interface Check {
  version: number;
  puzzle: string;
  /** The position, as a line that can be given back as input. */
  start: string;
  solutions: Solutions;
  mistakes: Mistake[];
  text?: string;
}

export interface Hint extends Check {
  steps: HintStep[];
  alternatives?: true;
  /** The position after the steps. */
  position: string;
}

export interface Trace extends Check {
  steps: Step[];
  solution: string | null;
  by_logic: boolean;
}

export interface Why extends Check {
  steps: Step[];
}

export interface Difficulty {
  grade: Grade;
  hardest: Technique | null;
  techniques: Record<Technique, number>;
  se: { er: number; ep: number; ed: number };
  /** Minutes for a typical player. */
  effort: number;
}

/** Without exactly one solution, each measure is null. */
export type Rating = { [Key in keyof Difficulty]: Difficulty[Key] | null } & {
  puzzle: string;
  solutions: Solutions;
  text: string;
};

export interface Solved {
  puzzle: string;
  solution: string | null;
  solutions: Solutions;
}

export interface Generated extends Difficulty {
  puzzle: string;
  solution: string;
  seed: number;
}

export interface Lesson {
  technique: Technique;
  name: string;
  grade: Grade;
  /** Markdown. */
  lesson: string;
  /** The worked example. */
  start: string;
  steps: Step[];
}

export type Entry =
  | { line: number; label: string | null; puzzle: string; position: string }
  | { line: number; error: string };

export type Verdict = { valid: true } | { valid: false; error: string };
