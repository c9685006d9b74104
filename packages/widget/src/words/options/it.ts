import type { OptionWords } from "./en.ts";

export const it: OptionWords = {
  players: "Giocatori",
  sizes: {
    2: "Uno contro uno.",
    3: "Ognuno per sé.",
    4: "Due contro due. I compagni siedono di fronte.",
    5: "Chiamata: un’asta e un socio segreto.",
    6: "Tre contro tre, a posti alternati.",
  },
  length: "Durata",
  wins: (wins) => (wins === 1 ? "Una smazzata" : `A ${wins} vittorie`),
  deals: (deals) => (deals === 1 ? "Una smazzata" : `${deals} smazzate`),
  auction: "Asta",
  auctions: { rank: "A carte", points: "A punti" },
  clock: "Tempo",
  noClock: "Senza limite",
  perMove: (seconds) => (seconds % 60 ? `${seconds} s a mossa` : `${seconds / 60} min a mossa`),
  switches: {
    openHands: { label: "Briscola scoperta", note: "Le due mani e la prossima carta del mazzo sono in vista." },
    partnersShowHands: { label: "I compagni si mostrano le carte", note: "Quando il mazzo è finito." },
    multipliers: {
      label: "Le offerte alte valgono di più",
      note: "Il doppio da 71 punti, fino a cinque volte da 101.",
    },
    public: { label: "Aperto a tutti", note: "Compare tra i tavoli pubblici, sempre a tempo." },
  },
};
