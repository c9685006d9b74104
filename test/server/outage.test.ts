import { setTimeout } from "node:timers/promises";
import { Connection } from "@briscola/client";
import { expect, onTestFinished, test } from "vitest";
import { seatPeople } from "../support/players.ts";
import { startServer } from "../support/server.ts";

test("a card that is played while the server is down is the one that counts, though the deadline has passed", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { id, people } = await seatPeople(server.url, { players: 2, clock: 10 });
  const mover = people[(await people[0].game(id)).view.deal.turn];
  const { view } = await mover.game(id);
  const table = new Connection(mover, id, { onFrame() {} });
  onTestFinished(() => table.close());
  await table.send({ type: "say", phrase: "hello" });

  await server.kill();
  const answer = table.send(view.legal[1]);
  await setTimeout(view.deadline - Date.now());
  await server.restart();
  // The other player is back first.
  await people[1 - view.you].game(id);
  await answer;
  const played = (await mover.record(id)).events.filter(({ type }) => type === "played");
  expect(played.map(({ card, auto }) => [card, auto])).toEqual([[view.legal[1].card, undefined]]);
});
