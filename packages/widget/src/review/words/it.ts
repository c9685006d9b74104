import type { ReviewWords } from "./en.ts";

export const it: ReviewWords = {
  offer: "Scopri chi era in vantaggio, quali carte sono state errori e quanto ha contato la fortuna.",
  start: "Analizza la partita",
  working: "Valuto ogni carta, sul tuo dispositivo…",
  ready: "L’analisi è pronta.",
  failed: "L’analisi non è partita. Controlla la connessione, o apri il replay nella sua pagina.",
  running: "Questa smazzata si potrà analizzare quando sarà finita.",
  noCards: "In questa smazzata non è stata giocata nessuna carta.",
  chance: "Probabilità di vincere",
  ownChance: (name) => `Probabilità di vincere, per quanto ne sapeva ${name}`,
  oneSeat:
    "Dal posto di un giocatore sono giudicate solo le carte che poteva vedere. Scopri tutte le mani per analizzare tutti. Ogni percentuale è una probabilità di vincere, o la sua variazione.",
  method:
    "Il grafico vede tutte le mani. Ogni carta è giudicata solo su ciò che il giocatore poteva sapere, ed è un errore solo se la perdita è grande e certa. Ogni percentuale è una probabilità di vincere, o la sua variazione.",

  stepHint: "Vai su una carta per vedere cos’altro si poteva giocare.",
  choice: (name) => `Cosa poteva aspettarsi ${name} da ogni carta`,
  played: "giocata",
  best: "migliore",
  retry: "Riprova",
  onlyCard: "L’unica carta rimasta.",
  bestCard: "La carta migliore.",
  asGood: "Vale quanto le altre.",
  perhaps: (card, cost) => `Va bene. Forse meglio: ${card} (+${cost}).`,
  mistake: "Errore",
  better: (card, cost) => `Meglio: ${card} (+${cost}).`,
  mistakes: (count) => (count === 0 ? "Nessun vero errore" : count === 1 ? "1 errore" : `${count} errori`),
  inTrick: (trick, name) => `Presa ${trick} · ${name}`,
  instead: (card) => `Meglio: ${card}`,

  luck: {
    title: "Fortuna o bravura?",
    hidden: "Dipende da tutte le mani. Scoprile tutte, o vai alla fine della smazzata.",
    cards: "Carte",
    play: "Gioco",
    causes: {
      play: (names) => `Vittoria di ${names} grazie al gioco migliore.`,
      both: (names) => `Vittoria di ${names} grazie alle carte e al gioco migliore.`,
      cards: (names) => `Vittoria di ${names} grazie alle carte.`,
      despite: (names) => `Vittoria di ${names} grazie alle carte, nonostante un gioco peggiore.`,
    },
  },
  practice: {
    playingAs: (name) => `Giochi al posto di ${name}, contro i bot.`,
    back: "Torna al replay",
    restart: "Ricomincia",
    hint: "Suggerimento",
    again: "Riprova",
    really: (outcome) => `Nella partita vera: ${outcome}`,
  },
};
