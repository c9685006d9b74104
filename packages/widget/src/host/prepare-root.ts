import css from "../ui/kit.css?inline";
import { keepFocus } from "./focus.ts";
import { ignoreStrayTaps } from "./stray-taps.ts";
import { adoptStyles } from "./styles.ts";
import { surviveTranslation } from "./translation.ts";

/** Readies a document or a shadow root for the kit's controls. Returns how to stop watching it. */
export function prepareRoot(root: Document | ShadowRoot): () => void {
  adoptStyles(root, css);
  const stops = [keepFocus(root), ignoreStrayTaps(root), surviveTranslation(root)];
  return () => {
    for (const stop of stops) stop();
  };
}
