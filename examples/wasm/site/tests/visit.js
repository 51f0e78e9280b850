// The built site in real Chromium, served as plain files under a sub-path. Run `npm run build` first.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after } from "node:test";
import { launch, texts, visitor } from "../../../tests/chromium.js";
import { record } from "../../../tests/positions.js";

export const SAVED = "turtle-race:game";
const PATH = "/games/turtles/";
// The wasm file gets no type of its own, as on the plainest hosts.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const files = createServer(async ({ url }, response) => {
  const name = url.slice(PATH.length) || "index.html";
  const body =
    url.startsWith(PATH) && (await readFile(new URL(`../../dist/${name}`, import.meta.url)).catch(() => null));
  response
    .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" })
    .end(body || "");
}).listen(0, "127.0.0.1");
await once(files, "listening");
export const site = `http://127.0.0.1:${files.address().port}${PATH}`;
export const browser = await launch();
after(() => browser.close().then(() => files.close()));

/** Red, the player's turtle, wins with red+. Yellow, the bot's, wins with yellow+. */
export const BRINK = {
  seats: ["Ala", "greedy"],
  stacks: { 8: ["yellow", "red"] },
  hands: [["red+", "red-", "blue+", "green+", "purple+"], ["yellow+"]],
};
export const saved = (table) => JSON.stringify({ bots: table.seats.slice(1), record: JSON.stringify(record(table)) });

/** The site in a browser that has stored these values, by their keys. */
export async function openWith(t, storage, options) {
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const origins = [{ origin: new URL(site).origin, localStorage }];
  const page = await visitor(t, browser, { ...options, storageState: { cookies: [], origins } });
  await page.goto(site);
  return page;
}

/** The site in a browser that has this save, if any. */
export const open = (t, save, options) => openWith(t, save ? { [SAVED]: save } : {}, options);

export const stored = (page) => page.evaluate((key) => localStorage.getItem(key), SAVED);
export const board = (page) => page.getAttribute("#track svg", "aria-label");
export const position = async (page) => [await board(page), await texts(page, ".card"), await texts(page, "#log li")];
