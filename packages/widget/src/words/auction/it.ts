import type { AuctionWords } from "./en.ts";

export const it: AuctionWords = {
  auction: "L’asta",
  auctionIdea: "Chi offre di più chiama una carta. Il suo seme è briscola, e chi la possiede è il socio segreto.",
  noBid: "Ancora nessuna offerta.",
  leads: (name, rank, points) => `In testa ${name}: ${rank ? `${rank}, per fare ` : ""}${points} punti.`,
  choosing: (name) => `${name} ha vinto l’asta e sta chiamando una carta.`,
  bidRank: "Che carta chiameresti, per fare 61 punti? La più debole vince l’asta.",
  bidTwo: "Resta da chiamare solo il Due. Quanti dei 120 punti farai?",
  bidPoints: "Quanti dei 120 punti farai, con un socio segreto?",
  bid: (bid) => `Offri ${bid}`,
  pass: "Passo",
  more: "Più punti",
  fewer: "Meno punti",
  stronger: "Carta più forte",
  weaker: "Carta più debole",
  callHow: "Chiama una carta. Il suo seme è briscola, e chi la possiede è il tuo socio segreto.",
  callOwn: "Questa carta è tua: giocheresti senza socio contro quattro.",
  call: (card) => `Chiama: ${card}`,
  yours: "tua",
  hint: "Consiglio",
};
