import type { Words } from "./en.ts";

export const it: Words = {
  title: "Questo browser è troppo vecchio per Briscola",
  advice:
    "Aggiornalo, oppure apri questa pagina su un altro dispositivo. Su iPhone o iPad, aggiorna il dispositivo da Impostazioni.",
  needs: (safari, chrome, firefox) =>
    `Il gioco richiede Safari o iOS ${safari}, Chrome ${chrome}, Firefox ${firefox} o versioni successive.`,
};
