import { cleanName, LIMITS } from "@briscola/protocol/terms";
import { fetchSettings, Icon, lazy, rememberedName, TextField, useStyles, useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import css from "../devices/devices.css?inline";
import { NEXT } from "../icons.ts";
import { hasPlayed } from "../identity/keepsake.ts";
import { rename, sendName } from "../identity/player.ts";

const Settings = lazy(fetchSettings);

const DIALOGS = {
  devices: lazy(async () => (await import("../devices/devices.tsx")).DevicesDialog),
  wayBack: lazy(async () => (await import("../devices/way-back.tsx")).WayBackDialog),
  data: lazy(async () => (await import("./data.tsx")).DataDialog),
  signIn: lazy(async () => (await import("../devices/sign-in.tsx")).SignInDialog),
};
type Topic = keyof typeof DIALOGS;

/** The settings that a table has too, between the player's name and all else that is theirs. */
export function SiteSettings({ onClose }: { onClose(): void }): VNode {
  useStyles(css);
  const [words, site] = [useWords(devicesWords), useWords(siteWords)];
  const [topic, setTopic] = useState<Topic | null>(null);
  const Open = topic && DIALOGS[topic];
  const topics: Topic[] = hasPlayed() ? ["devices", "wayBack", "data", "signIn"] : ["signIn"];
  // Escape and Back close the dialog with the name still in hand.
  useEffect(() => () => void sendName(), []);

  const footer = (
    <ul class="list topics">
      {topics.map((each) => (
        <li key={each}>
          <button type="button" onClick={() => setTopic(each)}>
            {each === "signIn" ? site.playedBefore : words[each].title}
            <Icon path={NEXT} />
          </button>
        </li>
      ))}
      <li>
        <a href="/privacy">
          {site.privacy}
          <Icon path={NEXT} />
        </a>
      </li>
    </ul>
  );
  return (
    <>
      <Settings footer={footer} onClose={onClose}>
        <TextField
          label={site.settings.name}
          autocomplete="nickname"
          maxLength={LIMITS.nameCharacters}
          defaultValue={rememberedName() ?? ""}
          onInput={({ currentTarget }) => rename(cleanName(currentTarget.value))}
          onChange={sendName}
        />
      </Settings>
      {Open && <Open onClose={() => setTopic(null)} />}
    </>
  );
}
