import { useWords } from "@briscola/widget/shell";
import { privacyWords } from "@briscola/words/privacy";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useTitle } from "../site.ts";

/** Says in plain words what docs/fairness.md says under "What is kept". The two change together. */
export function PrivacyPage(): VNode {
  const { intro, ...sections } = useWords(privacyWords);
  const title = useWords(siteWords).privacy;
  useTitle(title);
  return (
    <div class="column stack spacious">
      <h1>{title}</h1>
      <p>{intro}</p>
      {Object.values(sections).map(({ title, ...paragraphs }) => (
        <section key={title} class="stack">
          <h2>{title}</h2>
          {Object.values<string>(paragraphs).map((text) => (
            <p key={text}>{text}</p>
          ))}
        </section>
      ))}
    </div>
  );
}
