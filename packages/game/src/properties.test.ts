// biome-ignore-all assist/source/organizeImports: the odd variants must be there before the schemas
import { ODD_TABLES } from "../../rules/src/variants/testing.ts";
import { eventSchema, recordSchema, viewSchema } from "@briscola/protocol";
import { seatsOf, variantOf } from "@briscola/rules";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evolve, recordOf, redact, replayOf, stateAfter, verifyRecord, viewAt, viewFor } from "./index.ts";
import { TABLES, TestGame } from "./testing.ts";

const forSeeds = (numRuns, check) => fc.assert(fc.property(fc.nat(), check), { seed: 2, numRuns });

function statesOf(log) {
  const states = [stateAfter(log.slice(0, 1))];
  for (const event of log.slice(1)) states.push(evolve(states.at(-1), event));
  return states;
}

/** The cards of the running deal that a viewer has had sight of, worked out from the rules and not from any view. */
function seenBy(viewer, states) {
  const { rules, shuffles } = states.at(-1);
  const deals = states.filter((state) => state.shuffles === shuffles).map((state) => state.deal);
  return new Set(
    deals.flatMap(({ hands, stock, faceUp, trick, tricks }) => {
      const showsPartner = rules.partnersShowHands && stock.length === 0 && viewer !== null;
      const isShown = (seat) => rules.openHands || seat === viewer || (showsPartner && seat % 2 === viewer % 2);
      return [
        faceUp,
        rules.openHands && stock[0],
        ...hands.filter((_, seat) => isShown(seat)).flat(),
        ...trick.map(({ card }) => card),
        ...tricks.flatMap(({ cards }) => cards),
      ];
    }),
  );
}

/** The same game so far, with the running deal's cards exchanged, and other secrets. */
function withExchanged(log, exchange) {
  const running = log.findLast(({ type }) => type === "dealt");
  const other = "f".repeat(64);
  const dealt = {
    ...running,
    secret: other,
    hands: running.hands.map((hand) => hand.map(exchange)),
    stock: running.stock.map(exchange),
  };
  return log.map((event) => (event === running ? dealt : event.type === "created" ? { ...event, seed: other } : event));
}

/** Every byte that a viewer has been sent, or could fetch, about a log. */
function heardBy(viewer, log) {
  const states = statesOf(log);
  const now = states.at(-1);
  const asker = viewer === null ? null : `p${viewer}`;
  return JSON.stringify([
    log.map((event, index) => [redact(event, viewer, now.rules), viewFor(states[index], viewer)]),
    recordOf(log, now),
    [null, ...seatsOf(now.rules.players)].map((seat) => viewAt(log, now, { at: now.seq, seat, asker })),
  ]);
}

describe.each([...TABLES, ...ODD_TABLES])("%j", (rules) => {
  const viewers = [null, ...seatsOf(rules.players)];

  test("conserves the cards, and shares out all their points", async () => {
    const pack = [...variantOf(rules).pack].sort();
    await forSeeds(15, (seed) => {
      const { log, state } = TestGame.started(rules, seed).playUntil();
      for (const { deal } of statesOf(log).filter(({ deal }) => deal)) {
        const played = [...deal.trick.map(({ card }) => card), ...deal.tricks.flatMap(({ cards }) => cards)];
        expect([...deal.hands.flat(), ...deal.stock, ...played].sort().join()).toBe(pack.join());
      }
      expect(state.deal.points.reduce((sum, points) => sum + points)).toBe(rules.variant === "sevens" ? 160 : 120);
    });
  });

  test("replays to the live state after every event, from the stored log and from the record", async () => {
    await forSeeds(4, (seed) => {
      const game = TestGame.started(rules, seed).playUntil();
      const stored = JSON.parse(JSON.stringify(game.log));
      for (const state of game.states) expect(stateAfter(stored.slice(0, state.seq))).toEqual(state);

      const live = statesOf(game.log);
      // A record doesn't say who the host was.
      const views = (state) =>
        JSON.stringify(
          viewers.map((viewer) => ({ ...viewFor(state, viewer), hosting: undefined, hostSeat: undefined })),
        );
      expect(replayOf(game.record, "test").map(({ state }) => views(state))).toEqual(live.map(views));
      expect(verifyRecord(game.record).value.fairness).toEqual({ verdict: "fair", deals: game.state.shuffles });
    });
  });

  test("replays a running deal's record to just what spectators saw", async () => {
    await forSeeds(20, (seed) => {
      const game = TestGame.started(rules, seed).playUntil(({ move }) => move === seed % 50);
      const watched = (state) => JSON.stringify(viewFor(state, null));
      const replayed = replayOf(game.record, "test");
      expect(replayed.map(({ state }) => watched(state))).toEqual(statesOf(game.log).map(watched));
      expect(replayed.at(-1).isRunning).toBe(game.state.status === "playing");
    });
  });

  test("sends a viewer the same bytes however the cards that they can't see are exchanged", async () => {
    let exchanges = 0;
    await forSeeds(12, async (seed) => {
      const { log, state } = TestGame.started(rules, seed).playUntil(({ move }) => move === seed % 36);
      expect(state.status).toBe("playing");
      for (const viewer of viewers) {
        const seen = seenBy(viewer, statesOf(log));
        const unseen = variantOf(rules).pack.filter((card) => !seen.has(card));
        const [shuffled] = await fc.sample(fc.shuffledSubarray(unseen, { minLength: unseen.length }), {
          seed,
          numRuns: 1,
        });
        const other = withExchanged(log, (card) => shuffled[unseen.indexOf(card)] ?? card);
        exchanges += shuffled.filter((card, index) => card !== unseen[index]).length;
        expect(heardBy(viewer, other)).toBe(heardBy(viewer, log));
      }
    });
    expect(exchanges).toBeGreaterThan(100);
  });

  test("sends only what the published schemas describe", () => {
    const game = TestGame.started({ ...rules, clock: 30 }).playUntil();
    for (const [index, state] of statesOf(game.log).entries()) {
      const [view, event] = [viewFor(state, 0), redact(game.log[index], 0, rules)];
      expect(viewSchema.parse(view)).toEqual(view);
      expect(eventSchema.parse(event)).toEqual(event);
    }
    expect(recordSchema.parse(game.record)).toEqual(game.record);
  });
});

test("moving the called card between two hands changes nothing for the other seats or a spectator", async () => {
  let moved = 0;
  await forSeeds(40, (seed) => {
    const game = TestGame.started({ players: 5 }, seed).playUntil(({ deal }) => deal.tricks.length > seed % 4);
    const { hands, auction } = game.state.deal;
    if (!hands[auction.partner].includes(auction.called)) return;
    const holder = (auction.partner + 1 + (seed % 4)) % 5;
    const swap = { [auction.called]: hands[holder][0], [hands[holder][0]]: auction.called };
    const other = withExchanged(game.log, (card) => swap[card] ?? card);
    expect(stateAfter(other).deal.auction.partner).toBe(holder);
    for (const viewer of [null, ...seatsOf(5)]) {
      const isInvolved = viewer === holder || viewer === auction.partner;
      expect(heardBy(viewer, other) === heardBy(viewer, game.log)).toBe(!isInvolved);
    }
    moved++;
  });
  expect(moved).toBeGreaterThan(15);
});
