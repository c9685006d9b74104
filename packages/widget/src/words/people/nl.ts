import type { PeopleWords } from "./en.ts";

export const nl: PeopleWords = {
  rematch: "Revanche",
  acceptRematch: "Neem de revanche aan",
  toRematch: "Naar de revanche",
  wantsRematch: (name) => `${name} wil revanche.`,
  notHere: (names) => `Niet meer aan tafel: ${names}.`,
  playBots: "Nieuw spel tegen bots",
  findOthers: "Zoek een nieuwe tafel",

  tableFull: "Alle plaatsen zijn bezet, dus je kijkt mee.",
  wereYouPlaying: "Is een van deze plaatsen van jou?",
  keyLost: "Speelde jij mee? Een plaats werkt alleen in de browser die hem innam, tot je de gegevens wist.",
  seatFreed: "Je plaats aan deze tafel is vrijgemaakt.",
  seatMoved: "Je plaats is naar een ander apparaat gegaan.",
  iAm: (name) => `Ik ben ${name}`,
  asked: (code) => `Wachten tot een andere speler je binnenlaat. Noem je nummer: ${code}.`,
  declined: "De tafel zei nee.",
  seatInUse: "Op die plaats zit nu iemand anders.",
  asksFor: (name, code) => `Iemand zegt ${name} te zijn. Vraag of ${name} nummer ${code} heeft.`,
  approve: "Laat binnen",
  decline: "Nee",
  longGone: (name) => `${name} is al een tijdje weg.`,
  handOver: "Laat een bot spelen",
  botPlays: "Een bot speelt voor je.",
  reclaim: "Ik ben terug",
};
