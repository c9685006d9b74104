/** Importing this module defines `<briscola-game>`. */
import { BriscolaGame } from "./element.tsx";

export type * from "./public.ts";

// A page may well include the script once for each table that it shows.
if (!customElements.get("briscola-game")) customElements.define("briscola-game", BriscolaGame);
