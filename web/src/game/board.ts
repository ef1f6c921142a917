/** What the player has written. Each list has one entry for each cell, in reading order. */
export interface Board {
  /** Digits, with 0 for none. */
  readonly givens: readonly number[];
  readonly placed: readonly number[];
  /** Sets of digits, with the lowest bit for 1. */
  readonly marks: readonly number[];
  readonly notes: readonly number[];
  /** Whether the marks are known to be complete, so that a missing digit has been ruled out. */
  readonly full: boolean;
}

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS = 81;
export const NOTHING: readonly number[] = Array<number>(CELLS).fill(0);
export const EMPTY: Board = {
  givens: NOTHING,
  placed: NOTHING,
  marks: NOTHING,
  notes: NOTHING,
  full: false,
};

const bit = (digit: number) => 1 << (digit - 1);

export function digitsOf(set = 0): number[] {
  return DIGITS.filter((digit) => set & bit(digit));
}

export function digitAt(board: Board, cell: number): number {
  return Math.max(board.givens[cell] ?? 0, board.placed[cell] ?? 0);
}

export function countCells(board: Board, test: (digit: number) => boolean): number {
  return NOTHING.filter((_, cell) => test(digitAt(board, cell))).length;
}

export const countFilled = (board: Board) => countCells(board, (digit) => digit > 0);

export function samePuzzle(one: Board, other: Board): boolean {
  return one.givens.every((digit, cell) => digit === other.givens[cell]);
}

/** Writes `digit`, and rubs it out of the marks and notes of `peers`. */
export function place(board: Board, cell: number, digit: number, peers: number[]): Board {
  const wiped = (sets: readonly number[]) =>
    sets.map((set, at) => (peers.includes(at) ? set & ~bit(digit) : set));
  const placed = board.placed.with(cell, digit);
  // The cell keeps its own marks, out of sight, for when the digit is erased.
  return { ...board, placed, marks: wiped(board.marks), notes: wiped(board.notes) };
}

export function toggle(board: Board, kind: "marks" | "notes", cell: number, digit: number): Board {
  if (digitAt(board, cell)) return board;
  return { ...board, [kind]: board[kind].with(cell, (board[kind][cell] ?? 0) ^ bit(digit)) };
}

/** Erases one layer of the cell: its digit, or else its notes, or else its marks. */
export function erase(board: Board, cell: number): Board {
  const layer = (["placed", "notes", "marks"] as const).find((kind) => board[kind][cell]);
  return layer ? { ...board, [layer]: board[layer].with(cell, 0) } : board;
}

/** The same game with other givens. Marks that followed from the old ones cannot be trusted. */
export function withGivens(board: Board, givens: readonly number[]): Board {
  if (samePuzzle(board, { ...board, givens })) return board;
  const kept = (list: readonly number[]) => list.map((value, cell) => (givens[cell] ? 0 : value));
  return { ...EMPTY, givens, placed: kept(board.placed), notes: kept(board.notes) };
}
