/** Writing on the board. */

import { signal } from "@preact/signals";
import { digitAt } from "../game/board";
import { erase, fill, place, type Sheet, sheetOf, toggle, untouched } from "../game/sheet";
import { describeCell } from "./describe";
import { doubtfulCells } from "./assessment";
import { board, game, move, openId } from "./games";
import { announcement } from "./notices";
import { say } from "./words";

export const MODES = ["digit", "mark", "note", "highlight"] as const;
export type Mode = (typeof MODES)[number];

export const mode = signal<Mode>("digit");
export const selected = signal(0);
/** The digit that stands out all over the board, or 0. */
export const highlighted = signal(0);

openId.subscribe(() => {
  const now = board.value;
  const firstEmpty = now.givens.findIndex((_, cell) => !digitAt(now, cell));
  selected.value = Math.max(firstEmpty, 0);
  highlighted.value = 0;
  mode.value = "digit";
});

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

function write(edit: (sheet: Sheet, cell: number) => Sheet): void {
  move((sheet) => edit(sheet, selected.value));
  announcement.value = describeCell(board.value, selected.value);
}

/** Where nothing can be written, a digit key highlights. */
export function press(digit: number, as = mode.value): void {
  if (as === "highlight" || board.value.givens[selected.value]) {
    highlighted.value = highlighted.value === digit ? 0 : digit;
  } else if (as !== "digit") {
    write((sheet, cell) => toggle(sheet, as === "mark" ? "marks" : "notes", cell, digit));
  } else {
    write((sheet, cell) => place(sheet, cell, sheet.placed[cell] === digit ? 0 : digit));
    highlighted.value = digitAt(board.value, selected.value);
  }
}

export const eraseSelected = () => write(erase);

export function fillMarks(): void {
  move((sheet) => fill(sheet, doubtfulCells()));
  announcement.value = say("filled");
}

/** Says whether a digit that is missing from the marks has been ruled out. */
export function meanMarks(meaning: Sheet["meaning"]): void {
  move((sheet) => ({ ...sheet, meaning }));
}

export function restart(): void {
  const { exercise } = game.value;
  move((sheet) => (exercise ? sheetOf(exercise.start) : untouched(sheet)));
}
