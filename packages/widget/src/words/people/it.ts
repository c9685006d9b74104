import type { PeopleWords } from "./en.ts";

export const it: PeopleWords = {
  rematch: "Rivincita",
  acceptRematch: "Accetta la rivincita",
  toRematch: "Vai alla rivincita",
  wantsRematch: (name) => `${name} chiede la rivincita.`,
  notHere: (names) => `Non più al tavolo: ${names}.`,
  playBots: "Nuova partita contro i bot",
  findOthers: "Cerca un altro tavolo",

  tableFull: "I posti sono tutti occupati: stai guardando.",
  wereYouPlaying: "Uno di questi posti è tuo?",
  keyLost: "Stavi giocando? Un posto funziona solo nel browser che l’ha preso, finché non ne cancelli i dati.",
  seatFreed: "Il tuo posto a questo tavolo è stato liberato.",
  seatMoved: "Il tuo posto è passato a un altro dispositivo.",
  iAm: (name) => `Sono ${name}`,
  asked: (code) => `Aspetta che un altro giocatore ti faccia entrare. Digli il tuo numero: ${code}.`,
  declined: "Il tavolo ha detto di no.",
  seatInUse: "Ora in quel posto c’è qualcun altro.",
  asksFor: (name, code) => `Qualcuno dice di essere ${name}. Chiedi a ${name} se ha il numero ${code}.`,
  approve: "Fai entrare",
  decline: "No",
  longGone: (name) => `${name} manca da un po’.`,
  handOver: "Fai giocare un bot",
  botPlays: "Un bot sta giocando per te.",
  reclaim: "Eccomi",
};
