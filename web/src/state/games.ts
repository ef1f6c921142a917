/** The game in play and a few before it, so that a new puzzle or a link destroys nothing. */

import { computed, signal } from "@preact/signals";
import { foreground, randomSeed } from "../engine";
import { type Board, EMPTY } from "../game/board";
import { encode } from "../game/codec";
import { advanced, fromStored, type Game, newGame, seek, toStored } from "../game/game";
import { go } from "./route";
import { load, onSavedElsewhere, save } from "./storage";

const MOST_GAMES = 4;

function restored(): Game[] {
  const stored = load("games");
  return Array.isArray(stored) ? stored.flatMap((game) => fromStored(game) ?? []) : [];
}

/** Latest first. */
export const games = signal(restored());
onSavedElsewhere("games", () => (games.value = restored()));

export const game = computed(() => games.value[0] ?? newGame(EMPTY));
export const board = computed(() => game.value.board);

function keep(list: Game[]): void {
  games.value = list.slice(0, MOST_GAMES);
  save("games", games.value.map(toStored));
}

export const update = (changed: Game) => keep([changed, ...games.value.slice(1)]);
export const move = (to: Board) => update(advanced(game.value, to));
export const undo = () => update(seek(game.value, game.value.past.length - 1));
export const redo = () => update(seek(game.value, game.value.past.length + 1));

/** Goes to `chosen`, or to a kept game in the same position, whose history is worth more. */
export function play(chosen: Game, { replace = false } = {}): void {
  const first = games.value.find((kept) => encode(kept.board) === encode(chosen.board)) ?? chosen;
  const isKept = (other: Game) => other !== first && !(first.exercise && other.exercise);
  keep([first, ...games.value.filter(isKept)]);
  go("play", { replace });
}

/** The grade or the technique for which a puzzle is being made. */
export const dealing = signal<string | null>(null);

async function make(id: string, made: () => Promise<Game>): Promise<void> {
  foreground.cancel();
  dealing.value = id;
  try {
    play(await made());
  } finally {
    if (dealing.value === id) dealing.value = null;
  }
}

export function deal(grade: string): Promise<void> {
  const seed = randomSeed();
  return make(grade, async () => newGame(await foreground.ask("deal", { grade, seed })));
}

export function practise(technique: string): Promise<void> {
  return make(technique, async () => {
    const start = await foreground.ask("practise", { technique, seed: randomSeed() });
    return newGame(start, { technique, start });
  });
}
