import { catalogue } from "../state/words";

/** Rising bars, filled as far as the grade. */
export function GradeMeter({ grade }: { grade: string }) {
  const { grades } = catalogue();
  const rank = grades.findIndex(({ id }) => id === grade);
  return (
    <span class="meter" aria-hidden="true">
      {grades.map(({ id }, index) => (
        <i key={id} data-on={index <= rank} style={{ height: `${30 + index * 11.5}%` }} />
      ))}
    </span>
  );
}
