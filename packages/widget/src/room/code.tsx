import { roomWords } from "@briscola/words/room";
import type { VNode } from "preact";
import { renderSVG } from "uqr";
import { useWords } from "../host/context.ts";
import { Dialog } from "../ui/dialog.tsx";

/** A link as a QR code, for someone in the same room. */
export function Code({ url, onClose }: { readonly url: string; onClose(): void }): VNode {
  const words = useWords(roomWords);
  return (
    <Dialog title={words.qr} onClose={onClose}>
      <img class="code" src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 3 }))}`} alt={url} />
      <p class="soft">{words.scan}</p>
    </Dialog>
  );
}
