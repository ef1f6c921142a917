/** Three workers, so that a long search never holds up a quick answer. */

import { voice } from "../state/settings";
import { Lane } from "./lane";

async function compile(): Promise<WebAssembly.Module> {
  // Not `compileStreaming`, which fails on a host that does not know the media type.
  const response = await fetch("whydoku.wasm");
  if (!response.ok) throw new Error(`${response.url}: ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

const module = compile();
const lane = () => new Lane(module, () => voice.peek());

/** For answers that take no time to speak of. */
export const quick = lane();
/** For the one search that the player is waiting for. */
export const foreground = lane();
/** For the rating. */
export const background = lane();

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
