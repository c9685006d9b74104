import { createRequire } from "node:module";
import { Resvg } from "@resvg/resvg-js";

const FONT = "@expo-google-fonts/young-serif/400Regular/YoungSerif_400Regular.ttf";

/** Draws an SVG document as a PNG. All text is set in Young Serif, whatever fonts the machine has. */
export function png(document: string, width: number): Uint8Array {
  const fontFiles = [createRequire(import.meta.url).resolve(FONT)];
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: "Young Serif" };
  return new Resvg(document, { font, fitTo: { mode: "width", value: width } }).render().asPng();
}

/** Nests a whole SVG document in another, `width` wide and centred on the origin. */
export const nested = (document: string, width: number, ratio = 1): string =>
  document.replace(
    "<svg",
    `<svg x="${-width / 2}" y="${-width / ratio / 2}" width="${width}" height="${width / ratio}"`,
  );
