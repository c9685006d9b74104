import { apiFor, Icon } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem, useErrand } from "../parts/errand.tsx";
import { Game } from "../parts/game.tsx";
import { UPLOAD } from "../parts/icons.ts";
import { SERVER, useSite, useTitle } from "../site.ts";

/** Takes a file that is dropped or pasted anywhere on the page. True while one hovers over it. */
function useDrop(onFile: (file: Blob) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function take(event: Event, data: DataTransfer | null): void {
      setOver(false);
      const text = event.target instanceof HTMLTextAreaElement ? "" : data?.getData("text/plain");
      const file = data?.files[0] ?? (text ? new Blob([text]) : null);
      if (!file) return;
      event.preventDefault();
      onFile(file);
    }
    function hover(event: DragEvent): void {
      event.preventDefault();
      setOver(event.type === "dragover");
    }
    addEventListener("dragover", hover, listening);
    addEventListener("dragleave", hover, listening);
    addEventListener("drop", (event) => take(event, event.dataTransfer), listening);
    document.addEventListener("paste", (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, [onFile]);
  return isOver;
}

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

function Preview({ file, onClose }: { readonly file: Blob; onClose(): void }): VNode {
  const words = useSite().words.import;
  const [readFile, setReadFile] = useState<Blob | null>(null);
  const { go, isBusy, error } = useErrand();
  const share = () => go(async () => `/r/${(await apiFor(SERVER).importRecord(file)).id}`);
  return (
    <>
      <div class="row">
        {readFile === file && (
          <button type="button" class="button gold" aria-busy={isBusy} onClick={share}>
            {words.share}
          </button>
        )}
        <button type="button" class="button" onClick={onClose}>
          {words.another}
        </button>
      </div>
      <Problem error={error} />
      {readFile === file && <p class="faint">{words.shareHint}</p>}
      <div class="preview">
        <Game record={file} onPosition={() => setReadFile(file)} />
      </div>
    </>
  );
}

export function ImportPage(): VNode {
  const { title } = useSite().words.import;
  const [file, setFile] = useState<Blob | null>(null);
  const isOver = useDrop(setFile);
  useTitle(title);
  return (
    <div class={file ? "column stack wide" : "column stack"}>
      <h1>{title}</h1>
      {file ? <Preview file={file} onClose={() => setFile(null)} /> : <Chooser isOver={isOver} onFile={setFile} />}
    </div>
  );
}
