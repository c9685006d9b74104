import { Icon } from "@briscola/widget/shell";
import type { ComponentChildren, VNode } from "preact";
import { NEXT } from "../icons.ts";

interface ListLinkProps {
  readonly href: string;
  readonly token: ComponentChildren;
  readonly title: string;
  readonly hint: string;
  readonly tag?: string;
  readonly isUrgent?: boolean;
  /** The reader's own line. */
  readonly isCurrent?: boolean;
}

/** One link of a `.list`. */
export const ListLink = ({ href, token, title, hint, tag, isUrgent, isCurrent }: ListLinkProps): VNode => (
  <li aria-current={isCurrent || undefined}>
    <a href={href}>
      <span class="token" aria-hidden="true">
        {token}
      </span>
      <span class="lines">
        <b>{title}</b>
        <small class="soft">{hint}</small>
      </span>
      {tag ? <span class={isUrgent ? "tag urgent" : "tag"}>{tag}</span> : <Icon path={NEXT} />}
    </a>
  </li>
);
