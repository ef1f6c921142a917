import { useEffect, useState } from "preact/hooks";
import { quick } from "../state/lanes";
import type { Lesson } from "../engine/types";
import { attempt } from "../state/notices";
import { catalogue } from "../state/words";

/** The lesson on `technique` in the current language; null until it comes. */
export function useLesson(technique: string): Lesson | null {
  const [lesson, setLesson] = useState<Lesson | null>(null);
  useEffect(
    () => attempt(quick.ask("lesson", { technique }).then(setLesson)),
    [technique, catalogue()],
  );
  return lesson;
}
