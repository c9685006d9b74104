import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./icon.tsx";

interface ButtonProps {
  readonly kind?: "primary" | "danger" | "plain";
  readonly icon?: string;
  readonly disabled?: boolean;
  /** What it asked for is on its way. Unlike a disabled button, it keeps the focus. */
  readonly isBusy?: boolean;
  readonly slot?: string;
  readonly children: ComponentChildren;
  onClick(): unknown;
}

/** A button with words on it. A link takes the same look from `class="button primary"`. */
export const Button = ({ kind = "plain", icon, children, disabled, isBusy, slot, onClick }: ButtonProps): VNode => (
  <button type="button" class={`button ${kind}`} aria-busy={isBusy} onClick={() => onClick()} {...{ disabled, slot }}>
    {icon && <Icon path={icon} />}
    {children}
  </button>
);
