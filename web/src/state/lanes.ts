/** Several workers, so that a long search never holds up a quick answer. */

import { Lane } from "../engine/lane";
import { parts, scannerParts } from "../engine/parts";
import { voice } from "./settings";

const lane = () => new Lane(parts, () => voice.peek());

/** For answers that take no time to speak of. */
export const quick = lane();
/** For the one search that the player is waiting for. */
export const foreground = lane();
/** For the rating. */
export const background = lane();

/** For pictures. Its module is fetched when the first is read. */
export const scanner = new Lane(scannerParts, () => voice.peek());

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
