/** A game, and the record in which it is stored. */

import type { Board } from "./board";
import { changed } from "./changes";
import { begun, type History, present, restoredHistory, storedHistory } from "./history";
import { decode, encode } from "./link";
import { BLANK, type Sheet, sheetOf } from "./sheet";
import { fieldsOf, listOf, numberOf, textOf } from "./unchecked";

const HELPS = ["hint", "why", "check", "trace"] as const;

/** One time that the player asked for help. */
export interface Help {
  readonly kind: (typeof HELPS)[number];
  readonly time: number;
  /** The frame that was on the board. A later move from an earlier frame replaces it. */
  readonly at: number;
  /** For a hint: how many of its levels were read, and the technique of its first step. */
  readonly levels: number;
  readonly technique: string | null;
}

export interface Exercise {
  readonly technique: string;
  readonly start: Board;
}

/** What the list of games shows. */
export interface Summary {
  readonly sheet: Sheet;
  /** When the game was last played, in milliseconds since 1970. */
  readonly played: number;
  /** Null until the puzzle is rated, and empty if it is not a proper one. */
  readonly grade: string | null;
  readonly exercise: Exercise | null;
}

/** How an exercise has gone. */
export interface Attempt {
  /** Whether some move was wrong, or not by the technique. */
  readonly hasMissed: boolean;
  readonly isDone: boolean;
}

const UNTRIED: Attempt = { hasMissed: false, isDone: false };

export interface Game extends History, Omit<Summary, "sheet"> {
  readonly attempt: Attempt;
  readonly helps: readonly Help[];
}

export function newGame(sheet: Sheet, exercise: Exercise | null = null): Game {
  return {
    ...begun(sheet),
    played: Date.now(),
    grade: null,
    exercise,
    helps: [],
    attempt: UNTRIED,
  };
}

export function storedGame(game: Game): object {
  const { played, grade, exercise, helps, attempt } = game;
  return {
    ...storedHistory(game),
    played,
    grade,
    helps,
    ...(exercise && { technique: exercise.technique, start: encode(exercise.start), attempt }),
  };
}

function restoredFacts(fields: Record<string, unknown>): Omit<Summary, "sheet"> {
  const [technique, start] = [textOf(fields.technique), decode(String(fields.start))];
  const exercise = technique && start ? { technique, start } : null;
  return { played: numberOf(fields.played), grade: textOf(fields.grade), exercise };
}

function restoredHelp(stored: unknown): Help[] {
  const fields = fieldsOf(stored);
  const kind = HELPS.find((it) => it === fields.kind);
  const [time, at, levels] = [numberOf(fields.time), numberOf(fields.at), numberOf(fields.levels)];
  return kind ? [{ kind, time, at, levels, technique: textOf(fields.technique) }] : [];
}

export function restoredGame(stored: unknown): Game | null {
  const [history, fields] = [restoredHistory(stored), fieldsOf(stored)];
  const helps = listOf(fields.helps).flatMap(restoredHelp);
  const { hasMissed, isDone } = fieldsOf(fields.attempt);
  const attempt = { hasMissed: hasMissed === true, isDone: isDone === true };
  return history && { ...history, ...restoredFacts(fields), helps, attempt };
}

/** Much quicker than {@link restoredGame}, since it does not replay the moves unless it must. */
export function restoredSummary(stored: unknown): Summary | null {
  const fields = fieldsOf(stored);
  const replayed = () => {
    const history = restoredHistory(stored);
    return history && present(history);
  };
  const sheet = changed(BLANK, fields.now) ?? replayed();
  return sheet && { sheet, ...restoredFacts(fields) };
}

/** A game as version 1 stored it: every board whole, as it was shown. */
export function restoredOldGame(stored: unknown): Game | null {
  const fields = fieldsOf(stored);
  const boards = listOf(fields.boards).map((text) => decode(String(text)));
  const isWhole = (board: Board | null) => board !== null;
  let sheet = BLANK;
  const frames = boards.filter(isWhole).map((board) => {
    sheet = sheetOf(board, sheet);
    return { sheet, time: 0, isAided: false };
  });
  const at = Math.max(boards.slice(0, numberOf(fields.at) + 1).filter(isWhole).length - 1, 0);
  return frames.length > 0
    ? { frames, at, ...restoredFacts(fields), helps: [], attempt: UNTRIED }
    : null;
}
