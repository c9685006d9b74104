import { CHECK, COPY, copyField, Icon, keyFor } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { imageOf } from "../parts/picture.tsx";
import { SERVER, useSite } from "../site.ts";
import { handoverLink } from "./link.ts";

/** Shows the key for a seat, once its owner has read what that means. */
export function Offer({ game }: { readonly game: string }): VNode {
  const words = useSite().words.handover;
  const [link, setLink] = useState<string | null>(null);
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  if (!link) {
    return (
      <>
        <p>{words.warning}</p>
        <button type="button" class="button gold" onClick={() => setLink(handoverLink(game, keyFor(SERVER, game)))}>
          {words.show}
        </button>
      </>
    );
  }
  return (
    <div class="stack centred">
      <p role="status">{words.scan}</p>
      <img class="qr" src={imageOf(renderSVG(link, { border: 3 }))} alt={words.code} />
      <label class="field">
        {words.link}
        <input readOnly value={link} ref={field} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <button type="button" class="button" onClick={async () => setCopied(await copyField(field.current))}>
        <Icon path={isCopied ? CHECK : COPY} />
        <span aria-live="polite">{isCopied ? words.copied : words.copy}</span>
      </button>
    </div>
  );
}
