import type { ComponentChildren, VNode } from "preact";

interface NoticeProps {
  readonly title: string;
  readonly text?: string;
  /** Buttons that lead on from here. */
  readonly children?: ComponentChildren;
}

/** Says, in the middle of the element, why there is nothing to show. */
export const Notice = ({ title, text, children }: NoticeProps): VNode => (
  <div class="notice paper" role="alert">
    <h2>{title}</h2>
    {text && <p>{text}</p>}
    {children}
  </div>
);
