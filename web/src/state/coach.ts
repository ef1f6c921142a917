/** What the panel beside the board is telling the player. */

import { batch, computed, signal } from "@preact/signals";
import { foreground } from "./lanes";
import type { Hint, PathKind, Narration } from "../engine/types";
import type { Board } from "../game/board";
import type { Help } from "../game/game";
import { place, type Sheet, sheetOf, shown, withDigits } from "../game/sheet";
import { setStanding } from "./course";
import { selected } from "./entry";
import { amend, board, game, move } from "./games";
import { announcement } from "./notices";
import { voice } from "./settings";
import { cellName, say } from "./words";

export type Topic =
  | { kind: "thinking" | "rating" | "share" | "menu" }
  | { kind: "remark"; text: string }
  | { kind: "hint"; hint: Hint; level: number }
  | { kind: "check" | "why" | "trace"; title: string; story: Narration };

export const topic = signal<Topic | null>(null);
/** Which scene of the story is on the board. */
export const sceneIndex = signal(0);

export const story = computed(() => {
  const now = topic.value;
  if (now?.kind === "hint") return now.hint.levels[now.level] ?? null;
  return now && "story" in now ? now.story : null;
});
export const scene = computed(() => story.value?.scenes[sceneIndex.value] ?? null);

/** While the solution is on the board, the player's own game is out of sight and out of reach. */
export const isWatching = computed(
  () => topic.value?.kind === "trace" && scene.value !== null && !story.value?.hasMistakes,
);

/** The hint, once it has given everything away and has something to do. */
export const applicable = computed(() => {
  const now = topic.value;
  if (now?.kind !== "hint" || now.level + 1 < now.hint.levels.length) return null;
  return now.hint.placements.length > 0 || now.hint.marks ? now.hint : null;
});

export function show(next: Topic | null): void {
  if (topic.peek()?.kind === "thinking") foreground.cancel();
  batch(() => {
    topic.value = next;
    sceneIndex.value = 0;
  });
}

export const dismiss = () => show(null);

// What was said of one position, or in one language, does not hold for the next.
board.subscribe(dismiss);
voice.subscribe(dismiss);

async function think(about: (board: Board) => Promise<Topic>): Promise<void> {
  const thinking: Topic = { kind: "thinking" };
  show(thinking);
  let found = null;
  try {
    found = await about(board.value);
  } finally {
    if (topic.value === thinking) show(found);
  }
}

/** Notes in the game's record that the player was helped. */
function record(kind: Help["kind"], technique: string | null = null): void {
  if (technique) setStanding(technique, "due");
  amend((before) => {
    const help = { kind, time: Date.now(), at: before.at, levels: 1, technique };
    return { ...before, helps: [...before.helps, help] };
  });
}

function recordLevels(levels: number): void {
  amend((before) => {
    const last = before.helps.at(-1);
    return last?.kind === "hint"
      ? { ...before, helps: before.helps.with(-1, { ...last, levels }) }
      : before;
  });
}

export async function hint(): Promise<void> {
  const now = topic.value;
  if (now?.kind === "hint") {
    const level = now.level + 1;
    if (level >= now.hint.levels.length) return;
    recordLevels(level + 1);
    return show({ ...now, level });
  }
  const { attempt, exercise } = game.value;
  const technique = attempt.isDone ? null : (exercise?.technique ?? null);
  await think(async (board) => {
    const hint = await foreground.ask("hint", { board, technique });
    // The second level names the obstacle, which may come after easier steps.
    record("hint", hint.levels[1]?.scenes[0]?.technique?.id);
    return { kind: "hint", hint, level: 0 };
  });
}

export function apply(): void {
  if (!applicable.value) return;
  const { marks, placements } = applicable.value;
  const made = (sheet: Sheet) => {
    const after = placements.reduce((it, { cell, digit }) => place(it, cell, digit), sheet);
    return marks ? sheetOf({ ...shown(after), marks, full: true }, after) : after;
  };
  move(made, { isAided: true });
  selected.value = placements.at(-1)?.cell ?? selected.value;
  announcement.value = say("applied");
}

/** Takes up a position from the solution. The player's corner notes stay. */
export function playFrom({ placed, marks }: Board): void {
  const resumed = (sheet: Sheet) => {
    const after = withDigits(sheet, { placed });
    return sheetOf({ ...shown(after), marks, full: true }, after);
  };
  move(resumed, { isAided: true });
  dismiss();
}

/** Which solution is told. */
export const path = signal<PathKind>("short");

export function tell(kind: "check" | "trace"): Promise<void> {
  return think(async (board) => {
    const story = await (kind === "trace"
      ? foreground.ask(kind, { board, path: path.value })
      : foreground.ask(kind, { board }));
    record(kind);
    return { kind, title: say(kind), story };
  });
}

export async function why(): Promise<void> {
  const cell = selected.value;
  const title = say("why-title", { cell: cellName(cell) });
  await think(async (board) => {
    const story = await foreground.ask("why", { board, cell });
    record("why");
    return { kind: "why", title, story };
  });
}

export function turn(by: number): void {
  if (story.value?.scenes[sceneIndex.value + by]) sceneIndex.value += by;
}
