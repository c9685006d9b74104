import { at, svg } from "./svg.ts";

/** A sheet of card with rounded corners, and a drawing whose origin is its centre. */
export const card = (width: number, height: number, paper: string, drawing: string): string =>
  svg(
    `0 0 ${width} ${height}`,
    `<rect x="1" y="1" width="${width - 2}" height="${height - 2}" rx="14" fill="${paper}" stroke="#b9ab90" stroke-width="2"/>` +
      at(width / 2, height / 2, drawing),
  );
