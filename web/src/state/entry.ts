/** Writing on the board. */

import { signal } from "@preact/signals";
import { quick } from "../engine";
import { type Board, digitAt, EMPTY, erase, place, toggle } from "../game/board";
import { describeCell } from "../ui/describe";
import { board, move } from "./games";
import { announcement } from "./notices";
import { catalogue, say } from "./words";

export const MODES = ["digit", "mark", "note", "highlight"] as const;
export type Mode = (typeof MODES)[number];

export const mode = signal<Mode>("digit");
export const selected = signal<number | null>(null);
/** The digit that stands out all over the board, or 0. */
export const highlighted = signal(0);

export function select(cell: number): void {
  selected.value = cell;
  const digit = digitAt(board.value, cell);
  // A highlight chosen for its own sake stays while the player looks around.
  if (digit || mode.value === "digit") highlighted.value = digit;
}

export function nextMode(): void {
  mode.value = MODES[(MODES.indexOf(mode.value) + 1) % MODES.length] ?? "digit";
  announcement.value = say(`mode-${mode.value}`);
}

export function withDigit(on: Board, cell: number, digit: number): Board {
  return place(on, cell, digit, catalogue().cells[cell]?.peers ?? []);
}

function write(cell: number, changed: Board): void {
  move(changed);
  announcement.value = describeCell(changed, cell);
}

/** Where nothing can be written, a digit key highlights. */
export function press(digit: number, as = mode.value): void {
  const [cell, now] = [selected.value, board.value];
  if (as === "highlight" || cell === null || now.givens[cell]) {
    highlighted.value = highlighted.value === digit ? 0 : digit;
  } else if (as !== "digit") {
    write(cell, toggle(now, as === "mark" ? "marks" : "notes", cell, digit));
  } else {
    const isRepeated = now.placed[cell] === digit;
    write(cell, isRepeated ? erase(now, cell) : withDigit(now, cell, digit));
    highlighted.value = isRepeated ? 0 : digit;
  }
}

export function eraseSelected(): void {
  if (selected.value !== null) write(selected.value, erase(board.value, selected.value));
}

export async function fillMarks(): Promise<void> {
  const before = board.value;
  const marks = await quick.ask("fill", { board: before });
  if (board.value !== before) return;
  move({ ...before, marks, full: true });
  announcement.value = say("filled");
}

export function restart(): void {
  move({ ...EMPTY, givens: board.value.givens });
}
