import type { AuctionWords } from "./en.ts";

export const nl: AuctionWords = {
  auction: "Het bieden",
  auctionIdea: "De hoogste bieder vraagt een kaart. Die kleur is troef, en wie de kaart heeft is de geheime maat.",
  noBid: "Nog geen bod.",
  leads: (name, rank, points) => `${name} leidt met ${rank ? `de ${rank}, voor ` : ""}${points} punten.`,
  choosing: (name) => `${name} bood het hoogst en vraagt nu een kaart.`,
  bidRank: "Welke kaart vraag je, om 61 punten te halen? Zwakker is een hoger bod.",
  bidTwo: "Alleen de Twee is nog te vragen. Hoeveel van de 120 punten haal je?",
  bidPoints: "Hoeveel van de 120 punten haal je, met een geheime maat?",
  bid: (bid) => `Bied ${bid}`,
  pass: "Pas",
  more: "Meer punten",
  fewer: "Minder punten",
  stronger: "Sterkere kaart",
  weaker: "Zwakkere kaart",
  callHow: "Vraag een kaart. Die kleur is troef, en wie de kaart heeft is je geheime maat.",
  callOwn: "Deze kaart heb je zelf: je speelt dan alleen tegen vier.",
  call: (card) => `Vraag ${card}`,
  yours: "van jou",
  hint: "Tip",
};
