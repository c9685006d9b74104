/**
 * What Cloudflare's edge does in production. Miniflare is a tool for development: it has endpoints of its own under
 * /cdn-cgi/, obeys MF-* headers, and believes any CF-Connecting-IP. So visitors come in by this door instead.
 */
import { once } from "node:events";
import {
  Agent,
  createServer,
  type IncomingMessage,
  type RequestOptions,
  request,
  type ServerResponse,
} from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { LIMITS, type Refused, refuse, STATUS_OF } from "@briscola/protocol/terms";
import { Failure } from "../usage.ts";

export interface DoorOptions {
  readonly host: string;
  readonly port: number;
  readonly trustProxy: boolean;
}

export interface Door {
  readonly address: AddressInfo;
  /** Until this is called, visitors wait. */
  leadTo(port: number): void;
}

type Headers = Record<string, string>;

/** workerd closes an idle connection after five seconds, and a request sent just then would be lost. */
const agent = new Agent({ keepAlive: true, timeout: 2000 });

const DROPPED = /^(mf-|cf-|x-forwarded-)|^(connection|content-length|expect|transfer-encoding|upgrade)$/;

function pathOf({ url = "" }: IncomingMessage): string | null {
  const parsed = url.startsWith("/") ? URL.parse(`http://door${url}`) : null;
  return parsed && !/^\/+cdn-cgi\//i.test(parsed.pathname) ? parsed.pathname + parsed.search : null;
}

function headersOf({ headers, socket }: IncomingMessage, trustProxy: boolean): Headers | null {
  // The last value is the one that our own proxy added. Any before it are the visitor's word.
  const forwarded = (name: string): string | undefined =>
    trustProxy ? headers[`x-forwarded-${name}`]?.toString().split(",").at(-1)?.trim() : undefined;
  const host = forwarded("host") ?? headers.host ?? "";
  if (!/^[\w.:[\]-]+$/.test(host) || !URL.canParse(`http://${host}`)) return null;
  const kept = Object.entries(headers).filter(([name]) => !DROPPED.test(name));
  return {
    ...Object.fromEntries(kept.map(([name, value]) => [name, String(value)])),
    host,
    "x-forwarded-proto": forwarded("proto") === "https" ? "https" : "http",
    "cf-connecting-ip": forwarded("for") ?? socket.remoteAddress ?? "",
  };
}

function turnAway(response: ServerResponse, { error }: Refused): void {
  const headers = {
    "content-type": "application/json",
    "access-control-allow-origin": "*",
    "cache-control": "no-store",
  };
  response.writeHead(STATUS_OF[error.code], {
    ...headers,
    ...(error.code === "unavailable" && { "retry-after": "5" }),
  });
  response.end(JSON.stringify({ error }));
}

/**
 * The body, cut off one byte past its limit, which is enough for the Worker to refuse it. Given more, the Worker would
 * hang up in mid-upload, and its reason would be lost with the connection. The rest is drained for the same cause.
 */
function bodyOf(incoming: IncomingMessage, path: string): Promise<Buffer> {
  const most = (path.startsWith("/api/replays") ? LIMITS.recordBytes : LIMITS.messageBytes) + 1;
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve) => {
    const finish = (): void => {
      incoming.off("data", keep).off("end", finish).resume();
      resolve(Buffer.concat(chunks.splice(0)).subarray(0, most));
    };
    const keep = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      if (size >= most) finish();
    };
    incoming.on("data", keep).on("end", finish);
  });
}

function relay(options: RequestOptions, body: Buffer, response: ServerResponse): void {
  const outgoing = request({ ...options, agent, host: "127.0.0.1" });
  const fail = (): void => {
    if (!response.headersSent) turnAway(response, refuse("unavailable"));
  };
  outgoing.on("error", fail).on("response", (answer) => {
    // The Worker never answers 500. Miniflare does, with a stack trace.
    if (answer.statusCode === 500) return answer.resume().on("end", fail);
    const { connection: _, ...kept } = answer.headers;
    pipeline(answer, response.writeHead(answer.statusCode ?? 200, kept), () => {});
  });
  // With no declared length, so that the Worker reads all of it before it answers.
  if (body.length > 0 && options.method === "POST") outgoing.write(body);
  outgoing.end();
  response.on("close", () => response.writableEnded || outgoing.destroy());
}

function tunnel(visitor: Socket, port: number, path: string, headers: Headers): void {
  const inner = connect({ host: "127.0.0.1", port, noDelay: true });
  const lines = Object.entries({ ...headers, connection: "Upgrade", upgrade: "websocket" }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  inner.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
  pipeline(inner, visitor, () => visitor.destroy());
  // Until the upgrade is granted, anything that the visitor sent would be read as further, unchecked requests.
  inner.once("data", (greeting) => {
    if (greeting.toString("latin1", 9, 12) === "101") pipeline(visitor, inner, () => inner.destroy());
    else inner.end();
  });
}

export async function openDoor({ host, port, trustProxy }: DoorOptions): Promise<Door> {
  const inner = Promise.withResolvers<number>();
  // Java and `curl --http2` offer to upgrade ordinary requests to HTTP/2.
  const shouldUpgradeCallback = ({ headers }: IncomingMessage): boolean => /^websocket$/i.test(headers.upgrade ?? "");
  const server = createServer({ keepAliveTimeout: 65_000, shouldUpgradeCallback }, async (incoming, response) => {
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
  return { address: server.address() as AddressInfo, leadTo: inner.resolve };
}
