import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  legend: ComponentChildren;
  options: readonly T[];
  value: T;
  label(option: T): ComponentChildren;
  onChange(option: T): void;
}

/** A few options side by side, of which one is chosen. */
export function Choice<T extends string | number>({ legend, options, value, label, onChange }: Props<T>): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option} class={option === value ? "chosen" : ""}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
