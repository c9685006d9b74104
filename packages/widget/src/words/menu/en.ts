export const en = {
  settings: "Settings",
  invite: "Link to this table",
  finishedDeals: "Replay the game so far",
  resign: "Resign",
  leave: "Leave the game",
  resignWarning: "You lose the game at once.",
  leaveWarning: "A bot takes your seat, and you can’t come back to it.",
  stay: "Keep playing",

  language: "Language",
  deck: "Cards",
  decks: { italian: "Italian", french: "French" },
  theme: "Colours",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  pace: "Pace",
  paces: { relaxed: "Relaxed", normal: "Normal", fast: "Fast", instant: "Instant" },
  switches: {
    sound: "Sounds",
    talk: "Show what others say",
    points: "Show the points so far",
    indices: "Ranks in the corners",
    values: "Points on my cards",
  },

  signals: "Signal what you hold",
  signalsNote: "Only your side sees which signal it is. You may bluff.",
  signalsLater: "Signals are allowed once the first trick is over.",
  signalsMade: "Signals in this deal",
  tableWords: "Tell your side, aloud",
  courtesies: "To everyone",
  gestures: {
    ace: "pressed lips",
    three: "mouth aside",
    re: "eyes up",
    cavallo: "tip of the tongue",
    fante: "a shrug",
    "low-trump": "rubbed fingers",
    "no-trumps": "eyes shut",
    carichi: "puffed cheeks",
  },
};

export type MenuWords = typeof en;
