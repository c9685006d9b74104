import type { ComponentProps, VNode } from "preact";
import { useStyles } from "../host/context.ts";
import css from "./text-field.css?inline";

function Labelled({ label, children }: { readonly label: string; readonly children: VNode }): VNode {
  useStyles(css);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the child is the control
    <label class="text-field">
      {label}
      {children}
    </label>
  );
}

/** An `<input>` under its label. */
export const TextField = ({ label, ...input }: { readonly label: string } & ComponentProps<"input">): VNode => (
  <Labelled label={label}>
    <input {...input} />
  </Labelled>
);

/** A `<textarea>` under its label. */
export const TextArea = ({ label, ...area }: { readonly label: string } & ComponentProps<"textarea">): VNode => (
  <Labelled label={label}>
    <textarea {...area} />
  </Labelled>
);
