const isWrapper = (node: Node | null | undefined): node is Element => node?.nodeName === "FONT";

/**
 * A browser that translates a page swaps each text for a `<font>` with the translation, and Preact goes on writing to
 * the text that is gone. So that text is put back, empty, and the translation is dropped when Preact next touches it.
 * Returns how to stop.
 */
export function surviveTranslation(root: Node): () => void {
  const translations = new WeakMap<Node, Element>();
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      for (const text of type === "characterData" ? [target] : removedNodes) {
        const wrapper = [addedNodes[0], previousSibling, nextSibling].find(isWrapper);
        const stale = translations.get(text);
        translations.delete(text);
        if (stale) stale.remove();
        else if (wrapper && text.nodeName === "#text" && !text.parentNode) {
          text.nodeValue = "";
          wrapper.before(text);
          translations.set(text, wrapper);
        }
      }
    }
    // Our own changes are no news.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
  return () => observer.disconnect();
}
