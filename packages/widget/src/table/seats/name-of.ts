import type { View } from "@briscola/protocol";
import type { Seat } from "@briscola/rules";

const plain = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .toLowerCase();

/** The name at a seat, or of whom it is kept for. The second of two Marcos is "Marco 2". */
export function nameOf({ seats, holds }: Pick<View, "seats" | "holds">, seat: Seat): string {
  const given = seats.map((occupant, at) => occupant?.name ?? holds?.find((hold) => hold.seat === at)?.name ?? "");
  const taken = given.map(plain);
  for (const [at, name] of given.entries()) {
    if (!name || taken.indexOf(plain(name)) === at) continue;
    let number = 2;
    while (taken.includes(plain(`${name} ${number}`))) number++;
    given[at] = `${name} ${number}`;
    taken.push(plain(`${name} ${number}`));
  }
  return given[seat] ?? "";
}
