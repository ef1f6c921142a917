/** The ways out of a mistake. Each can be undone. */

import { quick } from "./lanes";
import type { Remedies } from "../engine/types";
import { ALL_DIGITS, at, layerOf, NOTHING, puzzleKey } from "../game/board";
import { boardOf, present, seek } from "../game/history";
import { type Sheet, withDigits } from "../game/sheet";
import { show } from "./coach";
import { meanMarks } from "./entry";
import { game, move, update } from "./games";
import type { Offer } from "./notices";
import { go } from "./route";
import { say } from "./words";

function mended(sheet: Sheet, cells: NonNullable<Remedies["mend"]>): Sheet {
  const placed = layerOf((cell) => (cells.digits.includes(cell) ? 0 : at(sheet.placed, cell)));
  // To put back the one digit that is missing would give it away.
  const marks = layerOf((cell) =>
    cells.marks.includes(cell) ? ALL_DIGITS : at(sheet.marks, cell),
  );
  return withDigits({ ...sheet, marks, marksInClash: NOTHING }, { placed });
}

function offer(label: string, outcome: string, act: () => void): Offer {
  const action = () => {
    act();
    show({ kind: "remark", text: say(outcome) });
  };
  return { label, action };
}

/** What can be done about the mistakes of the open game, the likeliest first. */
export async function remedies(): Promise<Offer[]> {
  const now = game.peek();
  const sheets = now.frames.slice(0, now.at + 1).map(({ sheet }) => sheet);
  const puzzle = puzzleKey(present(now));
  const first = sheets.findLastIndex((old) => puzzleKey(old) !== puzzle) + 1;
  const boards = sheets.slice(first).map((_, index) => boardOf(seek(now, first + index)));
  const found = await quick.ask("remedies", { boards });
  const { back, mend, mayBeNotes, isImproper, slips } = found;
  const corrections = slips.map(({ text, givens }) =>
    offer(say("mistyped", { text }), "corrected", () => move((it) => withDigits(it, { givens }))),
  );
  const offers = [
    isImproper && { label: say("correct"), action: () => go("correct") },
    // It goes back by undoing, so that redo brings the later moves back.
    back !== null && offer(say("rewind"), "rewound", () => update((it) => seek(it, first + back))),
    mend && offer(say("mend"), "mended", () => move((it) => mended(it, mend))),
    mayBeNotes && offer(say("only-notes"), "now-notes", () => meanMarks("partial")),
  ].filter((it) => it !== null && it !== false);
  return isImproper ? [...corrections, ...offers] : [...offers, ...corrections];
}
