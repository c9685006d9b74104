import { eventOf, viewFor } from "@briscola/game";
import { applyMove, layOut, legalMoves, PACK, seatsOf, startDeal, TABLE_SIZES, variantOf } from "@briscola/rules";
import { replayIn } from "@briscola/words/all/replay";
import { expect, test, vi } from "vitest";
import { practiceFrom } from "../review/practice-game.ts";
import { dealOutcome, gameOutcome } from "./outcome.ts";
import { stopAt, stopsOf, strideFrom, viewOf } from "./timeline.ts";

const { en } = replayIn;

/** One deal of a fixed pack. In Chiamata the first to speak bids, unless `allPass`. */
function dealt(rules, { allPass = false } = {}) {
  const { pack } = variantOf(rules);
  const layout = layOut(
    pack.map((_, place) => pack[(place * 7 + 3) % pack.length]),
    rules.players,
    0,
  );
  const events = [{ type: "dealt", ...layout }];
  for (let deal = startDeal(rules, layout); deal.turn !== null; ) {
    const legal = legalMoves(deal, deal.turn);
    const move = deal.phase === "auction" && (allPass || deal.auction.bid) ? legal.at(-1) : legal[0];
    events.push(eventOf(move, deal.turn));
    deal = applyMove(deal, deal.turn, move);
  }
  return events;
}

const stopsFor = (rules, events) =>
  stopsOf({ format: "briscola/1", events: [{ type: "created", rules }, ...events] }, "");
const cardsIn = (view) => new Set(PACK.filter((card) => JSON.stringify(view).includes(`"${card}"`)));
const plain = ({ headline, score }) => `${headline} ${score}`.replace(/[\u2068\u2069]/g, "").trim();

test.each(TABLE_SIZES)("with %i, a seat sees exactly the cards and the partner that it saw live", (players) => {
  for (const stop of stopsFor({ players }, dealt({ players }))) {
    for (const seat of seatsOf(players)) {
      const [replayed, live] = [viewOf(stop, seat), viewFor(stop.state, seat)];
      expect([cardsIn(replayed), replayed.deal.partner]).toEqual([cardsIn(live.deal), live.deal.partner]);
    }
    expect(viewOf(stop, null).deal.open).toEqual(stop.deal.hands);
  }
});

test("a running deal shows no hand from any seat, since its hidden cards are made up", () => {
  const [{ dealer, stock }, ...moves] = dealt({ players: 2 });
  const stop = stopsFor({ players: 2 }, [{ type: "dealt", dealer, faceUp: stock.at(-1) }, ...moves.slice(0, 3)]).at(-1);
  const known = new Set([stock.at(-1), ...moves.slice(0, 3).map(({ card }) => card)]);
  for (const seat of [null, 0, 1]) expect(cardsIn(viewOf(stop, seat))).toEqual(known);
});

test("strides land on tricks, the call and deals, and stop at the ends", () => {
  const rules = { players: 5 };
  const stops = stopsFor(rules, [...dealt(rules, { allPass: true }), ...dealt(rules)]);
  const from = (index, stride, direction) => strideFrom(stops, stops[index], stride, direction).index;
  expect([from(0, "trick", 1), from(6, "trick", 1), from(12, "trick", 1), from(19, "trick", -1)]).toEqual([
    6, 12, 17, 17,
  ]);
  expect([from(2, "deal", 1), from(6, "deal", 1), from(30, "deal", -1), from(6, "deal", -1)]).toEqual([6, 52, 6, 0]);
  expect([from(0, "card", -1), from(52, "card", 1)]).toEqual([0, 52]);
  expect([stopAt(stops, 0).index, stopAt(stops, 5).index, stopAt(stops, 999).index]).toEqual([0, 3, 52]);
});

test("games that the cards didn't decide say so", () => {
  const opening = dealt({ players: 2 }).slice(0, 4);
  const endedBy = (event) => plain(gameOutcome(stopsFor({ players: 2 }, [...opening, event]).at(-1), en, "en"));
  expect(endedBy({ type: "resigned", seat: 0 })).toBe("Player 2 wins by resignation");
  expect(endedBy({ type: "abandoned" })).toBe("The game was abandoned");
  const passed = stopsFor({ players: 5 }, dealt({ players: 5 }, { allPass: true })).at(-1);
  expect([plain(dealOutcome(passed, en, "en")), gameOutcome(passed, en, "en")]).toEqual(["Everyone passed", null]);
});

/** The frames of a practice game in which everyone makes the last legal move, once it has stopped. */
async function practise({ state }, seat) {
  vi.useFakeTimers();
  const frames = [];
  const connect = practiceFrom(state, seat, async () => (view) => view.legal.at(-1));
  const game = connect({ onFrame: (frame) => frames.push(frame) });
  for (await vi.runAllTimersAsync(); frames.at(-1).view.legal[0]; await vi.runAllTimersAsync()) {
    await game.send(frames.at(-1).view.legal.at(-1));
  }
  vi.useRealTimers();
  return frames;
}

test("practice ends with its deal, even in a longer game or when everyone passes", async () => {
  const match = stopsFor({ players: 2, wins: 3 }, dealt({ players: 2 }));
  expect((await practise(match.at(-4), 0)).at(-1).view.status).toBe("finished");
  const auction = stopsFor({ players: 5 }, dealt({ players: 5 }, { allPass: true }));
  expect((await practise(auction[0], 3)).at(-1).view.result.winners).toEqual([]);
});

test("practice leaves the seat to the viewer, in an imported game and after its player has timed out", async () => {
  const [{ state }] = stopsFor({ players: 2, clock: 10 }, dealt({ players: 2 }));
  const seats = state.seats.map((seat) => ({ ...seat, timeouts: 2, standIn: "timeout" }));
  const frames = await practise({ state: { ...state, seats, imported: true } }, 0);
  expect(frames.filter(({ view }) => view.legal[0])).toHaveLength(20);
});
