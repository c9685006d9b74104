import { Resvg } from "@resvg/resvg-js";

/** The RGBA pixels of an SVG document. Throws if it is not well-formed. */
export const pixelsOf = (document: string, width: number): Buffer =>
  new Resvg(document, { font: { loadSystemFonts: false }, fitTo: { mode: "width", value: width } }).render().pixels;

export const occurrences = (part: string, whole: string): number => whole.split(part).length - 1;
