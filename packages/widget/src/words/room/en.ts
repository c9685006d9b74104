export const en = {
  tableFor: (players: number): string => (players === 5 ? "Chiamata for 5" : `Briscola for ${players}`),
  seats: "Seats",
  seat: (seat: number): string => `Seat ${seat}`,
  free: "Free seat",
  held: "On the way",
  tapSeat: "Tap a seat to add a bot or to move someone.",
  name: "Your name",
  sit: "Sit down",
  sitHere: "Sit here",
  rename: "Change name",
  standUp: "Leave this seat",
  addBot: "Add a bot",
  swapWith: "Change places with",
  remove: "Free this seat",
  options: "Options",
  done: "Done",
  fill: "Fill up with bots",
  start: "Deal the cards",
  waitingFor: (free: number): string =>
    free === 1 ? "Waiting for 1 more player…" : `Waiting for ${free} more players…`,
  waitingForHost: "Waiting for the host to deal…",
  full: "All seats are taken. You can stay and watch.",

  invite: "Invite with this link",
  copy: "Copy",
  copied: "Copied",
  share: "Share",
  qr: "QR code",
  scan: "Point a phone’s camera here to come to this table.",
};

export type RoomWords = typeof en;
