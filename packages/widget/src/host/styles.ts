// @optional api.Document.adoptedStyleSheets Without it, a <style> is added.
// @optional api.ShadowRoot.adoptedStyleSheets As above.
// @optional api.CSSStyleSheet.replaceSync As above.
type Root = Document | ShadowRoot;

/** A constructed sheet belongs to the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const adopted = new WeakMap<Root, Set<string>>();

/** Constructed sheets, unlike `<style>`, are allowed under `style-src 'self'`, and are parsed once for all tables. */
function construct(root: Root, css: string): void {
  const owner = root.ownerDocument ?? root;
  const known = sheets.get(owner) ?? new Map<string, CSSStyleSheet>();
  sheets.set(owner, known);
  let sheet = known.get(css);
  if (!sheet) {
    sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    known.set(css, sheet);
  }
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** Adds a style sheet to a root, once. */
export function adoptStyles(root: Root, css: string): void {
  const had = adopted.get(root) ?? new Set();
  if (had.has(css)) return;
  adopted.set(root, had.add(css));
  if (root.adoptedStyleSheets) construct(root, css);
  // Safari before 16.4.
  else ("head" in root ? root.head : root).append(Object.assign(document.createElement("style"), { textContent: css }));
}

/** A root that moves to another document loses its constructed sheets. */
export function restoreStyles(root: ShadowRoot): void {
  if (root.adoptedStyleSheets?.length === 0) for (const css of adopted.get(root) ?? []) construct(root, css);
}
