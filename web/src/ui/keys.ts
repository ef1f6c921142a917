/** The digit of a key. It goes by the key's place, since Shift and layouts change the symbol. */
export function digitOf(event: KeyboardEvent): number | null {
  const symbol = /^Digit(\d)$/.exec(event.code)?.[1] ?? /^\d$/.exec(event.key)?.[0];
  return symbol === undefined ? null : Number(symbol);
}

/** The Latin letter of a key; on a layout that has none, the one at its place. */
export function letterOf(event: KeyboardEvent): string {
  const isLatin = /^[a-z]$/i.test(event.key);
  return (isLatin ? event.key : (/^Key(\w)$/.exec(event.code)?.[1] ?? "")).toUpperCase();
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text]");
}

export function isOnBoard({ target }: Event): boolean {
  return target instanceof Element && target.matches("[role=gridcell]");
}
