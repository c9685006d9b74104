import { apiFor, BACK, Icon } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem, useErrand } from "../parts/errand.tsx";
import { focusReplay, Game } from "../parts/game.tsx";
import { LINK, UPLOAD } from "../parts/icons.ts";
import { Modal } from "../parts/modal.tsx";
import { Page } from "../parts/page.tsx";
import { SERVER, useSite, useTitle } from "../site.ts";
import { useDrop } from "./use-drop.ts";

function Chooser({ isOver, onFile }: { readonly isOver: boolean; onFile(file: Blob | null): void }): VNode {
  const words = useSite().words.import;
  const [text, setText] = useState("");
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
            onChange={({ currentTarget }) => onFile(currentTarget.files?.[0] ?? null)}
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
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button type="button" class="button" disabled={!text.trim()} onClick={() => onFile(new Blob([text]))}>
        {words.open}
      </button>
    </>
  );
}

/** The file's replay, and once it has been read, the offer to put it on the server. */
function Preview({ file, onClose }: { readonly file: Blob; onClose(): void }): VNode {
  const words = useSite().words.import;
  const [readFile, setReadFile] = useState<Blob | null>(null);
  const [isSharing, setSharing] = useState(false);
  const { go, isBusy, error } = useErrand();
  const share = () => go(async () => `/r/${(await apiFor(SERVER).importRecord(file)).id}`);

  function arrive(): void {
    if (readFile !== file) focusReplay();
    setReadFile(file);
  }

  const bar = (
    <>
      <button type="button" class="plain" onClick={onClose}>
        <Icon path={BACK} />
        {words.another}
      </button>
      {readFile === file && (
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
  const isOver = useDrop(setFile);
  useTitle(title);
  if (file) return <Preview file={file} onClose={() => setFile(null)} />;
  return (
    <Page>
      <div class="column stack">
        <h1>{title}</h1>
        <Chooser isOver={isOver} onFile={setFile} />
      </div>
    </Page>
  );
}
