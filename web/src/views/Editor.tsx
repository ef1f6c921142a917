import { useEffect, useMemo } from "preact/hooks";
import { newGame } from "../game/game";
import { Draft } from "../state/draft";
import { board, move, play } from "../state/games";
import { attempt } from "../state/notices";
import { go } from "../state/route";
import { say } from "../state/words";
import { BoardView } from "../ui/BoardView";
import { Button } from "../ui/Button";
import { Keypad } from "../ui/Keypad";
import { digitOf, isOnBoard, isTyping } from "../ui/keys";
import { Markup } from "../ui/Markup";

/** Types in a new puzzle, or corrects the givens of the game in play. */
export function Editor({ correcting }: { correcting: boolean }) {
  const draft = useMemo(() => new Draft(correcting ? board.peek() : null), [correcting]);
  useEffect(() => draft.watch(), [draft]);
  const solutions = draft.verdict.value?.solutions;
  const hasGivens = draft.board.value.givens.some(Boolean);

  function finish() {
    if (!correcting) return play(newGame(draft.finish()));
    move(draft.finish());
    go("play");
  }

  function onKeyDown(event: KeyboardEvent) {
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const isBlank = event.key === "." || (event.key === " " && isOnBoard(event));
    const digit = isBlank ? 0 : digitOf(event);
    if (digit !== null) draft.type(digit);
    else if (event.key === "Backspace" || event.key === "Delete") draft.backspace();
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent) {
    if (!isTyping(event)) attempt(draft.read(event.clipboardData?.getData("text") ?? ""));
  }

  const start = solutions === "many" && hasGivens ? "start-anyway" : correcting ? "save" : "start";
  return (
    <div class="table editor" tabIndex={-1} onKeyDown={onKeyDown} onPaste={onPaste}>
      <BoardView
        board={draft.board.value}
        selected={draft.cursor.value}
        select={(cell) => (draft.cursor.value = cell)}
        faults={draft.verdict.value?.suspects ?? []}
      />
      <div class="side">
        <div class="intro">
          <h1>{say(correcting ? "correct" : "enter")}</h1>
          <p class="muted">{say(correcting ? "correct-how" : "enter-how")}</p>
        </div>
        <div class="entry">
          <Keypad press={(digit) => draft.type(digit)} />
          <div class="tools">
            <Button look="tool" icon="next" label={say("skip")} action={() => draft.skip(1)} />
            <Button
              look="tool"
              icon="erase"
              label={say("erase")}
              action={() => draft.backspace()}
            />
            <Button look="tool" icon="restart" label={say("clear")} action={() => draft.clear()} />
          </div>
        </div>
        <Paste draft={draft} />
        <VerdictView draft={draft} />
        <div class="hint-bar">
          <Button
            look={solutions === "many" && hasGivens ? "plain" : "primary"}
            label={say(start)}
            action={finish}
            disabled={!hasGivens || !solutions || solutions === "none"}
          />
          {correcting && <Button label={say("cancel")} action={() => go("play")} />}
        </div>
      </div>
    </div>
  );
}

function Paste({ draft }: { draft: Draft }) {
  function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) attempt(draft.open(file).then(() => (input.value = "")));
  }

  return (
    <div class="paste">
      <label for="paste">{say("paste")}</label>
      <label class="file">
        <input type="file" onChange={(event) => open(event.currentTarget)} />
        {say("open-file")}
      </label>
      <textarea
        id="paste"
        rows={2}
        spellcheck={false}
        aria-describedby="unreadable"
        aria-invalid={draft.unreadable.value !== ""}
        onInput={(event) => attempt(draft.read(event.currentTarget.value))}
      />
      <p id="unreadable" class="error" role="alert">
        {draft.unreadable.value}
      </p>
    </div>
  );
}

function VerdictView({ draft }: { draft: Draft }) {
  const verdict = draft.verdict.value;
  return (
    <div class="coach card" data-mood={verdict?.solutions === "one" ? "glad" : undefined}>
      <div class="speech" role="status" tabIndex={0}>
        <Markup class="prose" html={verdict?.text ?? ""} />
        <div class="row">
          {verdict?.slips.map(({ text, givens }) => (
            <Button key={text} icon="edit" label={text} action={() => draft.setGivens(givens)} />
          ))}
        </div>
      </div>
    </div>
  );
}
