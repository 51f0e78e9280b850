// The screen alone, in Chromium, showing reports of real games. Build the npm package first.

import { after } from "node:test";
import init, { boardAfter, Game, place, TURTLES } from "../wasm/index.js";
import { launch, PHONE, visitor } from "./chromium.js";
import { record } from "./positions.js";
import { serveSite } from "./site.js";

await init();
const files = await serveSite("../");
const browser = await launch();
after(async () => {
  await browser.close();
  files.close();
});

export const STAGE = `${files.url}tests/stage.html`;
const BOTS = ["search", "greedy", "random"];

/** What seat 0 is told of that position (see positions.js) after these moves, such as "any+ red". */
export function report(position, ...moves) {
  const game = Game.load(record(position));
  for (const move of moves) game.apply(game.observe(null).current_player, move);
  const view = game.observe(0);
  return {
    view,
    history: game.history(0),
    seats: position.seats.map((name) => (BOTS.includes(name) ? { kind: name, name: null } : { kind: "human", name })),
    previews: view.legal_actions.map((action) => ({ action, board: boardAfter(view.board, action) ?? view.board })),
    places: Object.fromEntries(TURTLES.map((turtle) => [turtle, place(view, turtle)])),
  };
}

export const show = (page, report) => page.evaluate((report) => window.stage.screen.show(report), report);

/** A phone that has opened nothing yet. */
export const phone = (t, options) => visitor(t, browser, { ...PHONE, ...options });

/** A phone that shows the report. */
export async function stage(t, report, options) {
  const page = await phone(t, options);
  await page.goto(STAGE);
  await show(page, report);
  return page;
}

/** Changes the window's size, and waits until the track has been fitted to it. */
export async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}
