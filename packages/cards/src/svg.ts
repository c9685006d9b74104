/** A few words for drawing. A drawing is a string of SVG elements, so drawings are joined with `+`. */

export const svg = (viewBox: string, drawing: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${drawing}</svg>`;

export const group = (attributes: string, drawing: string): string => `<g ${attributes}>${drawing}</g>`;

/** A filled path in the surrounding outline. */
export const shape = (fill: string, path: string): string => `<path fill="${fill}" d="${path}"/>`;

/** A filled path with no outline. */
export const wash = (fill: string, path: string): string => group(`stroke="none"`, shape(fill, path));

/** A stroke of the surrounding pen. */
export const line = (path: string): string => shape("none", path);

export const stroke = (colour: string, width: number, path: string): string =>
  group(`stroke="${colour}" stroke-width="${width}"`, line(path));

/** Round dots along a path, `gap` apart. */
export const dots = (colour: string, width: number, gap: number, path: string): string =>
  group(`stroke-dasharray="0 ${gap}"`, stroke(colour, width, path));

/** The path of a circle. */
export const ring = (radius: number, x = 0, y = 0): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 0 0 0 ${2 * radius}a${radius} ${radius} 0 0 0 0 ${-2 * radius}`;

export const disc = (fill: string, radius: number, x = 0, y = 0): string => shape(fill, ring(radius, x, y));

/** Puts a drawing's origin at a point, scaled and turned clockwise by degrees. */
export const at = (x: number, y: number, drawing: string, scale = 1, turn = 0): string =>
  group(`transform="translate(${x} ${y})rotate(${turn})scale(${scale})"`, drawing);

export const flip = (drawing: string): string => group(`transform="scale(-1 1)"`, drawing);

/** Gives its colour to whatever a drawing paints in `currentColor`. */
export const dyed = (colour: string, drawing: string): string => group(`color="${colour}"`, drawing);

/** A drawing and its reflection in the vertical axis. */
export const mirror = (drawing: string): string => drawing + flip(drawing);

/** Copies of a drawing, evenly turned about the origin. */
export const around = (count: number, drawing: string): string =>
  Array.from({ length: count }, (_, i) => at(0, 0, drawing, 1, (360 * i) / count)).join("");

/** A path and its reflection as one path, which leaves no seam. `half` may hold only pairs: no H, V or arcs. */
export const symmetric = (half: string): string => half + half.replace(/(-?\d+) ?(-?\d+)/g, (_, x, y) => ` ${-x} ${y}`);
