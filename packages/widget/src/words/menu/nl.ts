import type { MenuWords } from "./en.ts";

export const nl: MenuWords = {
  settings: "Instellingen",
  invite: "Link naar deze tafel",
  finishedDeals: "Kijk het spel tot nu toe terug",
  resign: "Opgeven",
  leave: "Het spel verlaten",
  resignWarning: "Je verliest het spel meteen.",
  leaveWarning: "Een bot neemt je plaats in, en je kunt niet meer terug.",
  stay: "Doorspelen",

  language: "Taal",
  deck: "Kaarten",
  decks: { italian: "Italiaans", french: "Frans" },
  theme: "Kleuren",
  themes: { auto: "Automatisch", light: "Licht", dark: "Donker" },
  pace: "Tempo",
  paces: { relaxed: "Rustig", normal: "Normaal", fast: "Snel", instant: "Direct" },
  switches: {
    sound: "Geluid",
    talk: "Toon wat anderen zeggen",
    points: "Toon de punten tot nu toe",
    indices: "Rang in de hoek",
    values: "Punten op mijn kaarten",
  },

  signals: "Sein wat je hebt",
  signalsNote: "Alleen jouw team ziet welk teken het is. Bluffen mag.",
  signalsLater: "Seinen mag na de eerste slag.",
  signalsMade: "Tekens in deze ronde",
  tableWords: "Hardop tegen je team",
  courtesies: "Tegen iedereen",
  gestures: {
    ace: "lippen op elkaar",
    three: "scheve mond",
    re: "ogen omhoog",
    cavallo: "puntje van de tong",
    fante: "schouder op",
    "low-trump": "vingers wrijven",
    "no-trumps": "ogen dicht",
    carichi: "bolle wangen",
  },
};
