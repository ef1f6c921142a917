import type { Rating } from "../../engine/types";
import { href } from "../../state/route";
import { say } from "../../state/words";
import { GradeMeter } from "../../ui/GradeMeter";
import { Markup } from "../../ui/Markup";

export function RatingView({ rating }: { rating: Rating | null }) {
  if (!rating) return <p class="waiting">{say("thinking")}</p>;
  const { grade, text, techniques } = rating;
  return (
    <>
      {grade && (
        <h3 class="row">
          <GradeMeter grade={grade.id} />
          <span class="grade-name">{grade.name}</span>
        </h3>
      )}
      <Markup class="prose" html={text} />
      <ul class="chips" aria-label={say("techniques-needed")}>
        {techniques.map(({ id, name, count }) => (
          <li key={id}>
            <a href={href(`learn/${id}`)}>
              {name} <span class="muted">×{count}</span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
