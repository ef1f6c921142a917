import { signal } from "@preact/signals";

/**
 * The version is part of each key, so a page never reads, or writes over, what another version
 * wrote. A new version must read the keys of the old ones to carry their games over.
 */
const VERSION = 1;
const keyOf = (name: string) => `whydoku.v${VERSION}.${name}`;

export const canSave = signal(true);

/** What was saved, unchecked; undefined if it is missing or not JSON. */
export function load(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "");
  } catch {
    return undefined;
  }
}

export function save(name: string, value: unknown): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
    canSave.value = true;
  } catch {
    canSave.value = false;
  }
}

/** Calls `listener` when another tab saves under `name`. */
export function onSavedElsewhere(name: string, listener: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key === keyOf(name)) listener();
  });
}
