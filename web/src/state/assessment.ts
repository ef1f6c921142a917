/** What the library makes of the game, kept up to date as it is played. */

import { computed, effect, signal } from "@preact/signals";
import { background, quick } from "../engine";
import type { Rating, Review } from "../engine/protocol";
import { board, game } from "./games";
import { attempt } from "./notices";
import { voice } from "./settings";

const UNREVIEWED: Review = { solved: false, faults: [], practised: false };

export const review = signal(UNREVIEWED);
export const rating = signal<Rating | null>(null);

const puzzle = computed(() => board.value.givens.join(""));

/** Starts to follow the game, and returns the function that stops it. */
export function followGame(): () => void {
  const stopReviewing = effect(() => {
    const { board, exercise } = game.value;
    attempt(quick.ask("review", { board, exercise }).then((found) => (review.value = found)));
  });
  const rated = computed(() => [puzzle.value, voice.value]);
  const stopRating = rated.subscribe(() => {
    background.cancel();
    rating.value = null;
    attempt(background.ask("rate", { board: board.peek() }).then((got) => (rating.value = got)));
  });
  return () => {
    stopReviewing();
    stopRating();
    review.value = UNREVIEWED;
  };
}
