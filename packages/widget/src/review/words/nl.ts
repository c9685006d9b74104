import type { ReviewWords } from "./en.ts";

export const nl: ReviewWords = {
  offer: "Zie wie wanneer voorstond, welke kaarten fout waren en hoeveel geluk erbij kwam.",
  start: "Analyseer deze partij",
  working: "Elke kaart wordt gewogen, op je eigen apparaat…",
  ready: "De analyse is klaar.",
  failed: "De analyse kon niet starten. Controleer je verbinding, of open de replay op zijn eigen pagina.",
  running: "Deze ronde kun je analyseren zodra hij voorbij is.",
  noCards: "In deze ronde is geen kaart gespeeld.",
  chance: "Kans om te winnen",
  ownChance: (name) => `Kans om te winnen, voor zover ${name} kon weten`,
  oneSeat:
    "Vanaf de plaats van een speler worden alleen de kaarten beoordeeld die de speler kon zien. Leg alle kaarten open om iedereen te analyseren. Elk percentage is een winstkans, of een verschil daarin.",
  method:
    "De grafiek ziet alle kaarten. Elke kaart wordt alleen beoordeeld op wat de speler kon weten, en heet pas een fout als het verlies groot en zeker is. Elk percentage is een winstkans, of een verschil daarin.",

  stepHint: "Ga naar een kaart om te zien wat er nog meer kon.",
  choice: (name) => `Wat ${name} van elke kaart kon verwachten`,
  played: "gespeeld",
  best: "beste",
  retry: "Opnieuw",
  onlyCard: "De enige kaart die over was.",
  bestCard: "De beste kaart.",
  asGood: "Zo goed als elke andere.",
  perhaps: (card, cost) => `Prima. ${card} is misschien ${cost} beter.`,
  mistake: "Fout",
  better: (card, cost) => `${card} was ${cost} beter.`,
  mistakes: (count) => (count === 0 ? "Geen echte fouten" : count === 1 ? "1 fout" : `${count} fouten`),
  inTrick: (trick, name) => `Slag ${trick} · ${name}`,
  instead: (card) => `Beter: ${card}`,

  luck: {
    title: "Geluk of kunde?",
    hidden: "Hiervoor tellen alle kaarten mee. Leg ze open, of ga naar het einde van de ronde.",
    cards: "Kaarten",
    play: "Spel",
    causes: {
      play: (names) => `Beter spel bracht ${names} de winst.`,
      both: (names) => `Goede kaarten en beter spel brachten ${names} de winst.`,
      cards: (names) => `De kaarten brachten ${names} de winst.`,
      despite: (names) => `De kaarten brachten ${names} de winst, ondanks zwakker spel.`,
    },
  },
  practice: {
    playingAs: (name) => `Je speelt verder als ${name}, tegen bots.`,
    back: "Terug naar de replay",
    restart: "Opnieuw beginnen",
    hint: "Hint",
    again: "Nog een keer",
    really: (outcome) => `In de echte partij: ${outcome}`,
  },
};
