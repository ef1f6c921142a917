import type { FromWorker, Questions, ToWorker, Voice } from "./protocol";

/** The answer is no longer wanted. */
export class Cancelled extends Error {}

interface Waiting {
  resolve(answer: unknown): void;
  reject(reason: Error): void;
}

/** A worker with its queue of questions. It starts when it is first needed. */
export class Lane {
  #worker: Worker | null = null;
  #waiting: Waiting[] = [];

  constructor(
    private readonly module: Promise<WebAssembly.Module>,
    private readonly voice: () => Voice,
  ) {}

  ask<Name extends keyof Questions>(name: Name, question: Questions[Name][0]) {
    const request = { ...this.voice(), page: { [name]: question } };
    return new Promise<Questions[Name][1]>((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#worker ??= this.#start();
      this.#send(this.#worker, () => ({ request }));
    });
  }

  /** Drops the questions in hand. WebAssembly cannot be interrupted, so their worker goes too. */
  cancel(): void {
    if (this.#waiting.length > 0) this.#stop(new Cancelled());
  }

  #start(): Worker {
    const worker = new Worker("worker.js");
    worker.onerror = (event) => this.#stop(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      const waiting = worker === this.#worker ? this.#waiting.shift() : undefined;
      if ("error" in data) waiting?.reject(new Error(data.error));
      else waiting?.resolve(data.answer);
    };
    this.#send(worker, (module) => ({ module }));
    return worker;
  }

  #send(worker: Worker, message: (module: WebAssembly.Module) => ToWorker): void {
    this.module.then(
      (module) => worker.postMessage(message(module)),
      (error: unknown) => this.#stop(new Error(String(error))),
    );
  }

  #stop(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const waiting of this.#waiting.splice(0)) waiting.reject(reason);
  }
}
