import { useEffect } from "preact/hooks";
import { background } from "../state/lanes";
import { countFilled, isComplete } from "../game/board";
import type { Summary } from "../game/game";
import { shown } from "../game/sheet";
import { gameRoute } from "../state/games";
import { keptGame, type Listed, remove } from "../state/library";
import { attempt } from "../state/notices";
import { href } from "../state/route";
import { catalogue, gradeName, say, techniqueName } from "../state/words";
import { Button } from "../ui/Button";
import { Thumbnail } from "../ui/Thumbnail";

export function GameTiles({ games, canDelete = false }: { games: Listed[]; canDelete?: boolean }) {
  return (
    <ul class="tiles games">
      {games.map(({ id, summary }) => (
        <li key={id} class="card">
          {summary ? (
            <Saved id={id} summary={summary} />
          ) : (
            <p class="tile error">{say("damaged")}</p>
          )}
          {canDelete && (
            <Button look="bare" icon="delete" label={say("delete")} action={() => remove(id)} />
          )}
        </li>
      ))}
    </ul>
  );
}

async function findGrade(id: string, { sheet }: Summary): Promise<void> {
  const grade = (await background.ask("grade", { board: shown(sheet) })) ?? "";
  keptGame(id).change((game) => ({ ...game, grade: game.grade ?? grade }));
}

function dateOf(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  const style = isToday ? ({ timeStyle: "short" } as const) : ({ dateStyle: "medium" } as const);
  const { lang } = catalogue().voice;
  const text = new Date(time).toLocaleString(
    navigator.language.startsWith(lang) ? navigator.language : lang,
    style,
  );
  return isToday ? say("today", { text }) : text;
}

function Saved({ id, summary }: { id: string; summary: Summary }) {
  const { sheet, played, grade, exercise } = summary;
  useEffect(() => void (grade === null && attempt(findGrade(id, summary))), [id, grade]);
  const technique = exercise && techniqueName(exercise.technique);
  const title = gradeName(grade) ?? say(grade === null ? "continue" : "improper");
  return (
    <a class="tile" href={href(gameRoute(id))}>
      <Thumbnail board={sheet} />
      <b class="grade-name">{technique ? say("exercise", { text: technique }) : title}</b>
      <small>
        {isComplete(sheet) ? say("solved") : say("progress", { number: countFilled(sheet) })}
        <br />
        {dateOf(played)}
      </small>
    </a>
  );
}
