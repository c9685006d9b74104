import type { VNode } from "preact";
import type { ReplayProps } from "../app.tsx";
import { Notice } from "../ui/notice.tsx";

export const Replay = (_: ReplayProps): VNode => <Notice title="Replay" />;
