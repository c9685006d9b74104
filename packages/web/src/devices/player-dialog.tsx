import type { Me } from "@briscola/protocol";
import { Button, Dialog, useStyles, useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import { siteWords } from "@briscola/words/site";
import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { restart } from "../identity/news.ts";
import { fetchMe } from "../identity/player.ts";
import { Problem } from "../requests/problem.tsx";
import { useTask } from "../requests/use-task.ts";
import css from "./devices.css?inline";

export interface Closable {
  onClose(): void;
}

export interface PlayerProps {
  readonly me: Me;
  onChange(me: Me): void;
}

interface PlayerDialogProps extends Closable {
  readonly title: string;
  readonly content: ComponentType<PlayerProps>;
}

/** A dialog about the player, as the server knows them now. */
export function PlayerDialog({ title, content: Content, onClose }: PlayerDialogProps): VNode {
  useStyles(css);
  const [words, { tryAgain }] = [useWords(devicesWords), useWords(siteWords)];
  const [me, setMe] = useState<Me | null>(null);
  const { run, error } = useTask();
  const ask = () => run(() => fetchMe().then((me) => (me ? setMe(me) : restart("signedOut"))));
  useEffect(() => void ask(), []);
  return (
    <Dialog title={title} onClose={onClose}>
      {me ? <Content me={me} onChange={setMe} /> : !error && <p role="status">{words.looking}</p>}
      <Problem error={error} />
      {Boolean(error) && <Button onClick={ask}>{tryAgain}</Button>}
    </Dialog>
  );
}
