import { type Board, digitsOf } from "../game/board";
import { cellName, say } from "./words";

/** A cell as a screen reader speaks it. */
export function describeCell(board: Board, index: number, isWrong = false): string {
  const [cell, given, placed] = [cellName(index), board.givens[index], board.placed[index]];
  const parts = [];
  if (given) parts.push(say("cell-given", { cell, text: given }));
  else if (placed) parts.push(say("cell-placed", { cell, text: placed }));
  else {
    parts.push(say("cell-empty", { cell }));
    for (const kind of ["marks", "notes"] as const) {
      const text = digitsOf(board[kind][index]).join(" ");
      if (text) parts.push(say(`cell-${kind}`, { text }));
    }
  }
  if (isWrong) parts.push(say("cell-wrong"));
  return parts.join(", ");
}
