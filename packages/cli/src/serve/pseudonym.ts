/** Miniflare's rate limiter writes what it counts to disk, so it is never told a visitor's real address. */
import { createHmac, randomBytes } from "node:crypto";

/** Never stored. With it, anyone could try every IPv4 address. */
const SECRET = randomBytes(32);

/** As in the Worker, an IPv6 /64 counts as one address. */
function networkOf(address: string): string {
  if (address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** A made-up /64, the same for one visitor for as long as this process lives. */
export function pseudonymOf(address: string): string {
  const hash = createHmac("sha256", SECRET).update(networkOf(address)).digest("hex");
  return `${hash.slice(0, 16).replace(/.{4}/g, "$&:")}:`;
}
