/**
 * A user's program, written against the packages of release 1.0. It must compile and run against every later one, so
 * never edit it. It uses every export, and pins nothing that may grow. SERVER names a running server.
 */
import * as bots from "@briscola/bots";
import * as client from "@briscola/client";
import * as game from "@briscola/game";
import * as protocol from "@briscola/protocol";
import * as terms from "@briscola/protocol/terms";
import * as rules from "@briscola/rules";
import type * as widget from "@briscola/widget";

declare const process: { env: { SERVER: string } };

/** Objects may have gained fields. Arrays and plain values must be the same. */
function fits(actual: unknown, expected: unknown): boolean {
  if (typeof expected !== "object" || !expected || typeof actual !== "object" || !actual) return actual === expected;
  if (Array.isArray(expected) && (actual as unknown[]).length !== expected.length) return false;
  return Object.entries(expected).every(([key, value]) => fits(Reflect.get(actual, key), value));
}

function check(actual: unknown, expected: unknown): void {
  if (!fits(actual, expected)) throw new Error(`Expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`);
}

function unwrap<T>(result: protocol.Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(result.error.message);
}

function useCards(): void {
  const cards: rules.Card[] = ["Ad", "3c", "Ks", "2b"];
  const ranks: rules.Rank[] = cards.map(rules.rankOf);
  const suits: rules.Suit[] = cards.map(rules.suitOf);
  check([ranks.join(""), suits], ["A3K2", rules.SUITS]);
  check([rules.RANKS.join(""), rules.RANKS_HIGH_TO_LOW.join("")], ["A234567JQK", "A3KQJ76542"]);
  check(cards.map(rules.pointsOf), [11, 10, 4, 0]);
  check(cards.map(rules.strengthOf), [9, 8, 7, 0]);
  check([rules.PACK, cards].map(rules.pointsIn), [rules.PACK_POINTS, 25]);
  check([rules.beats("2d", "Ac", "d"), rules.beats("Ks", "3s", null)], [true, false]);
  check([rules.LOWEST_BID, 81, 120].map(rules.multiplierOf), [1, 3, 5]);

  const sizes: readonly rules.Players[] = rules.TABLE_SIZES;
  check(sizes.map(rules.handSizeFor), [3, 3, 3, 8, 3]);
  check(sizes.map(rules.packFor), [{ length: 40 }, { length: 39 }, { length: 40 }, { length: 40 }, { length: 36 }]);
  check([rules.packFor(2).reverse()[0], rules.packFor(2)[0]], ["Kb", "Ad"]);
  check(sizes.filter(rules.hasTeams), [4, 6]);
  const side: rules.Seat[] = rules.sideOf(1, 4);
  check([side, rules.sideOf(1, 5), rules.pointsOfSide([10, 20, 30, 60], side)], [[1, 3], [1], 80]);
  check([rules.seatsOf(3), rules.seatAfter(2, 3), rules.seatAfter(2, 4, 3)], [[0, 1, 2], 0, 1]);

  const trick: rules.Trick = { leader: 2, cards, winner: 0 };
  const plays: rules.Play[] = [trick].flatMap(rules.playsOf);
  check(rules.winningPlay(plays, "s"), { seat: 0, card: "Ks" });
}

function useDeals(): void {
  const options: rules.DealRules = { players: 2, openHands: false };
  const layout: rules.Layout = rules.layOut(rules.packFor(2), 2, 1);
  let deal: rules.Deal = rules.startDeal(options, layout);
  const fault: rules.Fault | null = rules.faultOf(deal, 1, { type: "play", card: "4d" });
  check(fault, { reason: "not-your-turn", turn: 0 });
  const common: rules.CommonSight = rules.commonSightOf(deal);
  const own: rules.OwnSight = rules.ownSightOf(deal, 1);
  const sight: rules.Sight = { ...common, ...own };
  check(sight, { stock: 34, faceUp: "Kb", hand: ["4d", "5d", "6d"] });
  check([rules.sightOf(deal, 1), rules.handOf(deal, 1)], [sight, own.hand]);
  while (deal.turn !== null) deal = rules.applyMove(deal, deal.turn, rules.legalMoves(deal, deal.turn)[0]);
  const outcome: rules.Outcome | null = rules.outcomeOf(deal);
  check([deal.points, outcome], [[67, 53], { winners: [0], scores: [1, 0], scored: true }]);

  const five = rules.startDeal({ players: 5, auction: "points", multipliers: true }, rules.layOut(rules.PACK, 5, 4));
  const passes = [1, 2, 3, 4].map((): rules.Move => ({ type: "pass" }));
  const moves: rules.Move[] = [{ type: "bid", points: 70 }, ...passes, { type: "call", card: "As" }];
  const called = moves.reduce((before, move) => rules.applyMove(before, before.turn ?? 0, move), five);
  const bid: rules.Bid = { seat: 0, rank: null, points: 70 };
  const auction: rules.Auction | undefined = called.auction;
  const phase: rules.Phase = called.phase;
  check([phase, auction], ["play", { bid, called: "As", partner: 2 }]);
}

