import type { ComponentChildren } from "preact";
import { rating, review } from "../../state/assessment";
import { dismiss, rewind, type Topic, topic } from "../../state/coach";
import { game, practise } from "../../state/games";
import { go } from "../../state/route";
import { settings } from "../../state/settings";
import { say, techniqueName } from "../../state/words";
import { Button } from "../../ui/Button";
import { RatingView } from "./RatingView";
import { ShareView } from "./ShareView";
import { StoryView } from "./StoryView";

interface Card {
  title?: string;
  body: ComponentChildren;
  /** An `idle` card gives way to the keypad on a small screen. */
  mood?: "idle" | "waiting" | "glad";
}

/** The panel that does the talking. A screen reader reads each change in it. */
export function Coach() {
  const { title, body, mood } = topic.value ? cardOn(topic.value) : cardOnGame();
  return (
    <section class="coach card" data-mood={mood} aria-label={say("coach")}>
      {topic.value && <Button look="bare" icon="close" label={say("close")} action={dismiss} />}
      <div class="speech" role="status" aria-atomic="false" tabIndex={0}>
        {title && <h2>{title}</h2>}
        {body}
      </div>
    </section>
  );
}

function cardOn(now: Topic): Card {
  switch (now.kind) {
    case "thinking":
      return { body: <p class="waiting">{say("thinking")}</p>, mood: "waiting" };
    case "remark":
      return { body: <p>{now.text}</p> };
    case "rating":
      return { title: say("rating"), body: <RatingView rating={rating.value} /> };
    case "share":
      return { title: say("share"), body: <ShareView /> };
    case "hint": {
      const [number, total] = [now.level + 1, now.hint.levels.length];
      const title = total > 1 ? say("hint-level", { number, total }) : say("hint");
      return { title, body: <StoryView /> };
    }
    default:
      return { title: now.title, body: <StoryView canResume={now.kind === "trace"} /> };
  }
}

function cardOnGame(): Card {
  const { solved, faults, practised } = review.value;
  const { exercise } = game.value;
  if (solved) {
    const another = <Button look="primary" label={say("another")} action={() => go("")} />;
    return { title: say("solved"), body: remark(say("solved-text"), another), mood: "glad" };
  }
  if (settings.value.checkAsYouGo && faults.length > 0) {
    const back = <Button icon="undo" label={say("rewind")} action={rewind} />;
    return { body: remark(say("has-mistake"), back), mood: "idle" };
  }
  if (!exercise) return { body: <p class="muted">{say("idle")}</p>, mood: "idle" };
  const title = say("exercise", { text: techniqueName(exercise.technique) ?? "" });
  if (!practised) return { title, body: <p>{say("exercise-text")}</p> };
  const again = (
    <Button label={say("exercise-again")} action={() => practise(exercise.technique)} />
  );
  return { title, body: remark(say("exercise-done"), again), mood: "glad" };
}

function remark(text: string, button: ComponentChildren) {
  return (
    <>
      <p>{text}</p>
      {button}
    </>
  );
}
