import type { MenuWords } from "./en.ts";

export const it: MenuWords = {
  settings: "Impostazioni",
  invite: "Link a questo tavolo",
  finishedDeals: "Rivedi la partita fin qui",
  resign: "Abbandona",
  leave: "Lascia la partita",
  resignWarning: "Perdi subito la partita.",
  leaveWarning: "Un bot prende il tuo posto e non potrai riaverlo.",
  stay: "Continua a giocare",

  language: "Lingua",
  deck: "Carte",
  decks: { italian: "Italiane", french: "Francesi" },
  theme: "Colori",
  themes: { auto: "Automatici", light: "Chiari", dark: "Scuri" },
  pace: "Ritmo",
  paces: { relaxed: "Calmo", normal: "Normale", fast: "Veloce", instant: "Immediato" },
  switches: {
    sound: "Suoni",
    talk: "Mostra cosa dicono gli altri",
    points: "Mostra i punti fatti",
    indices: "Indici negli angoli",
    values: "Punti sulle mie carte",
  },

  signals: "Segnala cosa hai",
  signalsNote: "Solo la tua squadra vede quale segno fai. Puoi anche bluffare.",
  signalsLater: "I segni sono ammessi dopo la prima presa.",
  signalsMade: "Segni di questa smazzata",
  tableWords: "Alla tua squadra, ad alta voce",
  courtesies: "A tutti",
  gestures: {
    ace: "labbra strette",
    three: "bocca storta",
    re: "occhi al cielo",
    cavallo: "punta della lingua",
    fante: "spalla alzata",
    "low-trump": "dita sfregate",
    "no-trumps": "occhi chiusi",
    carichi: "guance gonfie",
  },
};
