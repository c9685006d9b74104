import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { surface } from "./surface.ts";

const released = readFileSync(new URL("surface.txt", import.meta.url), "utf8")
  .split("\n")
  .filter(Boolean);
const present = new Set(surface());

test("nothing that was released has been removed", () => {
  expect(released.filter((name) => !present.has(name))).toEqual([]);
});

test("all that is new is on the list, which an update only ever lengthens", async () => {
  await expect(`${[...new Set([...released, ...present])].sort().join("\n")}\n`).toMatchFileSnapshot("surface.txt");
});
