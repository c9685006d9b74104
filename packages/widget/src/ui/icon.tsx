import type { VNode } from "preact";

/** A line drawing on a grid of 24. It is decoration: the control around it carries the name. */
export const Icon = ({ path }: { readonly path: string }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

interface ToolProps {
  readonly icon: string;
  readonly label: string;
  readonly disabled?: boolean;
  onClick(): void;
}

/** A round button on the felt. */
export const Tool = ({ icon, label, ...button }: ToolProps): VNode => (
  <button type="button" class="tool" aria-label={label} title={label} {...button}>
    <Icon path={icon} />
  </button>
);
