import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../engine/types";
import { type Board, DIGITS, digitAt, digitsOf, peersOf } from "../game/board";
import { catalogue, say } from "../state/words";
import { describeCell } from "../state/describe";
import { isOperating, isTyping, useAnywhere } from "./keys";
import { Markup } from "./Markup";

interface Props {
  board: Board;
  selected: number;
  select: (cell: number) => void;
  highlighted?: number;
  faults?: number[];
  /** A picture to show in place of the player's writing. */
  scene?: Scene | null;
}

const MOVES: Record<string, ((row: number, column: number) => [number, number]) | undefined> = {
  ArrowUp: (row, column) => [row + 8, column],
  ArrowDown: (row, column) => [row + 1, column],
  ArrowLeft: (row, column) => [row, column + 8],
  ArrowRight: (row, column) => [row, column + 1],
  Home: (row) => [row, 0],
  End: (row) => [row, 8],
};

/** The library draws the paper, or a whole picture; the cells lie over it. */
export function BoardView(props: Props) {
  const { selected, select, scene } = props;
  const { frame } = catalogue();
  const grid = useRef<HTMLDivElement>(null);

  function focusOn(cell: number) {
    const cells = grid.current?.querySelectorAll<HTMLElement>("[role=gridcell]");
    cells?.[cell]?.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusOn(selected);
  }, [selected]);

  useAnywhere("keydown", (event) => {
    const to = MOVES[event.key]?.(Math.floor(selected / 9), selected % 9);
    const isForOther =
      isTyping(event) || isOperating(event, "input[type=range], input[type=radio], .speech");
    if (!to || isForOther || event.altKey || event.metaKey) return;
    event.preventDefault();
    const cell = (to[0] % 9) * 9 + (to[1] % 9);
    select(cell);
    focusOn(cell);
  });

  const [start, size] = [`${frame.start * 100}%`, `${frame.size * 100}%`];
  return (
    <div class="board" data-scene={scene ? (scene.bare ? "bare" : "whole") : "none"}>
      <div aria-hidden="true">
        <Markup class="picture" html={scene?.svg ?? frame.svg} />
      </div>
      <div
        ref={grid}
        role="grid"
        aria-label={say("board")}
        style={{ left: start, top: start, width: size, height: size }}
      >
        {DIGITS.map((_, row) => (
          <div role="row" key={row}>
            {DIGITS.map((_, column) => (
              <Cell key={column} cell={row * 9 + column} {...props} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function Cell({ cell, board, selected, select, highlighted, faults }: Props & { cell: number }) {
  const digit = digitAt(board, cell);
  const isWrong = faults?.includes(cell) ?? false;
  return (
    <div
      role="gridcell"
      tabIndex={cell === selected ? 0 : -1}
      aria-selected={cell === selected}
      aria-label={describeCell(board, cell, isWrong)}
      data-peer={peersOf(selected).includes(cell)}
      data-lit={digit > 0 && digit === highlighted}
      data-wrong={isWrong}
      onFocus={() => cell === selected || select(cell)}
      onClick={() => select(cell)}
    >
      {digit ? (
        <span class={board.givens[cell] ? "digit given" : "digit"}>{digit}</span>
      ) : (
        <Pencil marks={board.marks[cell]} notes={board.notes[cell]} lit={highlighted} />
      )}
    </div>
  );
}

/** Notes fill the corners first, then the sides. These are places on a three by three. */
const CORNERS = [1, 3, 7, 9, 2, 8, 4, 6, 5];

type PencilProps = Record<"marks" | "notes" | "lit", number | undefined>;

/** Beside marks, notes keep to the marks' places, so that neither covers the other. */
function Pencil({ marks = 0, notes = 0, lit }: PencilProps) {
  const noted = digitsOf(notes);
  return (
    <>
      {digitsOf(marks | notes).map((digit, index) => {
        const place = (marks ? digit : (CORNERS[index] ?? digit)) - 1;
        return (
          <span
            key={digit}
            class={noted.includes(digit) ? "pencil note" : "pencil"}
            data-lit={digit === lit}
            style={{ gridArea: `${Math.floor(place / 3) + 1} / ${(place % 3) + 1}` }}
          >
            {digit}
          </span>
        );
      })}
    </>
  );
}
