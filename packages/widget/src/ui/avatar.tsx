import type { VNode } from "preact";
import { Icon } from "./icon.tsx";
import { BOT } from "./icons.ts";

/** A person's initial, or a robot. */
export const Avatar = ({ name, isBot }: { readonly name: string; readonly isBot: boolean }): VNode => (
  <span class="avatar" aria-hidden="true">
    {isBot ? <Icon path={BOT} /> : [...name][0]?.toUpperCase()}
  </span>
);
