export const en = {
  offer: "See who was winning when, which cards were mistakes, and how much of it was luck.",
  start: "Review this game",
  working: "Weighing every card, on your own device…",
  ready: "The review is ready.",
  failed: "The review could not be run. Check your connection, or open this replay on its own page.",
  running: "This deal can be reviewed once it is over.",
  noCards: "No card was played in this deal.",
  chance: "Chance of winning",
  ownChance: (name: string): string => `Chance of winning, as ${name} could tell`,
  oneSeat:
    "From a player’s seat, only the cards that they could see are judged. Open all hands to review everyone. Every percentage is a chance of winning, or a change in it.",
  method:
    "The chart sees every hand. Each card is judged only on what its player could know, and is called a mistake only when the loss is large and beyond doubt. Every percentage is a chance of winning, or a change in it.",

  stepHint: "Step to a card to see what else could have been played.",
  choice: (name: string): string => `What ${name} could expect of each card`,
  played: "played",
  best: "best",
  retry: "Retry",
  onlyCard: "The only card left.",
  bestCard: "The best card.",
  asGood: "As good as any.",
  perhaps: (card: string, cost: string): string => `Fine. The ${card} may be ${cost} better.`,
  mistake: "Mistake",
  better: (card: string, cost: string): string => `The ${card} was ${cost} better.`,
  mistakes: (count: number): string =>
    count === 0 ? "No real mistakes" : count === 1 ? "1 mistake" : `${count} mistakes`,
  inTrick: (trick: number, name: string): string => `Trick ${trick} · ${name}`,
  instead: (card: string): string => `Better: ${card}`,

  luck: {
    title: "Luck or skill?",
    hidden: "This draws on every hand. Open all hands, or go to the end of the deal.",
    cards: "Cards",
    play: "Play",
    causes: {
      play: (names: string): string => `Better play won it for ${names}.`,
      both: (names: string): string => `Good cards and better play won it for ${names}.`,
      cards: (names: string): string => `The cards won it for ${names}.`,
      despite: (names: string): string => `The cards won it for ${names}, despite the weaker play.`,
    },
  },
  practice: {
    playingAs: (name: string): string => `You play on as ${name}, against bots.`,
    back: "Back to the replay",
    restart: "Start over",
    hint: "Hint",
    again: "Try again",
    really: (outcome: string): string => `In the real game: ${outcome}`,
  },
};

export type ReviewWords = typeof en;
