import { foreground } from "../engine";
import { countFilled, digitAt } from "../game/board";
import type { Game } from "../game/game";
import { deal, dealing, games, play } from "../state/games";
import { attempt } from "../state/notices";
import { go, href } from "../state/route";
import { catalogue, say, techniqueName } from "../state/words";
import { Button } from "../ui/Button";
import { GradeMeter } from "../ui/GradeMeter";
import { Markup } from "../ui/Markup";
import { useLesson } from "./useLesson";

const SHOWPIECE = "x-wing";

export function Home() {
  return (
    <div class="home">
      <div>
        <h1>{say("headline")}</h1>
        <p class="pitch muted">{say("pitch")}</p>
        <Button look="primary" icon="edit" label={say("enter")} action={() => go("enter")} />
        <Grades />
        {games.value.length > 0 && <h2>{say("recent")}</h2>}
        <div class="tiles">
          {games.value.map((game) => (
            <Saved game={game} />
          ))}
        </div>
      </div>
      <Showpiece />
    </div>
  );
}

function Grades() {
  return (
    <>
      <h2>{say("new-puzzle")}</h2>
      <div class="tiles">
        {catalogue().grades.map(({ id, name }) => (
          <button
            type="button"
            key={id}
            class="tile card"
            aria-busy={dealing.value === id}
            onClick={() => attempt(deal(id))}
          >
            <GradeMeter grade={id} />
            <b class="grade-name">{name}</b>
            <small>{say(`needs-${id}`)}</small>
          </button>
        ))}
      </div>
      <div class="dealing row" role="status">
        {dealing.value && (
          <>
            <span class="waiting">{say("dealing")}</span>
            <Button look="quiet" label={say("cancel")} action={() => foreground.cancel()} />
          </>
        )}
      </div>
    </>
  );
}

function Saved({ game }: { game: Game }) {
  const { board, exercise } = game;
  const shade = (cell: number) => (board.givens[cell] ? "given" : digitAt(board, cell) && "placed");
  return (
    <button type="button" class="tile card" onClick={() => play(game)}>
      <span class="thumbnail" aria-hidden="true">
        {board.givens.map((_, cell) => (
          <i data-shade={shade(cell)} />
        ))}
      </span>
      <b>{exercise ? techniqueName(exercise.technique) : say("continue")}</b>
      <small>{say("progress", { number: countFilled(board) })}</small>
    </button>
  );
}

function Showpiece() {
  const lesson = useLesson(SHOWPIECE);
  if (!lesson?.example) return null;
  return (
    <figure class="card example">
      <Markup class="picture" html={lesson.example.svg} />
      <figcaption>
        <Markup class="prose" html={lesson.example.text} />
        <a href={href(`learn/${SHOWPIECE}`)}>{say("read-lesson", { text: lesson.name })}</a>
      </figcaption>
    </figure>
  );
}
