import { gameIdFrom } from "@briscola/protocol";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

export const newGameId = (): string => gameIdFrom(randomBytes(12));
export const newSeed = (): string => bytesToHex(randomBytes(32));
