export const INK = "#2b1a17";
export const PAPER = "#fffaee";
export const WHITE = "#fff";
export const GOLD = "#f7bf2a";
export const PALE_GOLD = "#ffe58f";
export const OCHRE = "#d98a16";
export const RED = "#d3302a";
export const WINE = "#8e1c2b";
export const GREEN = "#2b8a4b";
export const LIME = "#9cc65a";
export const BLUE = "#2765b3";
export const SKY = "#6aa9dc";
export const STEEL = "#d7e9f5";
export const BROWN = "#8a4a24";
export const SKIN = "#fbd5b0";
/** Translucent, to model a form of any colour. */
export const SHADE = "#3102";
export const SHINE = "#fff6";
