import { useLayoutEffect, useRef } from "preact/hooks";
import { games } from "../state/games";
import { announcement, trouble } from "../state/notices";
import { href, route } from "../state/route";
import { canSave } from "../state/storage";
import { say, techniqueName } from "../state/words";
import { Button } from "../ui/Button";
import { Editor } from "./Editor";
import { Home } from "./Home";
import { Lessons, LessonView } from "./Learn";
import { Play } from "./play/Play";
import { Settings } from "./Settings";

export function App() {
  const main = useRef<HTMLElement>(null);
  // A new view starts at its top, with the keyboard and the screen reader inside it.
  useLayoutEffect(() => {
    const start = main.current?.querySelector<HTMLElement>("[data-start], [tabindex='0']");
    (start ?? main.current)?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [route.value]);

  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        <div role="alert">
          {!canSave.value && <p class="trouble card">{say("not-saved")}</p>}
          {trouble.value && (
            <p class="trouble card">
              {trouble.value}
              <Button
                look="bare"
                icon="close"
                label={say("close")}
                action={() => void (trouble.value = "")}
              />
            </p>
          )}
        </div>
        <View />
        <p class="unseen" aria-live="polite">
          {announcement.value}
        </p>
      </main>
    </>
  );
}

function View() {
  const [view, technique = ""] = route.value.split("/");
  const hasGame = games.value.length > 0;
  if (view === "play" && hasGame) return <Play />;
  if (view === "correct" && hasGame) return <Editor key={view} correcting />;
  if (view === "enter") return <Editor key={view} correcting={false} />;
  if (view !== "learn") return <Home />;
  return techniqueName(technique) ? (
    <LessonView key={technique} technique={technique} />
  ) : (
    <Lessons />
  );
}

function Header() {
  const link = (to: string, word: string) => (
    <a href={href(to)} aria-current={route.value.split("/")[0] === to && "page"}>
      {say(word)}
    </a>
  );
  return (
    <header>
      <a class="brand" href={href("")}>
        <img src="icon.svg" alt="" width={28} height={28} />
        <span>whydoku</span>
      </a>
      <nav>
        {link("", "new")}
        {games.value.length > 0 && link("play", "play")}
        {link("learn", "learn")}
      </nav>
      <Settings />
    </header>
  );
}
