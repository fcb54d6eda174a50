import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly (readonly [value: T, label: string])[];
  readonly value: T;
  readonly onChange: (value: T) => void;
  readonly disabled?: boolean;
}

/** One of a few options, side by side. They are radio buttons underneath. */
export function Choice<const T>(props: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice" disabled={props.disabled}>
      <legend class="label">{props.label}</legend>
      <div>
        {props.options.map(([value, label]) => (
          <label key={label}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
