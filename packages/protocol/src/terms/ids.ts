export const SUBPROTOCOL = "briscola.v1";
export const RECORD_FORMAT = "briscola/1";

/** 32 signs of one letter case, without those that are easily misread. */
const ID_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH = 12;
const ID = new RegExp(`^[${ID_ALPHABET}]{${ID_LENGTH}}$`);

/** A game id, with 60 bits taken from at least 12 random bytes. */
export const gameIdFrom = (random: Uint8Array): string =>
  Array.from(random.subarray(0, ID_LENGTH), (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join("");

/** The id in its one spelling, or null if no game can have it. */
export function readGameId(text: string): string | null {
  const id = text.toLowerCase();
  return ID.test(id) ? id : null;
}

export const isKey = (text: string): boolean => /^[\w-]{22,128}$/.test(text);
