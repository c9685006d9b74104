import { roomWords } from "@briscola/words/room";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useStyles, useWidget, useWords } from "../host/context.ts";
import { lazy } from "../host/lazy.tsx";
import { useAfter } from "../host/use-after.ts";
import { Button } from "../ui/button.tsx";
import { copyField } from "../ui/clipboard.ts";
import { CHECK, COPY, QR, SHARE } from "../ui/icons.ts";
import css from "./invite.css?inline";

// @optional api.Navigator.share Without it, the button is left out.

const Code = lazy(async () => (await import("./code.tsx")).Code);

/** The link to a table, and the ways to pass it on. */
export function Invite({ id }: { readonly id: string }): VNode {
  useStyles(css);
  const words = useWords(roomWords);
  const { server, settings } = useWidget();
  // A chat app that fetches the preview names no language, so the link does.
  const url = `${server}/g/${id}${settings.lang === "en" ? "" : `?lang=${settings.lang}`}`;
  const field = useRef<HTMLInputElement>(null);
  const [showsCode, setShowsCode] = useState(false);
  const [isCopied, setCopied] = useState(false);
  if (useAfter(isCopied ? 2500 : null)) setCopied(false);

  const copy = async () => setCopied(await copyField(field.current));

  return (
    <div class="invite">
      <div class="entry">
        <label>
          {words.invite}
          <input readOnly value={url} ref={field} onFocus={(event) => event.currentTarget.select()} />
        </label>
      </div>
      <div class="row">
        <Button icon={isCopied ? CHECK : COPY} onClick={copy}>
          <span aria-live="polite">{isCopied ? words.copied : words.copy}</span>
        </Button>
        {"share" in navigator && (
          <Button icon={SHARE} onClick={() => navigator.share({ title: "Briscola", url }).catch(() => {})}>
            {words.share}
          </Button>
        )}
        <Button icon={QR} onClick={() => setShowsCode(true)}>
          {words.qr}
        </Button>
      </div>
      {showsCode && <Code url={url} onClose={() => setShowsCode(false)} />}
    </div>
  );
}
