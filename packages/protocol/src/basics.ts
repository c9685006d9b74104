/** The small values that the other shapes are made of. */
import { type Card, LOWEST_BID, PACK, PACK_POINTS, RANKS, SUITS } from "@briscola/rules";
import * as z from "zod";
import { cleanName, LEVELS, LIMITS } from "./terms/index.ts";

// Otherwise zod tries `new Function`, which a running Worker forbids and a page's security policy reports.
z.config({ jitless: true });

export const list = <T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodArray<T>> => z.array(item).readonly();

export const card = z
  .enum(PACK as [Card, ...Card[]], { error: "expected a card, a rank (A 2-7 J Q K) then a suit (d c s b), like Ad" })
  .meta({ id: "Card" });
export const rank = z.enum(RANKS);
export const suit = z.enum(SUITS);
export const seat = z.int().min(0).max(5);
export const bidPoints = z.int().min(LOWEST_BID).max(PACK_POINTS);
export const count = z.int().min(0);
export const time = z.int().min(0).describe("Unix milliseconds, by the server's clock");
export const level = z.enum(LEVELS);
export const hash = z.string().regex(/^[0-9a-f]{64}$/, "expected 64 lower-case hex digits");
export const entropy = z.string().regex(/^[\w-]{0,64}$/, "expected up to 64 letters, digits, - or _");

function fitsAsName(text: string): boolean {
  if (new TextEncoder().encode(text).length > LIMITS.nameBytes) return false;
  return (
    text.length <= LIMITS.nameCharacters || [...new Intl.Segmenter().segment(text)].length <= LIMITS.nameCharacters
  );
}

export const name = z
  .string()
  .overwrite(cleanName)
  .refine((text) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(text), "expected at least one visible character")
  .refine(fitsAsName, `expected at most ${LIMITS.nameCharacters} characters (${LIMITS.nameBytes} bytes)`);
