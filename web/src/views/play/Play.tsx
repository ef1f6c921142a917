import { useEffect, useState } from "preact/hooks";
import type { PathKind } from "../../engine/types";
import { canRedo, canUndo } from "../../game/history";
import { followGame, review } from "../../state/assessment";
import {
  applicable,
  apply,
  dismiss,
  hint,
  isWatching,
  path,
  scene,
  show,
  tell,
  topic,
  why,
} from "../../state/coach";
import * as entry from "../../state/entry";
import { followExercise } from "../../state/exercise";
import { board, game, redo, undo } from "../../state/games";
import { attempt } from "../../state/notices";
import { settings } from "../../state/settings";
import { say } from "../../state/words";
import { BoardView } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Keypad } from "../../ui/Keypad";
import { useAnywhere } from "../../ui/keys";
import { Coach } from "./Coach";
import { More } from "./More";
import { onKeyDown } from "./shortcuts";

export function Play() {
  useEffect(followGame, []);
  useEffect(followExercise, []);
  useAnywhere("keydown", onKeyDown);
  // Where the keypad and a long argument do not both fit, the one last reached for has the room.
  const [isWriting, setWriting] = useState(false);
  useEffect(() => setWriting(false), [scene.value?.text]);
  function reach({ target }: MouseEvent) {
    const part = (target as Element).closest(".board, .stepper");
    if (part) setWriting(part.matches(".board"));
  }
  return (
    <div class="table" data-writing={isWriting} onClickCapture={reach}>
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
        {isWatching.value ? <Paths /> : <Entry />}
        <HintBar />
        <Coach />
        <More look="tool" />
      </div>
    </div>
  );
}

function Entry() {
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
        <Button
          look="tool"
          icon="undo"
          label={say("undo")}
          action={undo}
          disabled={!canUndo(game.value)}
        />
        <Button
          look="tool"
          icon="redo"
          label={say("redo")}
          action={redo}
          disabled={!canRedo(game.value)}
        />
        <Button look="tool" icon="erase" label={say("erase")} action={entry.eraseSelected} />
        <Button look="tool" icon="fill" label={say("fill")} action={entry.fillMarks} />
      </div>
    </div>
  );
}

const PATHS: PathKind[] = ["short", "easiest", "fewest"];

function Paths() {
  function choose(id: PathKind) {
    path.value = id;
    attempt(tell("trace"));
  }

  const options = PATHS.map((id) => ({ id, name: say(`path-${id}`) }));
  return <Choice label={say("path")} options={options} chosen={path.value} choose={choose} />;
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
      <Button
        look="bare"
        icon="more"
        label={say("more")}
        action={() => (topic.value?.kind === "menu" ? dismiss() : show({ kind: "menu" }))}
      />
    </div>
  );
}
