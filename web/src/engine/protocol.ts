/** What the page asks of the library. The other side is src/bridge/page. */

import type { Board } from "../game/board";

export interface Voice {
  lang: string;
  notation: "rc" | "a1";
}

export interface Named {
  id: string;
  name: string;
}

/** Everything that the page says or knows about Sudoku, in one voice. */
export interface Catalogue {
  voice: Voice;
  words: Record<string, string>;
  languages: Named[];
  grades: Named[];
  families: (Named & { techniques: (Named & { grade: string })[] })[];
  cells: { name: string; peers: number[] }[];
  /** The empty board, and where its grid lies, in fractions of its side. */
  frame: { svg: string; start: number; size: number };
}

/** One picture with its words. `svg`, `text` and `legend` are markup. */
export interface Scene {
  title: string;
  text: string;
  svg: string;
  legend: string;
  /** Whether the picture leaves the player's own pencil marks to be shown over it. */
  bare: boolean;
  technique: Named | null;
  /** The position in which the step is made. */
  board: Board | null;
}

export interface Story {
  /** Markup for what comes before the scenes. */
  opening: string;
  scenes: Scene[];
  hasMistakes: boolean;
}

export interface Hint {
  /** The same hint, giving away more and more. */
  levels: Story[];
  /** What following it comes to: digits to enter, or else new pencil marks. */
  placements: Placement[];
  marks: number[] | null;
}

export interface Placement {
  cell: number;
  digit: number;
}

export interface Verdict {
  solutions: "none" | "one" | "many";
  text: string;
  suspects: number[];
  /** Likely typing slips, each with the givens as they would be without it. */
  slips: { text: string; givens: number[] }[];
}

export interface Review {
  solved: boolean;
  faults: number[];
  /** Whether a step of the exercise's technique has been made. */
  practised: boolean;
}

export interface Rating {
  grade: Named | null;
  text: string;
  techniques: (Named & { count: number })[];
}

export interface Lesson {
  name: string;
  facts: string;
  markdown: string;
  example: Scene | null;
}

export interface Exercise {
  technique: string;
  start: Board;
}

export interface Questions {
  catalogue: [object, Catalogue];
  read: [{ text: string }, Board];
  vet: [{ board: Board }, Verdict];
  review: [{ board: Board; exercise: Exercise | null }, Review];
  fill: [{ board: Board }, number[]];
  /** The latest of `boards` with no mistake, or else the last one mended. */
  rewind: [{ boards: Board[] }, { index: number } | { mended: Board }];
  hint: [{ board: Board; technique: string | null }, Hint];
  check: [{ board: Board }, Story];
  why: [{ board: Board; cell: number }, Story];
  trace: [{ board: Board }, Story];
  rate: [{ board: Board }, Rating];
  deal: [{ grade: string; seed: number }, Board];
  lesson: [{ technique: string }, Lesson];
  practise: [{ technique: string; seed: number }, Board];
}

export type ToWorker = { module: WebAssembly.Module } | { request: object };
export type FromWorker = { answer: unknown } | { error: string };
