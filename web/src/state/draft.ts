/** The puzzle that is being typed in or corrected. It is saved at every key, with its history. */

import { computed, effect, signal } from "@preact/signals";
import { foreground } from "./lanes";
import type { Vetting } from "../engine/types";
import { type Board, CELLS, type Layer, type Puzzle, puzzleKey } from "../game/board";
import {
  advanced,
  begun,
  type History,
  present,
  restoredHistory,
  seek,
  storedHistory,
} from "../game/history";
import { decode } from "../game/link";
import { BLANK, place, type Sheet, sheetOf, shown, untouched, withDigits } from "../game/sheet";
import { fieldsOf, numberOf, parsed } from "../game/unchecked";
import { describeCell } from "./describe";
import { begin, game, gameRoute, move } from "./games";
import { announcement, attempt, notify } from "./notices";
import { go } from "./route";
import { Kept, read, write } from "./storage";
import { catalogue, say } from "./words";

/** The search for typing slips waits until the typing pauses. */
const PAUSE_MS = 250;
/** Several puzzles' worth of keys. */
const MOST_FRAMES = 400;

export interface Typing extends History {
  readonly cursor: number;
}

const clamped = (cell: number) => Math.min(Math.max(Math.trunc(cell), 0), CELLS - 1);

export abstract class Draft {
  /** Null while the board has changed since it was checked. */
  readonly verdict = signal<Vetting | null>(null);
  /** What is wrong with the text that was pasted last, until the board or that text changes. */
  readonly unreadable = signal("");
  readonly typing: Kept<Typing>;
  readonly #sheet = computed(() => present(this.typing.value));
  readonly board = computed(() => shown(this.whole(this.#sheet.value)));

  /** `start` gives the sheet to begin with, if none is stored under `name`. */
  protected constructor(
    protected readonly name: string,
    start: () => Sheet,
  ) {
    this.typing = new Kept<Typing>(
      name,
      (stored) => ({
        ...(restoredHistory(stored) ?? begun(start())),
        cursor: clamped(numberOf(fieldsOf(stored).cursor)),
      }),
      (typing) => ({ ...storedHistory(typing), cursor: typing.cursor }),
    );
  }

  /** The sheet that the draft's own makes, with whatever else belongs on it. */
  protected abstract whole(own: Sheet): Sheet;
  abstract type(digit: number): void;
  abstract erase(): void;
  /** Leaves the editor for the game. */
  abstract finish(): void;

  get cursor(): number {
    return this.typing.value.cursor;
  }

  /** Checks the board after each change, until the returned function is called. */
  watch(): () => void {
    return effect(() => {
      const board = this.board.value;
      catalogue();
      this.verdict.value = null;
      const timer = setTimeout(() => attempt(this.#vet(board)), PAUSE_MS);
      return () => clearTimeout(timer);
    });
  }

  async #vet(board: Board): Promise<void> {
    foreground.cancel();
    const verdict = await foreground.ask("vet", { board });
    if (this.board.value === board) this.verdict.value = verdict;
  }

  moveTo(cell: number): void {
    this.typing.change((typing) => ({ ...typing, cursor: clamped(cell) }));
  }

  protected edit(change: (sheet: Sheet) => Sheet): void {
    this.unreadable.value = "";
    this.typing.change((before) => {
      const after = advanced(before, change(present(before)));
      const dropped = Math.max(after.frames.length - MOST_FRAMES, 0);
      return { ...after, frames: after.frames.slice(dropped), at: after.at - dropped };
    });
  }

  /** Undoes or redoes. If that changes one given, the cursor goes to it. */
  step(by: number): void {
    this.unreadable.value = "";
    this.typing.change((before) => {
      const after = seek(before, before.at + by);
      const [from, to] = [present(before).givens, present(after).givens];
      const [only, other] = [...from.keys()].filter((cell) => from[cell] !== to[cell]);
      return only === undefined || other ? after : { ...after, cursor: only };
    });
  }

  setGivens(givens: Layer): void {
    this.edit((sheet) => withDigits(sheet, { givens }));
  }

  protected setGiven(digit: number): void {
    this.setGivens(this.board.value.givens.with(this.cursor, digit));
    announcement.value = describeCell(this.board.value, this.cursor);
  }

  /** Makes room at the cursor, for a cell that was missed. */
  insert(): void {
    this.setGivens(this.board.value.givens.toSpliced(this.cursor, 0, 0).slice(0, CELLS));
  }

  /** Takes out the cell at the cursor, which was one too many. */
  closeUp(): void {
    this.setGivens([...this.board.value.givens.toSpliced(this.cursor, 1), 0]);
  }

  clear(): void {
    this.edit(() => BLANK);
    this.moveTo(0);
  }

  /** Takes a position that was read from elsewhere. Undo brings back what was here. */
  load(board: Board): void {
    this.edit(() => sheetOf(board));
  }
}

/** A puzzle that is typed straight through. */
export class NewPuzzle extends Draft {
  constructor() {
    super("v2.draft", () => {
      const old = decode(String(parsed(read("v1.draft"))));
      return old ? sheetOf(old) : BLANK;
    });
  }

  protected whole = (own: Sheet) => own;

  type(digit: number): void {
    this.setGiven(digit);
    this.moveTo(this.cursor + 1);
  }

  /** Erases as a text field does: the digit here, or else the one before. */
  erase(): void {
    const { givens, placed } = this.board.value;
    if (placed[this.cursor]) return this.edit((sheet) => place(sheet, this.cursor, 0));
    if (!givens[this.cursor]) this.moveTo(this.cursor - 1);
    this.setGiven(0);
  }

  finish(): void {
    begin(present(this.typing.value));
    this.clear();
  }
}

/** New givens for the open game. Nothing else of the game is touched. */
export class Correction extends Draft {
  constructor(id: string) {
    super(`v2.correction.${id}`, () => untouched(present(game.peek())));
    // One that was left unfinished no longer applies if the game's puzzle has changed since.
    const from = present(seek(this.typing.value, 0));
    if (puzzleKey(from) !== puzzleKey(present(game.peek()))) write(this.name, null);
  }

  protected whole = (own: Puzzle) => corrected(present(game.value), own);

  type(digit: number): void {
    this.setGiven(digit);
  }

  erase(): void {
    if (this.board.value.placed[this.cursor]) notify(say("own-digit"));
    else this.setGiven(0);
  }

  finish(): void {
    move((sheet) => corrected(sheet, present(this.typing.value)));
    this.abandon();
  }

  abandon(): void {
    go(gameRoute());
    write(this.name, null);
  }
}

const corrected = (sheet: Sheet, { givens, candidates }: Puzzle) =>
  withDigits(sheet, { givens, candidates });