function useTerms(): void {
  const lists = ["COURTESIES", "LEVELS", "PHRASES", "SIGNALS", "TABLE_WORDS"] as const;
  const tables = ["DEFAULTS", "LIMITS", "OPTION_FITS", "PACE", "PATIENCE", "STATUS_OF"] as const;
  const values = ["PUBLIC_CLOCK", "RECORD_FORMAT", "SUBPROTOCOL"] as const;
  const functions = ["accept", "cleanName", "gameIdFrom", "isKey", "readGameId", "refuse"] as const;
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: nothing bundles this program
  for (const name of [...lists, ...tables, ...values, ...functions]) check(protocol[name], terms[name]);
  const level: terms.Level & protocol.Level = terms.LEVELS[2];
  const signal: terms.Signal & protocol.Signal = terms.SIGNALS[0];
  const phrases: (terms.Phrase & protocol.Phrase)[] = [terms.TABLE_WORDS[0], terms.COURTESIES[0]];
  check(
    [level, signal, phrases.filter((each) => terms.PHRASES.includes(each))],
    ["expert", "ace", ["liscio", "hello"]],
  );
  check([terms.SUBPROTOCOL, terms.RECORD_FORMAT, terms.PUBLIC_CLOCK], ["briscola.v1", "briscola/1", 30]);
  check([terms.DEFAULTS.wins, terms.OPTION_FITS.auction, terms.LIMITS.shuffles], [1, [5], 200]);
  check([terms.PACE.trick > 0, terms.PATIENCE.hold > 0], [true, true]);
  check([" Ada\n"].map(terms.cleanName), ["Ada"]);
  check(["short", "k".repeat(22)].map(terms.isKey), [false, true]);
  check([terms.gameIdFrom(new Uint8Array(12).fill(10)).toUpperCase(), "?"].map(terms.readGameId), [
    "a".repeat(12),
    null,
  ]);

  const reason: terms.Reason & protocol.Reason = "seat-taken";
  const params: (terms.ReasonParams & protocol.ReasonParams)["seat-taken"] = { seat: 1 };
  const refused: terms.Refused & protocol.Refused = terms.refuse(reason, params);
  const refusal: terms.Refusal = refused.error;
  const code: terms.Code & protocol.Code = refusal.code;
  const accepted: terms.Result<number> = terms.accept(7);
  check([terms.STATUS_OF[code], refusal.reason === "seat-taken" && refusal.params.seat, unwrap(accepted)], [409, 1, 7]);
  check(protocol.errorSchema.parse(refused).error.reason, reason);
}

function useSchemas(): void {
  const play: protocol.CommandOf<"play"> = protocol.playSchema.parse({ type: "play", card: "Ad" });
  const command: protocol.Command = unwrap(
    protocol.parse(protocol.commandSchema, unwrap(protocol.parseJson('{"type": "play", "card": "Ad"}'))),
  );
  check(command, play);
  check(protocol.parse(protocol.rulesSchema, { players: 9 }), { ok: false, error: { params: { field: "players" } } });
  check([protocol.commandId.safeParse("").success, protocol.quickPlaySchema.parse({ players: 4 }).players], [false, 4]);
  check(protocol.replayQuerySchema.parse({ at: "3" }), { at: 3 });
  check(protocol.oembedQuerySchema.parse({ url: "https://example.com/", maxwidth: "300" }), { maxwidth: 300 });
}

const DEAL: protocol.DealView = {
  number: 1,
  phase: "play",
  dealer: 0,
  turn: 0,
  trump: "d",
  faceUp: "4d",
  stock: 34,
  hand: ["5d", "2c", "4c"],
  held: [3, 2],
  trick: [{ seat: 1, card: "As" }],
  tricks: [],
  points: [0, 0],
};
const VIEW: protocol.View = {
  id: "mine",
  status: "playing",
  rules: { players: 2 },
  commitment: null,
  seats: [
    { name: "Ada", bot: null },
    { name: "Bot", bot: "casual" },
  ],
  you: 0,
  move: 1,
  deal: DEAL,
  legal: (DEAL.hand ?? []).map((card): protocol.MoveCommand => ({ type: "play", card, move: 1 })),
  scores: [0, 0],
  last: null,
  result: null,
  holds: [{ seat: 1, name: null, yours: false }],
};

