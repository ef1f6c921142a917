import { marked } from "marked";
import { useEffect } from "preact/hooks";
import { courseTechniques, noteRead, standingOf } from "../../state/course";
import { gameRoute, hasGame } from "../../state/games";
import { href } from "../../state/route";
import { say, techniqueName } from "../../state/words";
import { Figure } from "../../ui/Argument";
import { Markup } from "../../ui/Markup";
import { useLesson } from "../useLesson";
import { PractiseButton } from "./TechniqueList";

export function LessonView({ technique }: { technique: string }) {
  const lesson = useLesson(technique);
  useEffect(() => noteRead(technique), [technique]);
  const [course, standing] = [courseTechniques(), standingOf(technique)];
  const number = course.indexOf(technique) + 1;
  const next = number > 0 ? course[number] : undefined;
  const place = [
    number > 0 && say("course-place", { number, total: course.length }),
    (standing === "learnt" || standing === "due") && say(`standing-${standing}`),
  ];
  return (
    <div class="lesson">
      <div>
        <p class="row">
          {hasGame.value && <a href={href(gameRoute())}>{say("save")}</a>}
          <a href={href("learn")}>{say("all-lessons")}</a>
          <span class="muted">{place.filter(Boolean).join(" · ")}</span>
        </p>
        <h1>{techniqueName(technique)}</h1>
        <p class="facts muted">{lesson?.facts}</p>
        <Markup class="prose" html={marked(lesson?.markdown ?? "", { async: false })} />
        {/* Not before the lesson, whose text would push these from under the pointer. */}
        {lesson && (
          <div class="row onward">
            <PractiseButton technique={technique} label={say("practise")} />
            {next && (
              <a href={href(`learn/${next}`)}>
                {say("course-next", { text: techniqueName(next) ?? "" })}
              </a>
            )}
          </div>
        )}
      </div>
      {lesson?.example && <Figure scene={lesson.example} />}
    </div>
  );
}
