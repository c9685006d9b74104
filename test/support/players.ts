import { Api, Connection, randomToken } from "@briscola/client";

export const newPlayer = (server) => new Api(server, randomToken());

/** Takes the lowest bid now and then, so that auctions end soon and with a caller. */
export const simpleMove = ({ legal, deal }) => (deal.phase === "auction" && deal.bid ? legal.at(-1) : legal[0]);

/** Sits down over a socket and plays to the end. Gives every frame that it got. */
export function playOverSocket(api, id, name = "Ada") {
  const { promise, resolve, reject } = Promise.withResolvers();
  const frames = [];
  let answered = -1;
  const table = new Connection(api, id, {
    onFrame(frame) {
      const { view } = frame;
      if (frames.push(frame) === 1) table.send({ type: "sit", name, entropy: randomToken() }).catch(reject);
      if (view.status === "finished") resolve(frames);
      if (view.legal.length === 0 || view.move === answered) return;
      answered = view.move;
      table.send(simpleMove(view)).catch(reject);
    },
  });
  return promise.finally(() => table.close());
}

/** A table of people, seated over HTTP in seat order. */
export async function seatPeople(server, rules) {
  const people = Array.from({ length: rules.players }, () => newPlayer(server));
  const { id, url } = await people[0].createGame(rules);
  for (const [seat, api] of people.entries()) {
    await api.send(id, { type: "sit", name: `Player ${seat}`, entropy: randomToken() });
  }
  return { id, url, people };
}

/** Plays over HTTP, and gives the last view. */
export async function playOverHttp({ id, people }, isDone = () => false) {
  let { view } = await people[0].game(id);
  while (view.status === "playing" && !isDone(view)) {
    const mover = people[view.deal.turn];
    ({ view } = await mover.send(id, simpleMove((await mover.game(id)).view)));
  }
  return view;
}
