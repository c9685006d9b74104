import type { OptionWords } from "./en.ts";

export const nl: OptionWords = {
  players: "Spelers",
  sizes: {
    2: "Eén tegen één.",
    3: "Ieder voor zich.",
    4: "Twee tegen twee. Maten zitten tegenover elkaar.",
    5: "Chiamata: bieden, en een geheime maat.",
    6: "Drie tegen drie, om en om aan tafel.",
  },
  length: "Duur",
  wins: (wins) => (wins === 1 ? "Eén ronde" : `Tot ${wins} keer winst`),
  deals: (deals) => (deals === 1 ? "Eén ronde" : `${deals} rondes`),
  auction: "Bieden",
  auctions: { rank: "Op kaart", points: "Op punten" },
  clock: "Klok",
  noClock: "Geen klok",
  perMove: (seconds) => (seconds % 60 ? `${seconds} s per zet` : `${seconds / 60} min per zet`),
  switches: {
    openHands: { label: "Open kaarten", note: "Beide handen en de bovenste kaart van de stapel liggen open." },
    partnersShowHands: { label: "Maten tonen hun kaarten", note: "Zodra de stapel op is." },
    multipliers: { label: "Een hoog bod telt zwaarder", note: "Dubbel vanaf 71 punten, tot vijf keer vanaf 101." },
    public: { label: "Open voor iedereen", note: "Staat in de lobby, en heeft altijd een klok." },
  },
};
