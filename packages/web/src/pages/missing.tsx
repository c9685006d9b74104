import { useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { Fan } from "../cards/fan.tsx";
import { useTitle } from "../site.ts";

export function Missing(): VNode {
  const words = useWords(siteWords);
  useTitle(words.missing.title);
  return (
    <div class="column stack centred">
      <Fan cards={["4b", null, "4s"]} />
      <h1>{words.missing.title}</h1>
      <p>{words.missing.text}</p>
      <div class="row">
        <a class="button primary" href="/">
          {words.missing.play}
        </a>
        <a class="button" href="/lobby">
          {words.lobby.title}
        </a>
      </div>
    </div>
  );
}
