/** Several workers, so that a long search never holds up a quick answer. */

import { Lane } from "../engine/lane";
import { parts, rareParts } from "../engine/parts";
import { voice } from "./settings";

const lane = () => new Lane(parts, () => voice.peek());

/** For answers that take no time to speak of. */
export const quick = lane();
/** For the one search that the player is waiting for. */
export const foreground = lane();
/** For the rating. */
export const background = lane();

/** Its module is fetched when it is first asked. */
function rareLane(file: string): Lane {
  const load = (lang: string) => rareParts(lang, file);
  return new Lane(load, () => voice.peek());
}

/** For pictures. */
export const scanner = rareLane("scanner.wasm");
/** For workbooks, and text that is not UTF-8. */
export const decoder = rareLane("decoder.wasm");

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
