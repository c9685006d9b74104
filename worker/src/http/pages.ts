/** The site's pages: a static shell, with a title, a preview and a security policy added on the way out. */
import { STATUS_OF } from "@briscola/protocol";
import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { report } from "../failure.ts";
import { type Preview, previewOfGame, SITE_PREVIEW } from "./preview.ts";
import { Halt } from "./refusal.ts";
import { type App, gameId, originOf } from "./request.ts";

/** Only /embed may be framed by other sites. Older Safari doesn't count a socket to our own host as 'self'. */
const policyFor = (origin: string, isEmbed: boolean): string =>
  [
    "default-src 'self'",
    `connect-src 'self' ${origin.replace(/^http/, "ws")}`,
    "img-src 'self' data: blob:",
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(isEmbed ? [] : ["frame-ancestors 'self'"]),
  ].join("; ");

interface Page {
  readonly preview?: Preview;
  readonly status?: number;
  readonly isEmbed?: boolean;
}

async function page(c: Context<App>, { preview, status = 200, isEmbed = false }: Page = {}): Promise<Response> {
  const origin = originOf(c);
  const { title, description, picture } = preview ?? SITE_PREVIEW;
  const oembed = `${origin}/oembed?url=${encodeURIComponent(c.req.url)}`;
  const tags = await html`
    <meta property="og:site_name" content="Briscola">
    <meta property="og:type" content="website">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    <meta property="og:url" content="${c.req.url}">
    <meta property="og:image" content="${origin}/previews/${picture}.png">
    <meta property="og:image:width" content="1200">
    <meta property="og:image:height" content="630">
    <meta name="twitter:card" content="summary_large_image">
    ${preview && html`<meta name="robots" content="noindex">`}
    ${preview && html`<link rel="alternate" type="application/json+oembed" href="${oembed}" title="${title}">`}
  `;
  const shell = await c.env.ASSETS.fetch(`${origin}/${isEmbed ? "embed" : "index"}.html`);
  const headers = {
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-store",
    "content-security-policy": policyFor(origin, isEmbed),
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
  };
  return new HTMLRewriter()
    .on("title", { element: (element) => void element.setInnerContent(title) })
    .on("head", { element: (element) => void element.append(tags.toString(), { html: true }) })
    .transform(new Response(shell.body, { status, headers }));
}

/** The shell is served whatever becomes of the preview: the page itself explains a wrong link, and retries. */
async function gamePage(c: Context<App>, isEmbed = false): Promise<Response> {
  try {
    return await page(c, { preview: await previewOfGame(c.env, gameId(c.req.param("id"))), isEmbed });
  } catch (error) {
    if (error instanceof Halt) return page(c, { status: STATUS_OF[error.refused.error.code], isEmbed });
    report("preview-failed", {}, error);
    return page(c, { isEmbed });
  }
}

export const pages: Hono<App> = new Hono<App>()
  .on("GET", ["/", "/rules", "/lobby", "/import"], (c) => page(c))
  .on("GET", ["/g/:id", "/r/:id"], (c) => gamePage(c))
  .get("/embed/:id", (c) => gamePage(c, true))
  .get("*", (c) => page(c, { status: 404 }));
