import type { Words } from "./en.ts";

export const nl: Words = {
  title: "Deze browser is te oud voor Briscola",
  advice:
    "Werk hem bij, of open deze pagina op een ander apparaat. Op een iPhone of iPad werk je het apparaat bij via Instellingen.",
  needs: (safari, chrome, firefox) =>
    `Het spel vraagt Safari of iOS ${safari}, Chrome ${chrome}, Firefox ${firefox} of nieuwer.`,
};
