import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useStyles, useWidget, useWords } from "../../host/context.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { CHECK, COPY, SHARE } from "../../ui/icons.ts";
import { DOWNLOAD } from "../icons.ts";
import { saveRecord } from "../record/save.ts";
import type { WatchProps } from "../use-watch.ts";
import { replayWords } from "../words/index.ts";
import css from "./dialogs.css?inline";
import { snippetsOf } from "./snippets.ts";

function Copyable({ label, text }: { readonly label: string; readonly text: string }): VNode {
  const words = useWords(replayWords).share;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // There is no clipboard on plain HTTP or in most frames. If this fails too, the text stays selected.
      field.current?.focus();
      if (!document.execCommand("copy")) return;
    }
    setCopied(text);
  }

  return (
    <div class="copyable">
      <label>
        {label}
        <input readOnly value={text} ref={field} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <button type="button" class="button" aria-label={`${words.copy}: ${label}`} title={words.copy} onClick={copy}>
        <Icon path={copied === text ? CHECK : COPY} />
      </button>
      <span role="status">{copied === text && words.copied}</span>
    </div>
  );
}

/** The link to a replay, the two ways to put it on a site, and its file. */
export function ShareDialog({ watch, onClose }: WatchProps & { onClose(): void }): VNode {
  useStyles(css);
  const { server } = useWidget();
  const words = useWords(replayWords).share;
  // The replay may play on behind the dialog, and the link must hold still.
  const [at] = useState(watch.stop.event.seq);
  const [isHere, setHere] = useState(watch.stop.index > 0 && watch.stop !== watch.stops.at(-1));
  const { link, script, iframe } = snippetsOf(server, watch.id ?? "", { at: isHere ? at : null, seat: watch.seat });
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Copyable label={words.link} text={link} />
      <label class="share-here">
        <input type="checkbox" checked={isHere} onChange={() => setHere(!isHere)} />
        {words.here}
      </label>
      <Copyable label={words.script} text={script} />
      <Copyable label={words.iframe} text={iframe} />
      <div class="row">
        {"share" in navigator && (
          // It rejects when the reader changes their mind.
          <button type="button" class="button primary" onClick={() => navigator.share({ url: link }).catch(() => {})}>
            <Icon path={SHARE} />
            {words.send}
          </button>
        )}
        <button type="button" class="button" onClick={() => saveRecord(watch)}>
          <Icon path={DOWNLOAD} />
          {words.download}
        </button>
      </div>
    </Dialog>
  );
}
