import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./icon.tsx";

interface ButtonProps {
  readonly kind?: "primary" | "danger" | "plain";
  readonly icon?: string;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  onClick(): unknown;
}

/** A button with words on it. */
export const Button = ({ kind = "plain", icon, children, disabled, onClick }: ButtonProps): VNode => (
  <button type="button" class={`button ${kind}`} disabled={disabled} onClick={() => onClick()}>
    {icon && <Icon path={icon} />}
    {children}
  </button>
);
