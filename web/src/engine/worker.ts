/** Runs the library away from the page's thread. Answers come in the order of the requests. */

import { Runtime } from "../../package/src/runtime";
import type { FromWorker, Request, ToWorker } from "./messages";

let runtime: Promise<Runtime>;

async function reply({ name, question, voice }: Request): Promise<FromWorker> {
  try {
    const input = question instanceof Uint8Array ? question : JSON.stringify(question);
    return { answer: (await runtime).call(`page/${name}`, input, voice) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) runtime = Runtime.start(data.module, [data.words]);
  else void reply(data).then((message) => postMessage(message));
});
