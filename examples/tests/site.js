// Serves a folder as plain files under a sub-path, as a static host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const PATH = "/games/turtles/";
// The wasm file gets no type of its own, as on the plainest hosts.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The folder is relative to this file. */
export async function serveSite(folder = "../wasm/dist/") {
  const server = createServer(async ({ url }, response) => {
    const name = url.slice(PATH.length) || "index.html";
    const file = new URL(folder + name, import.meta.url);
    const body = url.startsWith(PATH) ? await readFile(file).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body ?? "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}${PATH}`, close: () => server.close() };
}
