import { Button, CHECK, COPY, copyField, Dialog, keyFor, TextField, useWords } from "@briscola/widget/shell";
import { siteWords } from "@briscola/words/site";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import { imageOf } from "../cards/picture.tsx";
import { SERVER } from "../site.ts";
import { handoverLink } from "./link.ts";

export function OfferDialog({ game, onClose }: { readonly game: string; onClose(): void }): VNode {
  return (
    <Dialog title={useWords(siteWords).handover.title} onClose={onClose}>
      <Offer game={game} />
    </Dialog>
  );
}

/** Shows the key for a seat, once its owner has read what that means. */
function Offer({ game }: { readonly game: string }): VNode {
  const words = useWords(siteWords).handover;
  const [link, setLink] = useState<string | null>(null);
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  if (!link) {
    return (
      <>
        <p>{words.warning}</p>
        <Button kind="primary" onClick={() => setLink(handoverLink(game, keyFor(SERVER, game)))}>
          {words.show}
        </Button>
      </>
    );
  }
  return (
    <div class="stack centred">
      <p role="status">{words.scan}</p>
      <img class="qr" src={imageOf(renderSVG(link, { border: 3 }))} alt={words.code} />
      <TextField
        label={words.link}
        readOnly
        value={link}
        ref={field}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button icon={isCopied ? CHECK : COPY} onClick={async () => setCopied(await copyField(field.current))}>
        <span aria-live="polite">{isCopied ? words.copied : words.copy}</span>
      </Button>
    </div>
  );
}
