import type { Exercise } from "../engine/protocol";
import type { Board } from "./board";
import { decode, encode } from "./codec";

/** Enough for the longest game, and small enough to save at every move. */
const MOST_UNDOS = 800;

/** A board with the moves that led to it and those that were undone. */
export interface Game {
  readonly past: readonly Board[];
  readonly board: Board;
  readonly future: readonly Board[];
  readonly exercise: Exercise | null;
}

export function newGame(board: Board, exercise: Exercise | null = null): Game {
  return { past: [], board, future: [], exercise };
}

export function advanced(game: Game, board: Board): Game {
  if (encode(board) === encode(game.board)) return game;
  return { ...game, past: [...game.past, game.board].slice(-MOST_UNDOS), board, future: [] };
}

/** The game at another point of its history, if it has that point. */
export function seek(game: Game, index: number): Game {
  const all = [...game.past, game.board, ...game.future];
  const board = all[index];
  return board ? { ...game, past: all.slice(0, index), board, future: all.slice(index + 1) } : game;
}

const spellings = new WeakMap<Board, string>();

function spelled(board: Board): string {
  const text = spellings.get(board) ?? encode(board);
  spellings.set(board, text);
  return text;
}

export function toStored({ past, board, future, exercise }: Game): object {
  return {
    boards: [...past, board, ...future].map(spelled),
    at: past.length,
    ...(exercise && { technique: exercise.technique, start: spelled(exercise.start) }),
  };
}

export function fromStored(stored: unknown): Game | null {
  const { boards, at, technique, start } = Object(stored) as Record<string, unknown>;
  if (!Array.isArray(boards) || typeof at !== "number") return null;
  const [board, ...future] = boards.flatMap((text) => decode(String(text)) ?? []);
  if (!board || future.length + 1 < boards.length) return null;
  const begun = decode(String(start));
  const exercise = begun && typeof technique === "string" ? { technique, start: begun } : null;
  return seek({ past: [], board, future, exercise }, at);
}
