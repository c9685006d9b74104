import { createRequire } from "node:module";
import { Resvg } from "@resvg/resvg-js";

const FONT = "@expo-google-fonts/young-serif/400Regular/YoungSerif_400Regular.ttf";

/** Draws an SVG document as a PNG. All text is set in Young Serif, whatever fonts the machine has. */
export function png(document: string, width: number): Uint8Array {
  const fontFiles = [createRequire(import.meta.url).resolve(FONT)];
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: "Young Serif" };
  return new Resvg(document, { font, fitTo: { mode: "width", value: width } }).render().asPng();
}

/** Shows one SVG document in another, `width` wide and centred on the origin. As an image, it keeps its ids to itself. */
export function nested(document: string, width: number, ratio = 1): string {
  const height = width / ratio;
  const href = `data:image/svg+xml;base64,${btoa(document)}`;
  return `<image x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" href="${href}"/>`;
}
