import { expect, test } from "vitest";
import { it as itTable } from "../../../../widget/src/words/table/it.ts";
import { nl as nlTable } from "../../../../widget/src/words/table/nl.ts";
import { it } from "./it.ts";
import { nl } from "./nl.ts";

test.each([
  ["it", it, [itTable.secretPartner, itTable.ally], /compagno/i],
  ["nl", nl, [nlTable.secretPartner, nlTable.caller, nlTable.called, nlTable.french.courts.K], /roep|koning/i],
])("in %s, the rules of Chiamata use the table's words", (_, { chiamata, tables }, used, unused) => {
  const text = [chiamata.steps, chiamata.example(""), tables[5]].join().toLowerCase();
  for (const word of used) expect(text).toContain(word.toLowerCase());
  expect(text).not.toMatch(unused);
});
