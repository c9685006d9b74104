import { expect, test } from "vitest";
import { Matching, promisedTable } from "../../worker/src/lobby/matching.ts";

const seeker = (player, rating) => ({ player, devices: [player], rating });

/** The table that a player of this rating is sent to, when players of these ratings are each waiting at one. */
function tableFor(rating, waiting) {
  const matching = new Matching();
  const tables = waiting.map((theirs, index) => {
    matching.choose([], seeker(`p${index}`, theirs), 0);
    const table = promisedTable(`t${index}`, 4, 0);
    return { ...table, parties: [`p${index}`], emptyFrom: undefined, listing: { ...table.listing, free: 3 } };
  });
  return matching.choose(tables, seeker("me", rating), 0).table?.listing.id;
}

test.each([
  ["the nearer rating", 1800, [1400, 1750], "t1"],
  ["the longer wait, between ratings about as near", 1500, [1560, 1510], "t0"],
  ["any company rather than none", 2000, [1100], "t0"],
  ["the longer wait, with no rating known", undefined, [1400, 1750], "t0"],
])("quick play prefers %s", (_, rating, waiting, table) => expect(tableFor(rating, waiting)).toBe(table));
