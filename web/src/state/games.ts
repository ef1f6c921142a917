/** The game that this tab has open, and the ways to begin one. */

import { computed, signal } from "@preact/signals";
import { foreground, randomSeed } from "./lanes";
import type { Grade } from "../engine/types";
import { type Board, puzzleKey } from "../game/board";
import { changesBetween } from "../game/changes";
import { type Exercise, type Game, newGame } from "../game/game";
import { advanced, boardOf, present, seek } from "../game/history";
import { encode } from "../game/link";
import { BLANK, type Sheet, sheetOf, shown } from "../game/sheet";
import { add, keptGame, library, type Listed } from "./library";
import { go } from "./route";

/** It stays open while the player looks at a lesson or the library. */
export const openId = signal("");

const kept = computed(() => keptGame(openId.value));
const NO_GAME = newGame(BLANK);

export const hasGame = computed(() => kept.value.value !== null);
export const game = computed(() => kept.value.value ?? NO_GAME);

/** Changes only when the writing does, and not when the game's record is merely read again. */
const writing = computed(() => `${openId.value} ${changesBetween(BLANK, present(game.value))}`);
export const board = computed(() => {
  void writing.value;
  return boardOf(game.peek());
});

export const gameRoute = (id = openId.value) => `play/${id}`;

/** Changes the record of the open game, without counting that as playing it. */
export const amend = (edit: (game: Game) => Game) => kept.peek().change(edit);

export function update(edit: (game: Game) => Game): void {
  amend((before) => {
    const after = edit(before);
    return after === before ? before : { ...after, played: Date.now() };
  });
}

export function move(edit: (sheet: Sheet) => Sheet, { isAided = false } = {}): void {
  update((before) => advanced(before, edit(present(before)), isAided));
}

export const undo = () => update((before) => seek(before, before.at - 1));
export const redo = () => update((before) => seek(before, before.at + 1));

/** Adds a game to the library, and goes to it. */
export function begin(sheet: Sheet, exercise: Exercise | null = null): void {
  go(gameRoute(add(newGame(sheet, exercise))));
}

/** The id of a game in this very position, which is added if the library has none. */
export function gameAt(position: Board): string {
  const isThere = ({ summary }: Listed) =>
    summary &&
    puzzleKey(summary.sheet) === puzzleKey(position) &&
    encode(shown(summary.sheet)) === encode(position);
  return library.peek().find(isThere)?.id ?? add(newGame(sheetOf(position)));
}

/** The grade or the technique for which a puzzle is being made. */
export const dealing = signal<string | null>(null);
let latest: Promise<Board>;

async function made(id: string, ask: () => Promise<Board>): Promise<Board> {
  foreground.cancel();
  const asked = (latest = ask());
  dealing.value = id;
  try {
    return await asked;
  } finally {
    if (latest === asked) dealing.value = null;
  }
}

export async function deal(grade: Grade): Promise<void> {
  begin(sheetOf(await made(grade, () => foreground.ask("deal", { grade, seed: randomSeed() }))));
}

export async function practise(technique: string): Promise<void> {
  const seed = randomSeed();
  const start = await made(technique, () => foreground.ask("practise", { technique, seed }));
  begin(sheetOf(start), { technique, start });
}
