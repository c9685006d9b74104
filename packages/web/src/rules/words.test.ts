import { rulesIn } from "@briscola/words/all/rules";
import { tableIn } from "@briscola/words/all/table";
import { expect, test } from "vitest";

const { it, nl } = rulesIn;
const { it: itTable, nl: nlTable } = tableIn;

test.each([
  ["it", it, [itTable.secretPartner, itTable.ally], /compagno/i],
  ["nl", nl, [nlTable.secretPartner, nlTable.caller, nlTable.called, nlTable.french.courts.K], /roep|koning/i],
])("in %s, the rules of Chiamata use the table's words", (_, { chiamata, tables }, used, unused) => {
  const text = [
    Object.values(chiamata.steps).map(Object.values),
    chiamata.example({ card: "" }),
    tables.byVariant.chiamata[5],
  ]
    .join()
    .toLowerCase();
  for (const word of used) expect(text).toContain(word.toLowerCase());
  expect(text).not.toMatch(unused);
});
