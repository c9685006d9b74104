const sheets = new Map<string, CSSStyleSheet>();

/** Constructed sheets, unlike `<style>`, are allowed under `style-src 'self'`, and are parsed once for all tables. */
export function adoptStyles(root: DocumentOrShadowRoot, css: string): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
