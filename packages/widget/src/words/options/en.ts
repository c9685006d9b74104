export const en = {
  players: "Players",
  sizes: {
    2: "One against one.",
    3: "Each plays alone.",
    4: "Two against two. Partners sit opposite.",
    5: "Chiamata: an auction, and a secret partner.",
    6: "Three against three, in alternate seats.",
  },
  length: "Length",
  wins: (wins: number): string => (wins === 1 ? "One deal" : `First to ${wins} wins`),
  deals: (deals: number): string => (deals === 1 ? "One deal" : `${deals} deals`),
  auction: "Auction",
  auctions: { rank: "Bid a card", points: "Bid points" },
  clock: "Clock",
  noClock: "No clock",
  perMove: (seconds: number): string => (seconds % 60 ? `${seconds} s a move` : `${seconds / 60} min a move`),
  switches: {
    openHands: { label: "Open hands", note: "Both hands and the next card to be drawn lie face up." },
    partnersShowHands: { label: "Partners show hands", note: "Once the last card has been drawn." },
    multipliers: { label: "High bids count more", note: "Double from 71 points, up to five times from 101." },
    public: { label: "Open to anyone", note: "Listed in the lobby, and always with a clock." },
  },
};

export type OptionWords = typeof en;
