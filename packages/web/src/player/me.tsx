import { useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";

export const MePage = (): VNode => <h1 class="column">{useWords(siteWords).me.title}</h1>;
