/**
 * The card play of one deal, changed in place. `@briscola/rules` copies the deal at every move, which is too slow
 * for search; a property test holds this class to it.
 */
import { type Deal, playsOf, type Seat, SUITS } from "@briscola/rules";
import { beats, type Code, codeOf, points, strength, suit } from "./codes.ts";

/** What Chiamata's auction settled. */
export interface Contract {
  readonly caller: Seat;
  readonly partner: Seat;
  readonly called: Code;
  readonly target: number;
}

/** The cards played so far, as a list from the latest back, which copies of a position share. */
export interface Played {
  readonly seat: Seat;
  readonly code: Code;
  readonly before: Played | null;
}

export class Position {
  readonly players: number;
  readonly trump: number;
  readonly faceUp: Code;
  contract: Contract | null;
  hands: Code[][] = [];
  /** Drawn from the end, so the face-up card comes first. */
  stock: Code[] = [];
  points: number[] = [];
  /** By suit, a bit for each strength that has yet to be played. */
  unplayed: number[] = [0, 0, 0, 0];
  played: Played | null = null;
  turn: Seat = 0;
  /** The trick so far: how many cards, their points, and the card and seat that take it as it stands. */
  inTrick = 0;
  trickPoints = 0;
  best: Code = 0;
  taker: Seat = 0;

  constructor(players: number, trump: number, faceUp: Code, contract: Contract | null) {
    this.players = players;
    this.trump = trump;
    this.faceUp = faceUp;
    this.contract = contract;
  }

  /** The position of a deal whose trumps are known. */
  static of(deal: Deal): Position {
    const trump = SUITS.indexOf(deal.trump ?? "d");
    const position = new Position(deal.rules.players, trump, deal.faceUp ? codeOf(deal.faceUp) : 0, contractOf(deal));
    position.hands = deal.hands.map((hand) => hand.map(codeOf));
    position.stock = deal.stock.map(codeOf).reverse();
    position.points = [...deal.points];
    position.turn = deal.trick[0]?.seat ?? deal.turn ?? 0;
    for (const { seat, card } of deal.trick) position.handOf(seat).push(codeOf(card));
    for (const code of [...position.hands.flat(), ...position.stock]) position.flip(code);
    for (const { seat, card } of deal.tricks.flatMap(playsOf)) {
      position.played = { seat, code: codeOf(card), before: position.played };
    }
    for (const { card } of deal.trick) position.play(codeOf(card));
    return position;
  }

  /** A two-player deal from a shuffled pack, whose first card is turned face up. Seat 0 leads. */
  static opening(pack: Code[]): Position {
    const faceUp = pack[0] as Code;
    const position = new Position(2, suit(faceUp), faceUp, null);
    position.hands = [pack.splice(-3), pack.splice(-3)];
    position.stock = pack;
    position.points = [0, 0];
    position.unplayed.fill(0b11111_11111);
    return position;
  }

  get isOver(): boolean {
    return this.hand.length === 0;
  }

  /** The hand of the seat whose turn it is. */
  get hand(): Code[] {
    return this.handOf(this.turn);
  }

  handOf(seat: Seat): Code[] {
    return this.hands[seat] as Code[];
  }

  isUnplayed(code: Code): boolean {
    return (((this.unplayed[suit(code)] ?? 0) >> strength(code)) & 1) === 1;
  }

  /** The unplayed cards of a suit, as bits, less those that the mover holds or sees under the stock. */
  outstanding(ofSuit: number): number {
    let bits = this.unplayed[ofSuit] ?? 0;
    for (const code of this.hand) if (suit(code) === ofSuit) bits &= ~(1 << strength(code));
    return this.stock.length > 0 && ofSuit === this.trump ? bits & ~(1 << strength(this.faceUp)) : bits;
  }

  clone(): Position {
    const copy = new Position(this.players, this.trump, this.faceUp, this.contract);
    copy.hands = this.hands.map((hand) => hand.slice());
    copy.stock = this.stock.slice();
    copy.points = this.points.slice();
    copy.unplayed = this.unplayed.slice();
    copy.played = this.played;
    copy.turn = this.turn;
    copy.inTrick = this.inTrick;
    copy.trickPoints = this.trickPoints;
    copy.best = this.best;
    copy.taker = this.taker;
    return copy;
  }

  /** A copy in which a card of `hand` has been played. */
  after(code: Code): Position {
    const copy = this.clone();
    copy.play(code);
    return copy;
  }

  /** Plays a card of `hand`. */
  play(code: Code): void {
    const { hand } = this;
    const slot = hand.indexOf(code);
    const last = hand.pop() as Code;
    if (last !== code) hand[slot] = last;
    this.flip(code);
    this.played = { seat: this.turn, code, before: this.played };
    if (this.inTrick === 0 || beats(code, this.best, this.trump)) {
      this.best = code;
      this.taker = this.turn;
    }
    this.trickPoints += points(code);
    this.turn = (this.turn + 1) % this.players;
    if (++this.inTrick === this.players) this.collect();
  }

  private flip(code: Code): void {
    this.unplayed[suit(code)] = (this.unplayed[suit(code)] ?? 0) ^ (1 << strength(code));
  }

  private collect(): void {
    const { taker, players, stock } = this;
    this.points[taker] = (this.points[taker] ?? 0) + this.trickPoints;
    this.inTrick = 0;
    this.trickPoints = 0;
    this.turn = taker;
    if (stock.length === 0) return;
    for (let step = 0; step < players; step++) this.handOf((taker + step) % players).push(stock.pop() as Code);
  }
}

function contractOf({ auction }: Deal): Contract | null {
  if (!auction?.bid || !auction.called || auction.partner === null) return null;
  const { seat: caller, points: target } = auction.bid;
  return { caller, partner: auction.partner, called: codeOf(auction.called), target };
}
