import { Api, randomToken } from "@briscola/client";
import { isKey } from "@briscola/protocol/terms";
import { load, save } from "./storage.ts";

/** This browser's key for one server, made on first use. No server ever sees the key of another. */
export function keyFor(server: string): string {
  const kept = load(`key:${server}`);
  if (typeof kept === "string" && isKey(kept)) return kept;
  const key = randomToken();
  adoptKey(server, key);
  return key;
}

/** Makes this browser the player who holds `key`. */
export const adoptKey = (server: string, key: string): void => save(`key:${server}`, key);

/** @example const { id } = await apiFor(location.origin).quickPlay(2); */
export const apiFor = (server: string): Api => new Api(server, keyFor(server));

/** The name that the player last gave, if any. */
export function rememberedName(): string | null {
  const name = load("name");
  return typeof name === "string" && name ? name : null;
}

export const rememberName = (name: string): void => save("name", name);
