import { afterAll, expect } from "vitest";
import { openClub } from "./table.ts";

/** Opens a club for this test file. The file fails if any of its pages throws. */
export async function clubForFile() {
  const club = await openClub();
  afterAll(async () => {
    await club.close();
    expect(club.faults).toEqual([]);
  });
  return club;
}
