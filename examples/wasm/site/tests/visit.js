// The built site in real Chromium, served as plain files under a sub-path. Run `npm run build` first.

import { after } from "node:test";
import { launch, texts, visitor } from "../../../tests/chromium.js";
import { record } from "../../../tests/positions.js";
import { serveSite } from "../../../tests/site.js";

export const SAVED = "turtle-race:game";
const files = await serveSite();
export const site = files.url;
export const browser = await launch();
after(() => browser.close().then(() => files.close()));

/** Red, the player's turtle, wins with red+. Yellow, the bot's, wins with yellow+. */
export const BRINK = {
  seats: ["Ala", "greedy"],
  stacks: { 8: ["yellow", "red"] },
  hands: [["red+", "red-", "blue+", "green+", "purple+"], ["yellow+"]],
};
export const saved = (table) => JSON.stringify({ bots: table.seats.slice(1), record: record(table) });

/** The site in a browser that has stored these values, by their keys. */
export async function openWith(t, storage, options) {
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const origins = [{ origin: new URL(site).origin, localStorage }];
  const page = await visitor(t, browser, { ...options, storageState: { cookies: [], origins } });
  await page.goto(site);
  // Playwright scrolls to a button that it has had to wait for.
  await page.waitForSelector("#start:visible, #race:visible");
  return page;
}

/** The site in a browser that has this save, if any. */
export const open = (t, save, options) => openWith(t, save ? { [SAVED]: save } : {}, options);

export const stored = (page) => page.evaluate((key) => localStorage.getItem(key), SAVED);
/** The stacks, without the words that introduce them. */
export const board = async (page) => (await page.getAttribute("#track svg", "aria-label")).split(". ").at(-1);
export const position = async (page) => [await board(page), await texts(page, ".card"), await texts(page, "#log li")];

/** Holds the page's questions to its worker back, as a slow device would, until it calls `release()`. */
export const holdBots = (page) =>
  page.evaluate(() => {
    const [{ postMessage }, held] = [Worker.prototype, []];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => postMessage.apply(this, message));
    };
    window.release = () => ((Worker.prototype.postMessage = postMessage), held.map((send) => send()).length);
    // The page must not lose patience, however busy the computer is.
    window.setTimeout = () => 0;
  });
