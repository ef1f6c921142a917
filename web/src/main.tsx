import { effect } from "@preact/signals";
import { render } from "preact";
import { foreground } from "./engine";
import { decode } from "./game/codec";
import { newGame } from "./game/game";
import { play } from "./state/games";
import { attempt, trouble } from "./state/notices";
import { go, route } from "./state/route";
import { settings, voice } from "./state/settings";
import { catalogue, loadCatalogue, say } from "./state/words";
import { App } from "./views/App";

const SHARED = "open?";

function arrive(at: string): void {
  foreground.cancel();
  if (!at.startsWith(SHARED)) return;
  const board = decode(at.slice(SHARED.length));
  if (board) return play(newGame(board), { replace: true });
  trouble.value = say("bad-link");
  go("", { replace: true });
}

async function start(): Promise<void> {
  const root = document.documentElement;
  effect(() => void (root.dataset.theme = settings.value.theme));
  await loadCatalogue();
  voice.subscribe(() => attempt(loadCatalogue()));
  effect(() => void (root.lang = catalogue().voice.lang));
  route.subscribe(arrive);
  document.body.replaceChildren();
  render(<App />, document.body);
}

start().catch((error: unknown) => {
  document.body.dataset.failed = "";
  console.error(error);
});

// Without HTTPS there are no service workers, and the page simply needs its host.
if ("serviceWorker" in navigator)
  navigator.serviceWorker.register("offline.js").catch(console.warn);
