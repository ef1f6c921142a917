import { useEffect, useRef } from "preact/hooks";
import { followGame, rating, review } from "../../state/assessment";
import { applicable, apply, dismiss, hint, scene, show, tell, topic, why } from "../../state/coach";
import * as entry from "../../state/entry";
import { board, game, redo, undo } from "../../state/games";
import { go } from "../../state/route";
import { settings } from "../../state/settings";
import { say } from "../../state/words";
import { BoardView } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Keypad } from "../../ui/Keypad";
import { Coach } from "./Coach";
import { onKeyDown } from "./shortcuts";

export function Play() {
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const stop = followGame();
    return () => {
      stop();
      dismiss();
    };
  }, []);
  // The shortcuts need the focus, which a button takes with it when it goes away.
  useEffect(() => {
    if (document.activeElement === document.body) table.current?.focus({ preventScroll: true });
  }, [topic.value, review.value]);

  return (
    <div class="table" ref={table} tabIndex={-1} data-start onKeyDown={onKeyDown}>
      <h1 class="unseen">{say("play")}</h1>
      <BoardView
        board={board.value}
        selected={entry.selected.value}
        select={entry.select}
        highlighted={entry.highlighted.value}
        faults={settings.value.checkAsYouGo ? review.value.faults : []}
        scene={scene.value}
      />
      <div class="side">
        <Entry />
        <HintBar />
        <Coach />
        <More />
      </div>
    </div>
  );
}

function Entry() {
  const { past, future } = game.value;
  return (
    <div class="entry">
      <Choice
        label={say("mode")}
        options={entry.MODES.map((id) => ({ id, name: say(`mode-${id}`) }))}
        chosen={entry.mode.value}
        choose={(id) => (entry.mode.value = id)}
      />
      <Keypad press={entry.press} board={board.value} lit={entry.highlighted.value} />
      <div class="tools">
        <Button look="tool" icon="undo" label={say("undo")} action={undo} disabled={!past.length} />
        <Button
          look="tool"
          icon="redo"
          label={say("redo")}
          action={redo}
          disabled={!future.length}
        />
        <Button look="tool" icon="erase" label={say("erase")} action={entry.eraseSelected} />
        <Button look="tool" icon="fill" label={say("fill")} action={entry.fillMarks} />
      </div>
    </div>
  );
}

/** One button gives away more at each press, and at last makes the step. */
function HintBar() {
  const now = topic.value?.kind === "hint" ? topic.value : null;
  const hasMore = now !== null && now.level + 1 < now.hint.levels.length;
  const label = applicable.value ? "apply" : hasMore ? "hint-more" : "hint";
  return (
    <div class="hint-bar">
      <Button
        look="primary"
        icon={applicable.value ? "check" : "hint"}
        label={say(label)}
        action={applicable.value ? apply : hint}
        disabled={review.value.solved || (now !== null && label === "hint")}
      />
      <Button label={say("why")} action={why} />
      <Button label={say("check")} action={() => tell("check")} />
    </div>
  );
}

function More() {
  const grade = rating.value?.grade?.name;
  return (
    <div class="tools more">
      <Button look="tool" icon="trace" label={say("trace")} action={() => tell("trace")} />
      <Button
        look="tool"
        icon="rating"
        label={grade ? say("rating-of", { text: grade }) : say("rating")}
        action={() => show({ kind: "rating" })}
      />
      <Button
        look="tool"
        icon="share"
        label={say("share")}
        action={() => show({ kind: "share" })}
      />
      <Button look="tool" icon="edit" label={say("correct")} action={() => go("correct")} />
      <Button look="tool" icon="restart" label={say("restart")} action={entry.restart} />
    </div>
  );
}
