import type { RulesWords } from "./words.ts";

export const en: RulesWords = {
  aim: "Take tricks that hold points. The pack holds 120, so 61 wins.",
  cards: {
    title: "The cards",
    suits: "There are 40 cards, in four suits.",
    order: "From the strongest to the weakest, with their points. Mind the three: only the ace beats it.",
    points: (points) => `${points} points`,
  },
  deal: {
    title: "The trump",
    text: "Everyone gets three cards. One more is turned face up under the stock. Its suit is the briscola, the trump, and beats every other suit.",
    trump: (suit) => `${suit} are trumps`,
  },
  trick: {
    title: "A trick",
    text: "Each player in turn plays one card. Any card: you never have to follow suit. The highest trump takes the trick. With no trump in it, the highest card of the suit that was led does.",
    takes: "wins",
    higher: "Same suit: the stronger card wins.",
    offSuit: "Another suit never wins, however strong…",
    trumped: "…unless it is a trump. Even the lowest will do.",
  },
  draw: {
    title: "Draw and go on",
    text: "The winner of the trick draws first, then the others, and the winner leads again. The face-up card is drawn last. When all cards are played, count your points: 60–60 is a draw.",
  },
  tables: {
    title: "Two to six players",
    2: "One against one, for 20 tricks.",
    3: "Each for themselves, and the most points win. One two is left out, so that the cards go round.",
    4: "Two teams. Partners sit opposite and add up their points.",
    5: "Chiamata, with an auction and a secret partner. See below.",
    6: "Two teams of three, in every other seat. The four twos are left out.",
    signals: "After the first trick, partners may signal what they hold. The others see that you did, but not what.",
  },
  chiamata: {
    title: "Chiamata, for five",
    intro:
      "Eight cards each and no stock. Two play against three, but at first only one player knows who is with whom.",
    example: (card) => `Strong in one suit, but a card short? Call the ${card}: whoever holds it plays with you.`,
    steps: [
      [
        "Bid",
        "In turn, name the rank of the card that you would call for help, or pass for good. A weaker card is a higher bid: ace, three, king, down to the two. After that, bids promise more than 61 points.",
      ],
      [
        "Call",
        "The highest bidder names a card of that rank. Its suit is trumps, and whoever holds it is the secret partner. Call a card of your own and you play alone.",
      ],
      ["Play", "Eight tricks, as usual. The partner is unmasked when the called card is played."],
      [
        "Score",
        "With the promised points, the caller gets +2, the partner +1 and the others −1 each; a lone caller gets +4. With fewer, the signs are reversed. Taking all 120 doubles it.",
      ],
    ],
  },
  tips: {
    title: "Three tips",
    list: [
      "Lead a card that is worth nothing.",
      "Keep your trumps for tricks with an ace or a three in them.",
      "When your partner is sure to win the trick, add your points to it.",
    ],
  },
};
