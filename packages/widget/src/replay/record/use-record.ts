import { Api } from "@briscola/client";
import type { GameRecord } from "@briscola/protocol";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useWidget } from "../../host/context.ts";
import { type Stop, stopsOf } from "../timeline.ts";
import { follow } from "./follow.ts";
import { recordFrom, type Source } from "./source.ts";

/** A record, and all that the viewer needs to know of it. */
export interface Game {
  /** Null for a file. */
  readonly id: string | null;
  readonly record: GameRecord;
  readonly stops: readonly Stop[];
  /** Whether more moves may come. */
  readonly isLive: boolean;
  /** Whether they would not be heard of just now. */
  readonly isOffline: boolean;
}

interface Loading {
  readonly game: Game | null;
  readonly error: unknown;
  retry(): void;
}

/** Loads a source once, and follows the game if it is still running. */
export function useRecord(source: Source): Loading {
  const { server } = useWidget();
  const id = "id" in source ? source.id.trim().toLowerCase() : null;
  const [{ record, error }, setOutcome] = useState<{ record?: GameRecord; error?: unknown }>({});

  const [isOffline, onOffline] = useState(false);

  function load(): void {
    setOutcome({});
    recordFrom(source, server).then(
      (record) => setOutcome({ record }),
      (error: unknown) => setOutcome({ error }),
    );
  }
  useEffect(load, []);

  const game = useMemo((): Omit<Game, "isOffline"> | null => {
    if (!record) return null;
    const stops = stopsOf(record, id ?? "");
    return { id, record, stops, isLive: id !== null && !record.imported && !stops.at(-1)?.state.result };
  }, [record, id]);

  useEffect(() => {
    const onRecord = (record: GameRecord) => setOutcome({ record });
    if (game?.isLive && id) return follow(new Api(server), id, game.record, { onRecord, onOffline });
  }, [game?.isLive]);

  return { game: game && { ...game, isOffline }, error, retry: load };
}
