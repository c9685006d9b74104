import type { Rules } from "@briscola/protocol";
import type { Players } from "@briscola/rules";
import { OptionsForm } from "@briscola/widget/options";
import { Button, Dialog, hostTable, useKit, useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../requests/problem.tsx";
import { usePendingNavigation } from "../requests/use-pending-navigation.ts";
import { SERVER } from "../site.ts";

/** Sets up a private table. */
export function FriendsDialog({ players, onClose }: { readonly players: Players; onClose(): void }): VNode {
  const words = useWords(siteWords);
  const { settings } = useKit();
  const [rules, setRules] = useState<Rules>({ players });
  const { goTo, isBusy, error } = usePendingNavigation();
  const create = () => goTo(async () => `/g/${await hostTable(SERVER, rules)}`);
  return (
    <Dialog title={words.start.friends} onClose={onClose}>
      <p class="soft">{words.start.friendsIntro}</p>
      <OptionsForm rules={rules} lang={settings.lang} onChange={setRules} />
      <Problem error={error} />
      <Button kind="primary" isBusy={isBusy} onClick={create}>
        {words.start.create}
      </Button>
    </Dialog>
  );
}
