// Serves a folder as plain files under a sub-path, as a static host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const PATH = "/games/turtles/";
// The wasm file gets no type of its own, as on the plainest hosts.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** With only this to go by, a browser keeps a file for a tenth of its age. */
const MODIFIED = "Mon, 01 Jan 2024 00:00:00 GMT";

/** The folder is relative to this file. `asked` lists the files that have been asked for. */
export async function serveSite(folder = "../wasm/dist/") {
  const asked = [];
  const server = createServer(async ({ url }, response) => {
    const name = url.slice(PATH.length) || "index.html";
    asked.push(name);
    const file = new URL(folder + name, import.meta.url);
    const body = url.startsWith(PATH) ? await readFile(file).catch(() => null) : null;
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, body ? { "content-type": type, "last-modified": MODIFIED } : {});
    response.end(body ?? "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}${PATH}`, asked, close: () => server.close() };
}