async function useBots(): Promise<void> {
  const random: bots.Random = bots.seededRandom(7);
  check(bots.shuffle([1, 2, 3, 4, 5], random), [4, 1, 2, 3, 5]);
  const policies: bots.Policy[] = [bots.casual, await bots.loadBot("expert")];
  for (const policy of policies) check(policy(protocol.viewSchema.parse(VIEW), random), { type: "play", card: "5d" });
  check(
    bots.beginner(VIEW, () => 0.9),
    { type: "play", card: "5d" },
  );
}

const SEED = "ab".repeat(32);
const ADA: game.Player = "ada";
const CONTEXT: game.Context = { player: ADA, now: 1000, absentSince: [null, null] };

function useOwnState(): void {
  const state: game.GameState = {
    id: "mine",
    rules: { players: 2, public: true, clock: 30 },
    commitment: game.secretOf(SEED, 0),
    seed: SEED,
    host: "host",
    imported: false,
    createdAt: 0,
    seq: 2,
    at: 0,
    status: "waiting",
    seats: [{ name: "Bruno", bot: null, player: "bruno", entropy: "", timeouts: 0, standIn: null }, null],
    holds: [],
    move: 0,
    shuffles: 0,
    deal: null,
    scoredDeals: 0,
    scores: [0, 0],
    last: null,
    result: null,
    shownAt: 0,
    requests: [],
    signals: [],
    rematch: null,
    spent: { seatChanges: 0, seatRequests: 0, talk: 0, talkersInDeal: [] },
  };
  check([game.freeSeats(state, 0), game.publicSeats(state)], [[1], [{ name: "Bruno", bot: null }, null]]);
  check([[...game.partiesOf(state)].sort(), game.expiryOf(state, 50)], [["bruno", "host"], 50]);
  const held = unwrap(game.decideHold(state, CONTEXT)).state;
  check(game.viewForPlayer(held, ADA).holds, [{ seat: 1, yours: true }]);
  const started = unwrap(game.decide(held, { type: "sit", name: "Ada" }, CONTEXT)).state;
  check([started.status, game.deadlineOf(started)], ["playing", started.shownAt + 30_000]);
}

/** Plays a game against a bot with no server, and gives its log. */
function playLocally(): game.LogEvent[] {
  const setup: game.Setup = { id: "mine", rules: unwrap(game.settleRules({ players: 2 })), host: ADA };
  const log: game.LogEvent[] = [];
  const keep = (result: protocol.Result<game.Change>): game.GameState => {
    log.push(...unwrap(result).events);
    return unwrap(result).state;
  };
  let state = keep(game.createGame(setup, SEED, 0));
  state = keep(game.decide(state, { type: "sit", name: "Ada", entropy: "abc" }, CONTEXT));
  state = keep(game.decide(state, { type: "add-bot", level: game.STAND_IN }, CONTEXT));
  check(state.deal, game.shuffle(game.secretOf(SEED, 1), ["abc", ""], 2, null));
  const writer = new game.ViewWriter();
  while (state.status === "playing") {
    for (const player of [ADA, null])
      check(JSON.parse(writer.viewsOf(state)(player)), game.viewForPlayer(state, player));
    const [move] = game.viewFor(state, game.turnOf(state)).legal;
    state = keep(game.botToMove(state) ? game.decideBotMove(state, move, 1000) : game.decide(state, move, CONTEXT));
  }
  return log;
}

