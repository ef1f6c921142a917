import { signal } from "@preact/signals";
import { Cancelled } from "../engine/lane";
import { say } from "./words";

/** Something that went wrong, shown until it is dismissed. */
export const trouble = signal("");

/** A change that is plain to the eye, for a screen reader to speak. */
export const announcement = signal("");

/** Lets `work` run on, and shows its failure. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    if (error instanceof Cancelled) return;
    trouble.value = say("failed", { text: error instanceof Error ? error.message : String(error) });
  });
}
