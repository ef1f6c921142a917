/** What the WebAssembly module exports. Requests and answers are JSON, in one shared buffer. */
interface Exports {
  memory: WebAssembly.Memory;
  /** Makes room for a request of `length` bytes, and returns its address. */
  reserve(length: number): number;
  /** Replaces the request with its answer, and returns the answer's length. */
  answer(): number;
  address(): number;
  /** Takes what is in the buffer as the words of one language. */
  learn(): void;
  /** In the scanner: takes what is in the buffer as the file that the next request is about. */
  attach(): void;
}

interface Refusal {
  error: string;
  line?: number;
  column?: number;
  cause?: string;
}

type Reply = { ok: unknown } | Refusal;

/** The input cannot be read, an option is not valid, or the request cannot be met. */
export class WhydokuError extends Error {
  override name = "WhydokuError";
  /** Where the fault is, if it is in the input. */
  line?: number;
  column?: number;
}

/** The library, running on the calling thread. */
export class Runtime {
  readonly #module: WebAssembly.Module;
  readonly #languages: ArrayBuffer[];
  #exports: Exports;

  private constructor(
    module: WebAssembly.Module,
    languages: ArrayBuffer[],
    instance: WebAssembly.Instance,
  ) {
    this.#module = module;
    this.#languages = languages;
    this.#exports = taught(instance, languages);
  }

  /** The package's module carries every language with it. The page fetches one at a time. */
  static async start(
    module: WebAssembly.Module,
    languages = WebAssembly.Module.customSections(module, "words"),
  ): Promise<Runtime> {
    return new Runtime(module, languages, await WebAssembly.instantiate(module));
  }

  call(request: object, file?: Uint8Array): unknown {
    const reply = JSON.parse(this.exchange(JSON.stringify(request), file)) as Reply;
    if ("ok" in reply) return reply.ok;
    const { error, ...details } = reply;
    throw Object.assign(new WhydokuError(error), details);
  }

  /** The same with JSON as text, both ways. */
  exchange(request: string, file?: Uint8Array): string {
    const wasm = this.#exports;
    try {
      if (file) {
        hand(wasm, file);
        wasm.attach();
      }
      hand(wasm, new TextEncoder().encode(request));
      const length = wasm.answer();
      return new TextDecoder().decode(view(wasm, wasm.address(), length));
    } catch (trap) {
      // A trap leaves the instance in no state to be used again.
      this.#exports = taught(new WebAssembly.Instance(this.#module), this.#languages);
      throw trap;
    }
  }
}

/** Any call may grow the memory, which leaves older views of it empty. */
function view(wasm: Exports, address: number, length: number): Uint8Array {
  return new Uint8Array(wasm.memory.buffer, address >>> 0, length);
}

function hand(wasm: Exports, bytes: Uint8Array): void {
  view(wasm, wasm.reserve(bytes.length), bytes.length).set(bytes);
}

function taught(instance: WebAssembly.Instance, languages: ArrayBuffer[]): Exports {
  const wasm = instance.exports as unknown as Exports;
  for (const words of languages) {
    hand(wasm, new Uint8Array(words));
    wasm.learn();
  }
  return wasm;
}
