/**
 * What Cloudflare's edge does in production. Miniflare is a tool for development: it has endpoints of its own under
 * /cdn-cgi/, obeys MF-* headers, and believes any CF-Connecting-IP. So visitors reach it through this proxy.
 */
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { refuse } from "@briscola/protocol/terms";
import { Failure } from "../usage.ts";
import { pseudonymOf } from "./pseudonym.ts";
import { bodyOf, type Headers, relay, tunnel, turnAway } from "./relay.ts";

export interface ProxyOptions {
  readonly host: string;
  readonly port: number;
  readonly trustProxy: boolean;
}

export interface ReverseProxy {
  readonly address: AddressInfo;
  /** Until this is called, visitors wait. */
  forwardTo(port: number): void;
}

const DROPPED = /^(mf-|cf-|x-forwarded-)|^(connection|content-length|expect|transfer-encoding|upgrade)$/;

function pathOf({ url = "" }: IncomingMessage): string | null {
  const parsed = url.startsWith("/") ? URL.parse(`http://proxy${url}`) : null;
  return parsed && !/^\/+cdn-cgi\//i.test(parsed.pathname) ? parsed.pathname + parsed.search : null;
}

function headersOf({ headers, socket }: IncomingMessage, trustProxy: boolean): Headers | null {
  // The last value is the one that the operator's own proxy added. Any before it are the visitor's word.
  const forwarded = (name: string): string | undefined =>
    trustProxy ? headers[`x-forwarded-${name}`]?.toString().split(",").at(-1)?.trim() : undefined;
  const host = forwarded("host") ?? headers.host ?? "";
  if (!/^[\w.:[\]-]+$/.test(host) || !URL.canParse(`http://${host}`)) return null;
  const kept = Object.entries(headers).filter(([name]) => !DROPPED.test(name));
  return {
    ...Object.fromEntries(kept.map(([name, value]) => [name, String(value)])),
    host,
    "x-forwarded-proto": forwarded("proto") === "https" ? "https" : "http",
    "cf-connecting-ip": pseudonymOf(forwarded("for") ?? socket.remoteAddress ?? ""),
  };
}

export async function startProxy({ host, port, trustProxy }: ProxyOptions): Promise<ReverseProxy> {
  const inner = Promise.withResolvers<number>();
  // Java and `curl --http2` offer to upgrade ordinary requests to HTTP/2. Node heeds this from 22.21.
  const shouldUpgradeCallback = ({ headers }: IncomingMessage): boolean => /^websocket$/i.test(headers.upgrade ?? "");
  const settings = { keepAliveTimeout: 65_000, shouldUpgradeCallback };
  const server = createServer(settings, async (incoming, response) => {
    const [path, headers] = [pathOf(incoming), headersOf(incoming, trustProxy)];
    if (!path || !headers) return turnAway(response, refuse("no-such-route"));
    const body = await bodyOf(incoming, path);
    relay({ port: await inner.promise, method: incoming.method, path, headers }, body, response);
  });
  server.on("upgrade", async (incoming, socket) => {
    socket.on("error", () => socket.destroy());
    const [path, headers] = [pathOf(incoming), headersOf(incoming, trustProxy)];
    if (path && headers) tunnel(socket as Socket, await inner.promise, path, headers);
    else socket.end("HTTP/1.1 404 Not Found\r\nconnection: close\r\n\r\n");
  });

  await once(server.listen({ host, port, backlog: 4096 }), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new Failure(
      error.code === "EADDRINUSE"
        ? `port ${port} is already in use. Stop the program that has it, or choose another with --port.`
        : `can't listen on ${host}:${port} (${error.code}). Check --host and --port.`,
    );
  });
  return { address: server.address() as AddressInfo, forwardTo: inner.resolve };
}
