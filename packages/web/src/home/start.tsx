import { LEVELS, type Level } from "@briscola/protocol/terms";
import { type Players, TABLE_SIZES } from "@briscola/rules";
import { BOT, Icon, load, playBots, save } from "@briscola/widget/shell";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../parts/choice.tsx";
import { Problem, useErrand } from "../parts/errand.tsx";
import { FRIENDS, QUICK } from "../parts/icons.ts";
import { lazy } from "../parts/lazy.tsx";
import { Modal } from "../parts/modal.tsx";
import { quickPlay } from "../parts/quick-play.ts";
import { TableSize } from "../parts/table-size.tsx";
import { SERVER, useSite } from "../site.ts";

const Friends = lazy(async () => (await import("./friends.tsx")).Friends);

interface Wish {
  readonly players: Players;
  readonly level: Level;
}

function lastWish(): Wish {
  const { players, level } = Object(load("wish")) as Partial<Wish>;
  return {
    players: TABLE_SIZES.find((size) => size === players) ?? 2,
    level: LEVELS.find((known) => known === level) ?? "casual",
  };
}

/** The three ways into a game, at the table size and level that were chosen last. */
export function Start(): VNode {
  const words = useSite().words.start;
  const [{ players, level }, setWish] = useState(lastWish);
  const [isInviting, setInviting] = useState(false);
  const { go, isBusy, error } = useErrand();

  function wish(change: Partial<Wish>): void {
    save("wish", { players, level, ...change });
    setWish(lastWish());
  }

  return (
    <>
      <TableSize value={players} onChange={(players) => wish({ players })} />
      <Choice
        legend={words.level}
        options={LEVELS}
        value={level}
        label={(option) => words.levels[option]}
        onChange={(level) => wish({ level })}
      />
      <button
        type="button"
        class="button gold"
        aria-busy={isBusy}
        onClick={() => go(async () => `/g/${await playBots(SERVER, { players }, level)}`)}
      >
        <Icon path={BOT} />
        {words.bots({ bots: players - 1 })}
      </button>
      <Problem error={error} />
      <div class="row">
        <button type="button" class="button" onClick={() => setInviting(true)}>
          <Icon path={FRIENDS} />
          {words.friends}
        </button>
        <button type="button" class="button" aria-busy={isBusy} onClick={() => go(() => quickPlay(players))}>
          <Icon path={QUICK} />
          {words.quick}
        </button>
      </div>
      {isInviting && (
        <Modal title={words.friends} onClose={() => setInviting(false)}>
          <Friends players={players} />
        </Modal>
      )}
    </>
  );
}
