import { verifyRecord } from "@briscola/game";
import { readRecord } from "@briscola/protocol";
import { LANGUAGES } from "@briscola/words";
import { loadWords } from "@briscola/words/loading";
import "@briscola/words/table";
import { expect, test } from "vitest";
import { faultOfFile } from "./causes.ts";

await Promise.all(LANGUAGES.map(loadWords));

const PACK = [..."dcsb"].flatMap((suit) => [..."A234567JQK"].map((rank) => rank + suit));
const dealt = { type: "dealt", dealer: 1, hands: [PACK.slice(0, 3), PACK.slice(3, 6)], stock: PACK.slice(6) };
const played = (seat, card) => ({ type: "played", seat, card });

function fileOf(events, names = ["Ada", "Bruno"]) {
  const created = { type: "created", rules: { players: names.length } };
  const seated = names.map((name, seat) => ({ type: "seated", seat, name }));
  return JSON.stringify({ format: "briscola/1", events: [created, ...seated, ...events] });
}

function said(file, lang, deck = "italian") {
  const read = readRecord(file);
  return faultOfFile((read.ok ? verifyRecord(read.value) : read).error, { lang, deck });
}

test("a card that its player doesn't hold is named as on the reader's deck, with who has it", () => {
  const file = fileOf([dealt, played(0, "Ad"), played(1, "4d"), played(0, "Jd")]);
  expect(said(file, "it")).toBe(
    "Evento 7: Ada non può giocare Fante di denari (Jd): questa carta l’ha pescata Bruno dopo la presa 1.",
  );
  expect(said(file, "en", "french")).toBe(
    "Event 7: Ada can’t play the Jack of Diamonds (Jd): Bruno drew it after trick 1.",
  );
});

test("players who share a name, or have none, are told apart by their order", () => {
  expect(said(fileOf([dealt, played(1, "4d")], ["Bot", "Bot"]), "nl")).toBe(
    "Gebeurtenis 5: de eerste speler is aan de beurt, niet de tweede speler.",
  );
});

const auction = { type: "dealt", dealer: 4, hands: [0, 8, 16, 24, 32].map((at) => PACK.slice(at, at + 8)) };
const bids = [0, 1].map((seat) => ({ type: "bid", seat, rank: "K" }));

test.each([
  ['{\n"format": 1,\n}', "«}» è fuori posto alla riga 3, colonna 1."],
  ["[]", "il contenuto deve essere un oggetto tra { }."],
  ["{}", "manca il campo «format»."],
  ["[".repeat(9) + "]".repeat(9), "più di 8 livelli."],
  ['{"format": "briscola/1", "events": []}', "il campo «events» deve avere almeno 1 elemento."],
  [fileOf([played(0, "8d")]), "Evento 4: il campo «card» deve essere una carta:"],
  [fileOf([played(6, "Ad")]), "il campo «seat» può valere al massimo 5."],
  [fileOf([played(2, "Ad")]), "il posto 2 non esiste. Nel file i posti di questo tavolo vanno da 0 a 1."],
  [fileOf([{ type: "thrown" }]), '"seat-moved" o "abandoned".'],
  [fileOf([{ type: "abandoned", note: 1 }]), "il campo «note» è sconosciuto."],
  [fileOf([], ["Ada"]), "il campo «rules.players» deve essere 2, 3, 4, 5 o 6."],
  [fileOf([], ["Ada", "x".repeat(200)]), "un nome ha al massimo 24 caratteri."],
  [fileOf([], ["Ada", " "]), "il campo «name» deve avere un carattere visibile."],
  [fileOf([{ ...dealt, secret: "1" }]), "il campo «secret» deve avere 64 caratteri"],
  [fileOf([{ ...dealt, secret: "1".repeat(64) }]), "Quelle della smazzata 1 non corrispondono al suo segreto."],
  [fileOf([{ ...dealt, stock: PACK.slice(8) }]), "senza Sette di denari (7d) e Fante di denari (Jd)."],
  [fileOf([{ ...dealt, stock: [] }]), "senza 34 carte."],
  [fileOf([auction, ...bids], [..."ABCDE"]), "l’offerta deve superare la precedente: Re, 61 punti."],
])("bad file %# is explained in Italian, and in every language with no gap", (file, cause) => {
  expect(said(file, "it")).toContain(cause);
  for (const lang of LANGUAGES) expect(said(file, lang)).not.toMatch(/undefined|null|\[object/);
});
