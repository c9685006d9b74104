import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";

/** Prints where the server is, and when it listens to the network, a QR code for phones. */
export function announce({ address, port }: AddressInfo, data: string): void {
  const urlOf = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const isEverywhere = address === "0.0.0.0" || address === "::";
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter((own) => !own.internal && (isEverywhere ? own.family === "IPv4" : own.address === address))
    .map((own) => urlOf(own.address));

  const lines = [`Briscola is at ${urlOf(isEverywhere ? "127.0.0.1" : address)}`];
  if (outward[0]) lines.push(`On this network: ${outward.join("  ")}`, renderUnicodeCompact(outward[0], { border: 2 }));
  else if (isEverywhere) lines.push("This machine is on no network that a phone could share.");
  console.log([...lines, `Games are kept in ${data}. Ctrl-C stops the server.`].join("\n"));
}
