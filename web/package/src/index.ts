import { Runtime } from "./runtime.js";
import type * as Type from "./types.js";

export { WhydokuError } from "./runtime.js";
export type * from "./types.js";

/**
 * The solver. Each `input` is one puzzle or position, in any format. The calls run on the calling
 * thread and the hardest puzzles take a second or so, so a page should keep this in a worker.
 */
export class Whydoku {
  readonly #runtime: Runtime;

  private constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Starts the WebAssembly module: the one in this package, or else these bytes. */
  static async load(wasm?: BufferSource): Promise<Whydoku> {
    return new Whydoku(await Runtime.start(await WebAssembly.compile(wasm ?? (await ownModule()))));
  }

  /** Every puzzle in a text, with an error in the place of each that cannot be read. */
  read(text: string, options: Type.VoiceOptions = {}): Type.Entry[] {
    return this.#call("read", text, options);
  }

  hint(input: string, options: Type.HintOptions = {}): Type.Hint {
    return this.#call("hint", input, options);
  }

  /** The same hint, drawn as an SVG document. */
  hintSvg(input: string, options: Type.HintOptions = {}): string {
    return this.#call("hintSvg", input, options);
  }

  trace(input: string, options: Type.PositionOptions = {}): Type.Trace {
    return this.#call("trace", input, options);
  }

  why(input: string, options: Type.WhyOptions): Type.Why {
    return this.#call("why", input, options);
  }

  check(input: string, options: Type.PositionOptions = {}): Type.Check {
    return this.#call("check", input, options);
  }

  rate(input: string, options: Type.PositionOptions = {}): Type.Rating {
    return this.#call("rate", input, options);
  }

  solve(input: string, options: Type.PositionOptions = {}): Type.Solved {
    return this.#call("solve", input, options);
  }

  /** Checks every proof in an answer. */
  verify(answer: Type.Hint | Type.Trace | Type.Why, options: Type.VoiceOptions = {}): Type.Verdict {
    return this.#call("verify", JSON.stringify(answer), options);
  }

  generate(options: Type.GenerateOptions = {}): Type.Generated {
    const seeded: Type.GenerateOptions = { ...options, seed: options.seed ?? randomSeed() };
    return this.#call("generate", "", seeded);
  }

  lesson(technique: Type.Technique, options: Type.VoiceOptions = {}): Type.Lesson {
    return this.#call("lesson", technique, options);
  }

  /** A position in which the technique is the next step. */
  practice(technique: Type.Technique, seed: number = randomSeed()): string {
    const seeded: Type.GenerateOptions = { seed };
    return this.#call("practice", technique, seeded);
  }

  #call<Answer>(name: string, input: string, all: Type.VoiceOptions): Answer {
    const { lang, notation, ...options } = all;
    return this.#runtime.call({ lang, notation, package: { name, input, options } }) as Answer;
  }
}

function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 40);
}

async function ownModule(): Promise<BufferSource> {
  const url = new URL("whydoku.wasm", import.meta.url);
  if (url.protocol !== "file:") return (await fetch(url)).arrayBuffer();
  // Named through a variable, so that a bundler for browsers does not look for it.
  const files = "node:fs/promises";
  const { readFile } = (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)) as {
    readFile: (url: URL) => Promise<BufferSource>;
  };
  return readFile(url);
}
