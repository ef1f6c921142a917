/** A board as the query of a link, which is also how it is stored. */

import { type Board, CELLS, NOTHING } from "./board";

/** Each list has a key, and a base in which every cell takes so many characters. */
const FIELDS = {
  givens: { key: "g", radix: 10, width: 1, limit: 10 },
  placed: { key: "d", radix: 10, width: 1, limit: 10 },
  marks: { key: "m", radix: 32, width: 2, limit: 512 },
  notes: { key: "n", radix: 32, width: 2, limit: 512 },
};
type Field = keyof typeof FIELDS;

export function encode(board: Board): string {
  const query = new URLSearchParams();
  for (const [field, { key, radix, width }] of Object.entries(FIELDS)) {
    const list = board[field as Field];
    const spelled = list.map((value) => value.toString(radix).padStart(width, "0"));
    if (field === "givens" || list.some(Boolean)) query.set(key, spelled.join(""));
  }
  if (board.full) query.set("f", "1");
  return query.toString();
}

/** The board that `text` spells, or null if any part of it is damaged. */
export function decode(text: string): Board | null {
  const query = new URLSearchParams(text);
  const [givens, placed, marks, notes] = Object.values(FIELDS).map((field) => {
    const spelled = query.get(field.key);
    return spelled === null ? NOTHING : decodeList(spelled, field);
  });
  if (!query.has("g") || !givens || !placed || !marks || !notes) return null;
  if (placed.some((digit, cell) => digit && givens[cell])) return null;
  return { givens, placed, marks, notes, full: query.has("f") };
}

function decodeList(text: string, { radix, width, limit }: (typeof FIELDS)[Field]) {
  const list = NOTHING.map((_, cell) => text.slice(cell * width, (cell + 1) * width));
  const values = list.map((spelled) => parseInt(spelled, radix));
  const isExact = (value: number, cell: number) =>
    value >= 0 && value < limit && value.toString(radix).padStart(width, "0") === list[cell];
  return text.length === CELLS * width && values.every(isExact) ? values : null;
}
