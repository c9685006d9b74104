/** Keeps the record of a running game up to date, as a spectator. */
import { type Api, Connection } from "@briscola/client";
import { isMoveEvent } from "@briscola/game";
import type { GameRecord, ViewFrame } from "@briscola/protocol";

const RETRY = 3000;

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

interface Follower {
  onRecord(record: GameRecord): void;
  onOffline(isOffline: boolean): void;
}

/** Tells of each newer record, until the function that it returns is called. */
export function follow(api: Api, id: string, first: GameRecord, { onRecord, onOffline }: Follower): () => void {
  let record = first;
  let seq = first.events.at(-1)?.seq ?? 0;
  let isFetching = false;
  let isStale = false;
  let isStopped = false;

  function show(newer: GameRecord): void {
    record = newer;
    if (!isStopped) onRecord(newer);
  }

  async function refetch(): Promise<void> {
    isStale = true;
    if (isFetching) return;
    isFetching = true;
    while (isStale && !isStopped) {
      isStale = false;
      await api.record(id).then(show, () => {
        isStale = true;
        return new Promise((resolve) => setTimeout(resolve, RETRY));
      });
    }
    isFetching = false;
  }

  const connection = new Connection(api, id, {
    onStatus: (status) => isStopped || onOffline(status !== "open"),
    onFrame(frame) {
      if (frame.seq <= seq) return;
      seq = frame.seq;
      const newer = !isFetching && extended(record, frame);
      if (newer) show(newer);
      else void refetch();
    },
  });
  return () => {
    isStopped = true;
    connection.close();
  };
}
