export const en = {
  rematch: "Rematch",
  acceptRematch: "Accept the rematch",
  toRematch: "Go to the rematch",
  wantsRematch: (name: string): string => `${name} wants a rematch.`,
  notHere: (names: string): string => `Not here any more: ${names}.`,
  playBots: "New game against bots",
  findOthers: "Find a new table",

  tableFull: "All seats are taken, so you are watching.",
  wereYouPlaying: "Is one of these seats yours?",
  keyLost: "Were you playing? Only the browser that took a seat can play it, and not once its data is cleared.",
  seatFreed: "Your seat at this table was freed.",
  seatMoved: "Your seat has gone to another device.",
  iAm: (name: string): string => `I’m ${name}`,
  asked: (code: number): string => `Waiting for another player to let you in. Tell them your number: ${code}.`,
  declined: "The table said no.",
  seatInUse: "Someone else is in that seat now.",
  asksFor: (name: string, code: number): string =>
    `Someone says they are ${name}. Ask ${name} if their number is ${code}.`,
  approve: "Let them in",
  decline: "No",
  longGone: (name: string): string => `${name} has been away for a while.`,
  handOver: "Let a bot play",
  botPlays: "A bot is playing for you.",
  reclaim: "I’m back",
};

export type PeopleWords = typeof en;
