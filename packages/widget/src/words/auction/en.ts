export const en = {
  auction: "The auction",
  auctionIdea: "The highest bidder calls a card. Its suit is trumps, and whoever holds it is their secret partner.",
  noBid: "No bids yet.",
  leads: (name: string, rank: string | null, points: number): string =>
    `${name} leads with ${rank ? `the ${rank}, for ` : ""}${points} points.`,
  choosing: (name: string): string => `${name} won the auction and is calling a card.`,
  bidRank: "Which card would you call, to take 61 points? Weaker outbids stronger.",
  bidTwo: "Only the Two is left to call. How many of the 120 points will you take?",
  bidPoints: "How many of the 120 points will you take, with a secret partner?",
  bid: (bid: string): string => `Bid ${bid}`,
  pass: "Pass",
  more: "More points",
  fewer: "Fewer points",
  stronger: "Stronger card",
  weaker: "Weaker card",
  callHow: "Call a card. Its suit is trumps, and whoever holds it is your secret partner.",
  callOwn: "You hold this card yourself: you would play alone against four.",
  call: (card: string): string => `Call the ${card}`,
  yours: "yours",
  hint: "Hint",
};

export type AuctionWords = typeof en;
