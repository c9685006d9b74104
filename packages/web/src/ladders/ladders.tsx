import { useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";

export const LaddersPage = (): VNode => <h1 class="column">{useWords(siteWords).ladders.title}</h1>;
