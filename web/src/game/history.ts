/** A sheet with the moves that led to it, and those that were undone. */

import { type Board, layerOf } from "./board";
import { changed, changesBetween, isSame } from "./changes";
import { BLANK, type Sheet, shown } from "./sheet";
import { fieldsOf, listOf, numberOf } from "./unchecked";

export interface Frame {
  readonly sheet: Sheet;
  /** When the move was made, in milliseconds since 1970. 0 where that is not known. */
  readonly time: number;
  /** Whether a hint or the solution made the move, and not the player. */
  readonly isAided: boolean;
}

export interface History {
  /** Never empty. The first is where the player started. */
  readonly frames: readonly Frame[];
  readonly at: number;
}

export function begun(sheet: Sheet, time = Date.now()): History {
  return { frames: [{ sheet, time, isAided: false }], at: 0 };
}

export const present = ({ frames, at }: History) => frames[at]?.sheet ?? BLANK;

/**
 * The present board, with every mark that has been written so far. That tells a mark
 * that was rubbed out from one that was never there, unless the game began with marks.
 */
export function boardOf(history: History): Board {
  const board = shown(present(history));
  const sheets = history.frames.slice(0, history.at + 1).map(({ sheet }) => sheet);
  if (board.full || board.partial || sheets[0]?.marks.some(Boolean)) return board;
  const written = layerOf((cell) => sheets.reduce((set, it) => set | (it.marks[cell] ?? 0), 0));
  return { ...board, written };
}

export const canUndo = ({ at }: History) => at > 0;
export const canRedo = ({ frames, at }: History) => at + 1 < frames.length;

export function advanced<Some extends History>(from: Some, sheet: Sheet, isAided = false): Some {
  if (isSame(sheet, present(from))) return from;
  const frames = [...from.frames.slice(0, from.at + 1), { sheet, time: Date.now(), isAided }];
  return { ...from, frames, at: from.at + 1 };
}

/** The same history at another of its frames, if it has that frame. */
export function seek<Some extends History>(from: Some, at: number): Some {
  return from.frames[at] ? { ...from, at } : from;
}

/** The present sheet is stored whole as well, so that no damage to the moves can reach it. */
export function storedHistory(history: History): object {
  const moves = history.frames.map(({ sheet, time, isAided }, index) => [
    changesBetween(history.frames[index - 1]?.sheet ?? BLANK, sheet),
    time,
    ...(isAided ? [1] : []),
  ]);
  return { now: changesBetween(BLANK, present(history)), at: history.at, moves };
}

/** Passes over each damaged move. Null only if no sheet can be read at all. */
export function restoredHistory(stored: unknown): History | null {
  const fields = fieldsOf(stored);
  const now = changed(BLANK, fields.now);
  const frames: Frame[] = [];
  let at = null;
  for (const [index, move] of listOf(fields.moves).entries()) {
    const [changes, time, isAided] = listOf(move);
    // The first move writes the puzzle, without which those after it mean nothing.
    const before = index === 0 ? BLANK : frames.at(-1)?.sheet;
    const sheet = (index === fields.at && now) || (before && changed(before, changes));
    if (sheet) frames.push({ sheet, time: numberOf(time), isAided: isAided === 1 });
    if (sheet && index === fields.at) at = frames.length - 1;
  }
  const last = { frames, at: frames.length - 1 };
  if (at !== null) return { frames, at };
  if (frames.length === 0) return now && begun(now, 0);
  return now ? advanced(last, now) : last;
}
