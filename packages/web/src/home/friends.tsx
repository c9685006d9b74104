import type { Rules } from "@briscola/protocol";
import type { Players } from "@briscola/rules";
import { OptionsForm } from "@briscola/widget/options";
import { hostTable } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem, useErrand } from "../parts/errand.tsx";
import { SERVER, useSite } from "../site.ts";

/** Sets up a private table. */
export function Friends({ players }: { readonly players: Players }): VNode {
  const { words, settings } = useSite();
  const [rules, setRules] = useState<Rules>({ players });
  const { go, isBusy, error } = useErrand();
  const create = () => go(async () => `/g/${await hostTable(SERVER, rules)}`);
  return (
    <>
      <p class="faint">{words.start.friendsIntro}</p>
      <OptionsForm rules={rules} lang={settings.lang} onChange={setRules} />
      <Problem error={error} />
      <button type="button" class="button gold" aria-busy={isBusy} onClick={create}>
        {words.start.create}
      </button>
    </>
  );
}
