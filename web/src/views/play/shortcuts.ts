import { apply, dismiss, hint, tell, turn, why } from "../../state/coach";
import { eraseSelected, fillMarks, nextMode, press } from "../../state/entry";
import { redo, undo } from "../../state/games";
import { type Action, run } from "../../ui/Button";
import { digitOf, isTyping, letterOf } from "../../ui/keys";

/** The first key of each is listed in the settings, beside the message `word`. */
export const SHORTCUTS: { keys: string[]; word: string; action: Action }[] = [
  { keys: ["Delete", "Backspace", "0"], word: "erase", action: eraseSelected },
  { keys: ["M"], word: "key-mode", action: nextMode },
  { keys: ["F"], word: "fill", action: fillMarks },
  { keys: ["Ctrl+Z", "Z"], word: "undo", action: undo },
  { keys: ["Ctrl+Y", "Ctrl+Shift+Z", "Y"], word: "redo", action: redo },
  { keys: ["H"], word: "hint", action: hint },
  { keys: ["A"], word: "apply", action: apply },
  { keys: ["W"], word: "why", action: why },
  { keys: ["C"], word: "check", action: () => tell("check") },
  { keys: ["S"], word: "trace", action: () => tell("trace") },
  { keys: ["N"], word: "next", action: () => turn(1) },
  { keys: ["P"], word: "previous", action: () => turn(-1) },
  { keys: ["Escape"], word: "close", action: dismiss },
];

function actionOf(event: KeyboardEvent): Action | undefined {
  const [digit, isCommand] = [digitOf(event), event.ctrlKey || event.metaKey];
  if (digit && !isCommand) {
    if (event.altKey) return () => press(digit, "mark");
    // Some layouts need Shift for the digit itself.
    const isShifted = event.shiftKey && event.key !== String(digit);
    return () => press(digit, isShifted ? "note" : undefined);
  }
  const prefix = isCommand ? (event.shiftKey ? "Ctrl+Shift+" : "Ctrl+") : "";
  const chord = prefix + (letterOf(event) || event.key);
  return event.altKey ? undefined : SHORTCUTS.find(({ keys }) => keys.includes(chord))?.action;
}

export function onKeyDown(event: KeyboardEvent): void {
  const action = isTyping(event) && event.key !== "Escape" ? undefined : actionOf(event);
  if (!action) return;
  event.preventDefault();
  run(action);
}
