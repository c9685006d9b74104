/** Form controls. They are translucent and take the colour of the text around them, so they suit paper and felt. */
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { useStyles } from "../host/context.ts";
import css from "./fields.css?inline";

/** Goes round any of the controls below, and brings their styles. */
export function Fields({ children }: { readonly children: ComponentChildren }): VNode {
  useStyles(css);
  return <div class="fields">{children}</div>;
}

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  name(option: T): string;
  onChange(option: T): void;
}

/** A few options side by side. */
export function Segments<T>({
  label,
  options,
  value,
  name,
  onChange,
  note,
}: ChoiceProps<T> & { note?: string }): VNode {
  const group = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option} class={option === value ? "chosen" : ""}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {name(option)}
          </label>
        ))}
      </div>
      {note && <small>{note}</small>}
    </fieldset>
  );
}

export const Select = <T,>({ label, options, value, name, onChange }: ChoiceProps<T>): VNode => (
  <label class="setting">
    {label}
    <select
      value={options.indexOf(value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex] as T)}
    >
      {options.map((option, index) => (
        <option key={option} value={index}>
          {name(option)}
        </option>
      ))}
    </select>
  </label>
);

interface SwitchProps {
  readonly label: string;
  readonly note?: string;
  readonly isOn: boolean;
  onChange(isOn: boolean): void;
}

export const Switch = ({ label, note, isOn, onChange }: SwitchProps): VNode => (
  <label class="setting">
    <span>
      {label} {note && <small>{note}</small>}
    </span>
    <input type="checkbox" checked={isOn} onChange={() => onChange(!isOn)} />
  </label>
);
