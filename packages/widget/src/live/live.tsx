import type { VNode } from "preact";
import { Notice } from "../ui/notice.tsx";

export const Live = ({ id }: { id: string; seat: number | null }): VNode => <Notice title={id} />;
