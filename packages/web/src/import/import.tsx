import { apiFor, BACK, Icon } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Problem, useErrand } from "../parts/errand.tsx";
import { focusReplay, Game } from "../parts/game.tsx";
import { LINK, UPLOAD } from "../parts/icons.ts";
import { Modal } from "../parts/modal.tsx";
import { Page } from "../parts/page.tsx";
import { navigate } from "../router.ts";
import { SERVER, useSite, useTitle } from "../site.ts";
import { replayAddress } from "./link.ts";
import { useDrop } from "./use-drop.ts";

interface ChooserProps {
  readonly isOver: boolean;
  readonly text: string;
  onText(text: string): void;
  onOpen(given: Blob | string): void;
}

function Chooser({ isOver, text, onText, onOpen }: ChooserProps): VNode {
  const words = useSite().words.import;
  const link = replayAddress(text);
  return (
    <>
      <p>{words.intro}</p>
      <div class={`drop stack centred ${isOver ? "over" : ""}`}>
        <label class="button gold">
          <Icon path={UPLOAD} />
          {words.choose}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: { files } }) => files?.[0] && onOpen(files[0])}
          />
        </label>
        <p class="faint">{words.drop}</p>
      </div>
      <label class="field">
        {words.paste}
        <textarea
          rows={4}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => onText(currentTarget.value)}
        />
      </label>
      {link && link.origin !== location.origin ? (
        <a class="button" href={link.href} rel="noreferrer">
          {words.elsewhere({ host: link.host })}
        </a>
      ) : (
        <button type="button" class="button" disabled={!text.trim()} onClick={() => onOpen(text)}>
          {words.open}
        </button>
      )}
    </>
  );
}

/** The viewer shows a game whose shuffle is wrong, and marks it. The server would refuse it. */
const isMarkedUnfair = (): boolean =>
  Boolean(document.querySelector("briscola-game")?.shadowRoot?.querySelector('[data-kind="unfair"]'));

/** The file's replay, and once it has been read, the offer to put it on the server. */
function Preview({ file, onRead, onClose }: { readonly file: Blob; onRead(): void; onClose(): void }): VNode {
  const words = useSite().words.import;
  const [read, setRead] = useState<{ file: Blob; isUnfair: boolean } | null>(null);
  const [isSharing, setSharing] = useState(false);
  const { go, isBusy, error } = useErrand();
  const share = () => go(async () => `/r/${(await apiFor(SERVER).importRecord(file)).id}`);

  function arrive(): void {
    if (read?.file === file) return;
    focusReplay();
    setRead({ file, isUnfair: isMarkedUnfair() });
    onRead();
  }

  const bar = (
    <>
      <button type="button" class="plain" onClick={onClose}>
        <Icon path={BACK} />
        {words.another}
      </button>
      {read?.file === file && !read.isUnfair && (
        <button type="button" class="plain" onClick={() => setSharing(true)}>
          <Icon path={LINK} />
          {words.share}
        </button>
      )}
    </>
  );
  return (
    <Page kind="game" bar={bar}>
      <h1 class="unseen">{words.title}</h1>
      <Game record={file} onPosition={arrive} isUnderBar />
      {isSharing && (
        <Modal title={words.share} onClose={() => setSharing(false)}>
          <p>{words.shareHint}</p>
          <Problem error={error} />
          <button type="button" class="button gold" aria-busy={isBusy} onClick={share}>
            {words.upload}
          </button>
        </Modal>
      )}
    </Page>
  );
}

export function ImportPage(): VNode {
  const { title } = useSite().words.import;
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
  const isOver = useDrop(open);
  useTitle(title);
  if (file) return <Preview file={file} onRead={() => setText("")} onClose={() => setFile(null)} />;
  return (
    <Page>
      <div class="column stack">
        <h1>{title}</h1>
        <Chooser {...{ isOver, text }} onText={setText} onOpen={open} />
      </div>
    </Page>
  );
}
