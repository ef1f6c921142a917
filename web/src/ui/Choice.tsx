import { useId } from "preact/hooks";

interface Props<Id extends string> {
  label: string;
  options: { id: Id; name: string }[];
  chosen: string;
  choose: (id: Id) => void;
}

/** Radio buttons drawn as one bar. */
export function Choice<Id extends string>({ label, options, chosen, choose }: Props<Id>) {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(({ id, name }) => (
        <label key={id}>
          <input type="radio" name={group} checked={id === chosen} onChange={() => choose(id)} />
          <span>{name}</span>
        </label>
      ))}
    </div>
  );
}
