/** The puzzle that is being typed in or corrected. */

import { effect, signal } from "@preact/signals";
import { foreground, quick } from "../engine";
import type { Verdict } from "../engine/protocol";
import { type Board, CELLS, EMPTY, withGivens } from "../game/board";
import { decode, encode } from "../game/codec";
import { describeCell } from "../ui/describe";
import { announcement, attempt } from "./notices";
import { load, save } from "./storage";
import { catalogue, say } from "./words";

const LARGEST_FILE = 4_000_000;
/** The search for typing slips waits until the typing pauses. */
const PAUSE_MS = 250;

export class Draft {
  readonly board;
  readonly cursor = signal(0);
  /** Null while the board has changed since it was checked. */
  readonly verdict = signal<Verdict | null>(null);
  readonly unreadable = signal("");

  /** With no game to correct, the typing carries on from before a reload. */
  constructor(private readonly correcting: Board | null) {
    this.board = signal(correcting ?? decode(String(load("draft"))) ?? EMPTY);
  }

  /** Checks the board after each change, until the returned function is called. */
  watch(): () => void {
    return effect(() => {
      const board = this.board.value;
      catalogue();
      this.verdict.value = null;
      if (!this.correcting) save("draft", encode(board));
      const timer = setTimeout(() => attempt(this.#vet(board)), PAUSE_MS);
      return () => clearTimeout(timer);
    });
  }

  async #vet(board: Board): Promise<void> {
    foreground.cancel();
    const verdict = await foreground.ask("vet", { board });
    if (this.board.value === board) this.verdict.value = verdict;
  }

  /** A new puzzle is typed straight through; a correction stays where it is made. */
  type(digit: number): void {
    this.#set(digit);
    if (!this.correcting) this.skip(1);
  }

  skip(by: number): void {
    this.cursor.value = Math.min(Math.max(this.cursor.value + by, 0), CELLS - 1);
  }

  /** Erases as a text field does: the digit here, or else the one before. */
  backspace(): void {
    if (!this.board.value.givens[this.cursor.value]) this.skip(-1);
    this.#set(0);
  }

  setGivens(givens: readonly number[]): void {
    this.board.value = withGivens(this.correcting ?? this.board.value, givens);
  }

  #set(digit: number): void {
    this.setGivens(this.board.value.givens.with(this.cursor.value, digit));
    announcement.value = describeCell(this.board.value, this.cursor.value);
  }

  clear(): void {
    this.board.value = EMPTY;
    this.cursor.value = 0;
  }

  async read(text: string): Promise<void> {
    try {
      if (text.trim()) this.board.value = await quick.ask("read", { text });
      this.unreadable.value = "";
    } catch (error) {
      this.unreadable.value = (error as Error).message;
    }
  }

  async open(file: File): Promise<void> {
    if (file.size > LARGEST_FILE) this.unreadable.value = say("file-too-large");
    else await this.read(await file.text());
  }

  /** Hands the board over, and starts the next draft afresh. */
  finish(): Board {
    if (!this.correcting) save("draft", encode(EMPTY));
    return this.board.value;
  }
}
