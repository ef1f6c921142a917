/** What an address asks for, done before its view is drawn. */

import { foreground } from "./lanes";
import { decode, SHARED } from "../game/link";
import { gameAt, gameRoute, hasGame, openId } from "./games";
import { library } from "./library";
import { notice, warn } from "./notices";
import { go } from "./route";
import { say } from "./words";

const instead = (to: string) => go(to, { replace: true });
/** The address that stands in for one that was refused, and so keeps the notice that says why. */
let refuge: string | null = null;

export function arrive(at: string): void {
  foreground.cancel();
  if (at !== refuge) notice.value = null;
  refuge = null;
  if (at.startsWith(SHARED)) return openLink(at.slice(SHARED.length));
  const [view, id] = at.split("/");
  if (view !== "play" && view !== "correct") return;
  const usual = hasGame.peek() ? openId.peek() : library.peek()[0]?.id;
  if (id) openId.value = id;
  else instead(usual ? `${view}/${usual}` : "");
}

function openLink(query: string): void {
  const board = decode(query);
  if (board) return instead(gameRoute(gameAt(board)));
  warn(say("bad-link"));
  instead((refuge = ""));
}
