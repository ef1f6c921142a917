/** What the panel beside the board is telling the player. */

import { batch, computed, signal } from "@preact/signals";
import { foreground, quick } from "../engine";
import type { Hint, Story } from "../engine/protocol";
import { type Board, samePuzzle } from "../game/board";
import { seek } from "../game/game";
import { review } from "./assessment";
import { selected, withDigit } from "./entry";
import { board, game, move, update } from "./games";
import { announcement } from "./notices";
import { voice } from "./settings";
import { cellName, say } from "./words";

export type Topic =
  | { kind: "thinking" | "rating" | "share" }
  | { kind: "remark"; text: string }
  | { kind: "hint"; hint: Hint; level: number }
  | { kind: "check" | "why" | "trace"; title: string; story: Story };

export const topic = signal<Topic | null>(null);
/** Which scene of the story is on the board. */
export const sceneIndex = signal(0);

export const story = computed(() => {
  const now = topic.value;
  if (now?.kind === "hint") return now.hint.levels[now.level] ?? null;
  return now && "story" in now ? now.story : null;
});
export const scene = computed(() => story.value?.scenes[sceneIndex.value] ?? null);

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

export async function hint(): Promise<void> {
  const now = topic.value;
  if (now?.kind === "hint") {
    if (now.level + 1 < now.hint.levels.length) show({ ...now, level: now.level + 1 });
    return;
  }
  const technique = review.value.practised ? null : (game.value.exercise?.technique ?? null);
  await think(async (board) => {
    return { kind: "hint", hint: await foreground.ask("hint", { board, technique }), level: 0 };
  });
}

export function apply(): void {
  if (!applicable.value) return;
  const { marks, placements } = applicable.value;
  let after: Board = marks ? { ...board.value, marks, full: true } : board.value;
  for (const { cell, digit } of placements) after = withDigit(after, cell, digit);
  move(after);
  selected.value = placements.at(-1)?.cell ?? selected.value;
  announcement.value = say("applied");
}

export function tell(kind: "check" | "trace"): Promise<void> {
  return think(async (board) => {
    return { kind, title: say(kind), story: await foreground.ask(kind, { board }) };
  });
}

export async function why(): Promise<void> {
  const cell = selected.value;
  if (cell === null) return show({ kind: "remark", text: say("why-choose") });
  const title = say("why-title", { cell: cellName(cell) });
  await think(async (board) => {
    return { kind: "why", title, story: await foreground.ask("why", { board, cell }) };
  });
}

export function turn(by: number): void {
  if (story.value?.scenes[sceneIndex.value + by]) sceneIndex.value += by;
}

/** Goes back by undoing, so that redo brings the later moves back. */
export async function rewind(): Promise<void> {
  const before = game.value;
  const all = [...before.past, before.board];
  const first = all.findLastIndex((old) => !samePuzzle(old, before.board)) + 1;
  const found = await quick.ask("rewind", { boards: all.slice(first) });
  if (game.value !== before) return;
  if ("index" in found) update(seek(before, first + found.index));
  else move({ ...found.mended, notes: before.board.notes });
  show({ kind: "remark", text: say("rewound") });
}
