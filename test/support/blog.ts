import { once } from "node:events";
import { createServer } from "node:http";

const TYPES = { js: "text/javascript", json: "application/json" };

/** Somebody else's site, on plain HTTP and another origin. `publish` gives the address of a new page or file. */
export async function openBlog({ host = "blog.test" } = {}) {
  const files = new Map();
  const server = createServer((request, response) => {
    const { body = "", headers } = files.get(request.url) ?? {};
    const type = TYPES[request.url.split(".").at(-1)] ?? "text/html; charset=utf-8";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://${host}:${server.address().port}`;
  function publish(body, { path = `/${files.size}.html`, headers = {} } = {}) {
    files.set(path, { body, headers });
    return origin + path;
  }
  return {
    publish,
    page: (html, options) =>
      publish(`<!doctype html><html lang="en"><title>Blog</title><main><h1>Blog</h1>${html}</main>`, options),
    close: () => server.close().closeAllConnections(),
  };
}
