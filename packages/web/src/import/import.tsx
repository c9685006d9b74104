import { apiFor, BACK, Button, Dialog, Icon, TextArea, useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { focusReplay, GameElement } from "../games/game-element.tsx";
import { LINK, UPLOAD } from "../icons.ts";
import { Page } from "../layout/page.tsx";
import { Problem } from "../requests/problem.tsx";
import { usePendingNavigation } from "../requests/use-pending-navigation.ts";
import { navigate } from "../router.ts";
import { SERVER, useTitle } from "../site.ts";
import { replayAddress } from "./link.ts";
import { useDrop } from "./use-drop.ts";

interface ChooserProps {
  readonly isDraggedOver: boolean;
  readonly text: string;
  onText(text: string): void;
  onOpen(given: Blob | string): void;
}

function Chooser({ isDraggedOver, text, onText, onOpen }: ChooserProps): VNode {
  const words = useWords(siteWords).import;
  const link = replayAddress(text);
  return (
    <>
      <p>{words.intro}</p>
      <div class={`drop stack centred ${isDraggedOver ? "over" : ""}`}>
        <label class="button primary">
          <Icon path={UPLOAD} />
          {words.choose}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: { files } }) => files?.[0] && onOpen(files[0])}
          />
        </label>
        <p class="soft">{words.drop}</p>
      </div>
      <TextArea
        label={words.paste}
        rows={4}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
      />
      {link && link.origin !== location.origin ? (
        <a class="button" href={link.href} rel="noreferrer">
          {words.elsewhere({ host: link.host })}
        </a>
      ) : (
        <Button disabled={!text.trim()} onClick={() => onOpen(text)}>
          {words.open}
        </Button>
      )}
    </>
  );
}

/** The viewer shows a game whose shuffle is wrong, and marks it. The server would refuse it. */
const isMarkedUnfair = (): boolean =>
  Boolean(document.querySelector("briscola-game")?.shadowRoot?.querySelector('[data-kind="unfair"]'));

/** The file's replay, and once it has been read, the offer to put it on the server. */
function Preview({ file, onRead, onClose }: { readonly file: Blob; onRead(): void; onClose(): void }): VNode {
  const words = useWords(siteWords).import;
  const [read, setRead] = useState<{ file: Blob; isUnfair: boolean } | null>(null);
  const [isSharing, setSharing] = useState(false);
  const { goTo, isBusy, error } = usePendingNavigation();
  const share = () => goTo(async () => `/r/${(await apiFor(SERVER).importRecord(file)).id}`);

  function arrive(): void {
    if (read?.file === file) return;
    focusReplay();
    setRead({ file, isUnfair: isMarkedUnfair() });
    onRead();
  }

  const bar = (
    <>
      <button type="button" class="link" onClick={onClose}>
        <Icon path={BACK} />
        {words.another}
      </button>
      {read?.file === file && !read.isUnfair && (
        <button type="button" class="link" onClick={() => setSharing(true)}>
          <Icon path={LINK} />
          {words.share}
        </button>
      )}
    </>
  );
  return (
    <Page kind="game" bar={bar}>
      <h1 class="unseen">{words.title}</h1>
      <GameElement record={file} onPosition={arrive} isUnderBar />
      {isSharing && (
        <Dialog title={words.share} onClose={() => setSharing(false)}>
          <p>{words.shareHint}</p>
          <Problem error={error} />
          <Button kind="primary" isBusy={isBusy} onClick={share}>
            {words.upload}
          </Button>
        </Dialog>
      )}
    </Page>
  );
}

export function ImportPage(): VNode {
  const { title } = useWords(siteWords).import;
  const [file, setFile] = useState<Blob | null>(null);
  // Kept until it has been shown as a game, so that a fault in it can be mended.
  const [text, setText] = useState("");
  const open = useCallback((given: Blob | string) => {
    if (typeof given !== "string") return setFile(given);
    const link = replayAddress(given);
    setText(given);
    setFile(link ? null : new Blob([given]));
    if (link?.origin === location.origin) navigate(link.href);
  }, []);
  const isDraggedOver = useDrop(open);
  useTitle(title);
  if (file) return <Preview file={file} onRead={() => setText("")} onClose={() => setFile(null)} />;
  return (
    <Page>
      <div class="column stack">
        <h1>{title}</h1>
        <Chooser {...{ isDraggedOver, text }} onText={setText} onOpen={open} />
      </div>
    </Page>
  );
}
