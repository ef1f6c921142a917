import { useEffect, useMemo, useState } from "preact/hooks";
import { foreground } from "../../state/lanes";
import type { Frozen } from "../../engine/frozen";
import type { Snag, Stay } from "../../engine/types";
import type { Game } from "../../game/game";
import { boardOf } from "../../game/history";
import { setStanding } from "../../state/course";
import { gameRoute } from "../../state/games";
import { keptGame } from "../../state/library";
import { attempt } from "../../state/notices";
import { href } from "../../state/route";
import { catalogue, say, techniqueName } from "../../state/words";
import { Figure } from "../../ui/Argument";
import { Library } from "../Library";
import { PractiseButton } from "./TechniqueList";

/** Where the player was stuck in a game, what would have helped, and an exercise on it. */
export function GameReview({ id }: { id: string }) {
  const game = useMemo(() => keptGame(id).value, [id]);
  const [snags, setSnags] = useState<Snag[] | null>(null);
  useEffect(() => {
    if (game) attempt(lookBack(game).then(setSnags));
  }, [game, catalogue()]);

  if (!game) return <Library isMissing />;
  const summary = !snags ? "thinking" : snags.length > 0 ? "review-text" : "review-smooth";
  return (
    <div class="lessons review">
      <a href={href(gameRoute(id))}>{say("review-back")}</a>
      <h1>{say("review")}</h1>
      <p class="pitch muted" role="status">
        {say(summary)}
      </p>
      {snags?.map(({ technique, text, scene }) => {
        const named = { text: techniqueName(technique) ?? "" };
        return (
          <section key={technique}>
            <div>
              <h2>{named.text}</h2>
              <p>{text}</p>
              <div class="row">
                <PractiseButton technique={technique} label={say("practise-named", named)} />
                <a href={href(`learn/${technique}`)}>{say("read-lesson", named)}</a>
              </div>
            </div>
            <Figure scene={scene} />
          </section>
        );
      })}
    </div>
  );
}

/** The course brings back the technique of each snag. */
async function lookBack(game: Game): Promise<Snag[]> {
  const snags = await foreground.ask("look_back", { stays: staysOf(game) });
  for (const { technique, index } of snags) setStanding(technique, "due", game.frames[index]?.time);
  return snags;
}

function staysOf({ frames, at, helps }: Game): Frozen<Stay>[] {
  const played = frames.slice(0, at + 1);
  return played.map(({ time }, index) => {
    const next = played[index + 1];
    const asked = helps.some((help) => help.at === index && help.kind !== "check");
    // Games of version 1 have no times.
    const seconds = next && time ? Math.max(Math.round((next.time - time) / 1000), 0) : 0;
    const board = boardOf({ frames, at: index });
    return { board, seconds, tookHelp: asked || (next?.isAided ?? false) };
  });
}
