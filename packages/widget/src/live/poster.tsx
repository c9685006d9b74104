import type { VNode } from "preact";
import type { Attributes } from "../host/attributes.ts";
import { Notice } from "../ui/notice.tsx";

export const Poster = (_: { attributes: Attributes }): VNode => <Notice title="Briscola" />;
