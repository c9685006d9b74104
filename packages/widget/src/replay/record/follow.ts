/** Keeps the record of a running game up to date, as a spectator. */
import { type Api, Connection, RefusedError } from "@briscola/client";
import { keepTrying } from "@briscola/client/retry";
import { isMoveEvent } from "@briscola/game";
import type { GameRecord, Refusal, ViewFrame } from "@briscola/protocol";

/** The record with a frame's moves added, or null if the frame leaves out something that the record tells. */
function extended(record: GameRecord, { events, view }: Pick<ViewFrame, "events" | "view">): GameRecord | null {
  const told = events.filter(({ type }) => type !== "said" && type !== "signalled");
  const moves = told.filter(isMoveEvent);
  const all = [...record.events, ...moves];
  const follows =
    events.length > 0 &&
    moves.length === told.length &&
    all.filter(isMoveEvent).length === view.move &&
    view.status === "playing" &&
    // With open hands each trick brings more of the stock into sight.
    !view.rules.openHands;
  return follows ? { ...record, events: all } : null;
}

/** New moves would not be heard of just now. */
export interface Outage {
  /** The server's reason, if it gave one. */
  readonly refusal: Refusal | undefined;
}

interface Follower {
  onRecord(record: GameRecord): void;
  /** Null once it is over. */
  onOutage(outage: Outage | null): void;
}

/** Tells of each newer record, until the function that it returns is called. */
export function follow(api: Api, id: string, first: GameRecord, { onRecord, onOutage }: Follower): () => void {
  const stopped = new AbortController();
  const outages: Record<"socket" | "record", Outage | null> = { socket: null, record: null };
  let record = first;
  let seq = first.events.at(-1)?.seq ?? 0;
  let isFetching = false;
  let isStale = false;

  function show(newer: GameRecord): void {
    record = newer;
    onRecord(newer);
  }

  function note(part: keyof typeof outages, outage: Outage | null): void {
    outages[part] = outage;
    if (!stopped.signal.aborted) onOutage(outages.socket ?? outages.record);
  }

  function fetchRecord(): Promise<GameRecord> {
    isStale = false;
    return api.record(id).catch((error: unknown) => {
      note("record", { refusal: error instanceof RefusedError ? error.refusal : undefined });
      throw error;
    });
  }

  async function refetch(): Promise<void> {
    isStale = true;
    if (isFetching) return;
    isFetching = true;
    while (isStale) {
      show(await keepTrying(fetchRecord, stopped.signal));
      note("record", null);
    }
    isFetching = false;
  }

  const connection = new Connection(api, id, {
    // A reason holds until the socket opens, though not every attempt is given one.
    onStatus: (status, refusal = outages.socket?.refusal) => note("socket", status === "open" ? null : { refusal }),
    onFrame(frame) {
      if (frame.seq <= seq) return;
      seq = frame.seq;
      const newer = !isFetching && extended(record, frame);
      if (newer) show(newer);
      else void refetch();
    },
  });
  return () => {
    stopped.abort();
    connection.close();
  };
}
