/** The deck's manner: flat colours in a dark outline, lit from the left, like a stencilled woodcut. */
import { INK, SHADE } from "../palette.ts";
import { group, shape, stroke, symmetric, wash } from "../svg.ts";

export const pen = (width: number, drawing: string): string =>
  group(`stroke="${INK}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round"`, drawing);

/** A solid of revolution, from the outline of its right half, which lies in shade. */
export const turned = (fill: string, half: string): string => shape(fill, symmetric(half)) + wash(SHADE, half);

/** An outlined strip along a path: a strap, a stem or a hem. */
export const band = (colour: string, width: number, path: string): string =>
  stroke(INK, width + 2.6, path) + stroke(colour, width, path);

/** Fine engraved lines. */
export const hatch = (path: string): string => stroke(INK, 0.9, path);