function useGame(): protocol.GameRecord {
  const log = playLocally();
  const state = log.slice(1).reduce(game.evolve, game.stateAfter(log.slice(0, 1)));
  check([state.deal?.points, state.result?.winners, game.seatOf(state, ADA)], [[31, 89], [1], 0]);
  check(game.rematchOf(state, ADA), { rules: { players: 2 }, host: ADA });

  const moves: game.MoveEvent[] = log.filter(game.isMoveEvent);
  check(
    moves,
    moves.map(game.moveOf).map((move, index) => game.eventOf(move, moves[index].seat)),
  );
  const heard: protocol.GameEvent[] = log.flatMap((event) => game.redact(event, null, state.rules) ?? []);
  const dealt = heard.find((event): event is protocol.EventOf<"dealt"> => event.type === "dealt");
  check(protocol.eventSchema.parse(dealt), { faceUp: state.deal?.faceUp, hands: undefined, stock: undefined });
  const snapshot: protocol.Snapshot = unwrap(game.viewAt(log, state, { at: 4, seat: 0, asker: ADA }));
  check(protocol.snapshotSchema.parse(snapshot).view.deal?.hand, ["5b", "5d", "3b"]);

  const record: protocol.GameRecord = unwrap(protocol.readRecord(JSON.stringify(game.recordOf(log, state))));
  const events: protocol.RecordEvent[] = record.events.map((event) => protocol.recordEventSchema.parse(event));
  check(protocol.recordSchema.parse(unwrap(game.checkMoves(record))), { format: "briscola/1", events });
  const witness: game.Witness = { commitment: game.secretOf(SEED, 0), entropy: "abc" };
  const fairness: game.Fairness = game.checkShuffles(record, witness);
  const verified: game.Verified = unwrap(game.verifyRecord(record));
  for (const verdict of [fairness, verified.fairness]) check(verdict, { verdict: "fair", deals: 1 });
  const positions: game.Position[] = game.replayOf(record);
  check(positions.at(-1), { isRunning: false, state: { result: state.result } });
  return record;
}

async function useClient(record: protocol.GameRecord): Promise<void> {
  const api = new client.Api(process.env.SERVER, client.randomToken());
  const table: protocol.Rules = { players: 2, public: true };
  const created: protocol.NewGame = protocol.newGameSchema.parse(await api.createGame(table));
  const { id } = created;
  check(client.readGameLink(created.url), { server: api.server, id });
  const error: unknown = await api.send(id, { type: "pass" }).catch((thrown) => thrown);
  const refusal: protocol.Refusal | null = error instanceof client.RefusedError ? error.refusal : null;
  check(refusal?.code, "not-seated");

  const statuses: client.ConnectionStatus[] = [];
  const frames: protocol.Frame[] = [];
  const options: client.ConnectionOptions = {
    onFrame(frame: protocol.ViewFrame) {
      const presence: protocol.Presence = frame.presence;
      frames.push({ ...frame, presence });
    },
    onStatus: (status) => statuses.push(status),
  };
  const connection = new client.Connection(api, id, options);
  check(await connection.send({ type: "sit", name: "Ada" }), { view: { you: 0 } });
  connection.close();
  check([statuses, protocol.frameSchema.parse(frames[0]).type], [["open", "closed"], "view"]);
  check(await api.game(id), { view: { commitment: created.commitment } });

  const lobby: protocol.Lobby = protocol.lobbySchema.parse(await api.lobby());
  check(lobby.playing.map((listing: protocol.Listing) => listing.id).includes(id), false);
  check(await api.game((await api.quickPlay(4)).id), { view: { rules: { players: 4 } } });
  const link: protocol.Link = protocol.linkSchema.parse(await api.importRecord(record));
  check([await api.record(link.id), await api.viewAt(link.id, 4, 1)], [{ imported: true }, { view: { you: 1 } }]);
}

/** Only compiled: it needs a page. */
export function useWidget(record: protocol.GameRecord, show: (...values: unknown[]) => void): void {
  const element: widget.BriscolaGameElement = document.createElement("briscola-game");
  const attributes: widget.BriscolaAttributes = {
    players: "4",
    bots: "",
    level: "expert",
    deck: "french",
    pace: "fast",
  };
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.record = record;
  const onEnd = ({ result, view }: widget.BriscolaEventDetails["briscola-end"]): void => show(result.winners, view.id);
  const onMove = ({ detail }: widget.BriscolaEventMap["briscola-move"]): void => show(detail.move.seat);
  const go = ({ to, id }: widget.Destination): void => show(to, id);
  element.addEventListener("briscola-end", ({ detail }) => onEnd(detail));
  element.addEventListener("briscola-move", onMove);
  element.addEventListener("briscola-navigate", ({ detail }) => go(detail));
  element.addEventListener("briscola-view", ({ detail }) => show(detail.view.legal));
  document.addEventListener("briscola-position", ({ detail }) => show(detail.at, detail.seat));
}

useCards();
useDeals();
useTerms();
useSchemas();
await useBots();
useOwnState();
await useClient(useGame());
console.log("All as released.");
