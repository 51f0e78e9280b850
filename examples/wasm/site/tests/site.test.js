// The built site in real Chromium, served as plain files under a sub-path. Run `npm run build` first.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import {
  assertInSight,
  confirm,
  launch,
  logHas,
  PHONE,
  PLAYABLE,
  refuseStorage,
  sees,
  SIDEWAYS,
  takeTurn,
  texts,
  visitor,
} from "../../../tests/chromium.js";
import { record } from "../../../tests/positions.js";
import { isMistake } from "../verdict.js";

const [PATH, SAVED] = ["/games/turtles/", "turtle-race:game"];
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
const site = `http://127.0.0.1:${files.address().port}${PATH}`;
const browser = await launch();
after(() => browser.close().then(() => files.close()));

/** Red, the player's turtle, wins with red+. Yellow, the bot's, wins with yellow+. */
const BRINK = {
  seats: ["Ala", "greedy"],
  stacks: { 8: ["yellow", "red"] },
  hands: [["red+", "red-", "blue+", "green+", "purple+"], ["yellow+"]],
};
const saved = (table) => JSON.stringify({ bots: table.seats.slice(1), record: JSON.stringify(record(table)) });

/** The site in a browser that has stored this text. */
async function open(t, value, options) {
  const origins = value ? [{ origin: new URL(site).origin, localStorage: [{ name: SAVED, value }] }] : [];
  const page = await visitor(t, browser, { ...options, storageState: { cookies: [], origins } });
  await page.goto(site);
  return page;
}

const board = (page) => page.getAttribute("#track svg", "aria-label");
const position = async (page) => [await board(page), await texts(page, ".card"), await texts(page, "#log li")];

test("a whole race against four bots, through a reload, ends in a review of every move", async (t) => {
  const page = await open(t, null, { ...PHONE, locale: "pl-PL" });
  for (const [seat, bot] of [
    [2, "greedy"],
    [3, "random"],
    [4, "search"],
  ])
    await page.locator("[name=seat]").nth(seat).selectOption(bot);
  await page.getByText("Zacznij wyścig").click();
  await takeTurn(page);
  await logHas(page, 5);
  await page.waitForSelector(PLAYABLE);
  const before = await position(page);
  await page.reload();
  await page.waitForSelector(PLAYABLE);
  assert.deepEqual(await position(page), before);

  let moves = 1;
  while (await takeTurn(page)) moves++;
  assert.match(await page.textContent("#outcome"), /Pierwszy był żółw/);
  await page.click("#open-review");
  await sees(page, "#verdict", ` z ${moves}:`);
  assert.equal(await page.locator("#chart circle:not(.missed)").count(), moves);
  await page.locator("#chart .target").first().click();
  assert.equal(await board(page), "start: czerwony, żółty, zielony, niebieski, fioletowy");
  await page.click("#later");
  assert.equal(await board(page), before[0]);
  await assertInSight(page, "#track", "#chart", "#close-review");
  assert.deepEqual(await page.$$eval("[data-say]:empty", (labels) => labels.map(({ outerHTML }) => outerHTML)), []);

  await page.click("#close-review");
  await page.click("#again");
  await page.getByText("Zacznij wyścig").click();
  await sees(page, "#status", "Twój żółw");
  await logHas(page, 0);
});

test("the review shows a mistake on the board, beside the move that would have won", async (t) => {
  const page = await open(t, saved(BRINK));
  await page.getByRole("button", { name: /red\s−/ }).click();
  await confirm(page);
  await sees(page, "#outcome h2", "Greedy bot 2 wins!");
  const finish = await board(page);
  await page.click("#open-review");
  await sees(page, "#verdict", "Your move 1 of 1: a mistake");
  assert.deepEqual(await texts(page, "#tally, #best"), ["1 mistake", "Best: 100%red +"]);
  assert.equal(await page.locator("#chart .mistake").count(), 1);
  assert.match(await board(page), /8: yellow, red$/);
  assert.equal(await page.getAttribute(".stone.target", "data-space"), "7");
  await page.click("#best");
  assert.equal(await page.getAttribute(".stone.target", "data-space"), "9");
  await page.click("#close-review");
  assert.deepEqual([await board(page), await page.locator(".ghost .racer").count()], [finish, 0]);
});

test("a mistake is more than 0.05 worse than the best, and more than their two margins", () => {
  const judge = (loss, margin) => isMistake({ win_share: 0.5 - loss, margin }, { win_share: 0.5, margin });
  assert.deepEqual(
    [judge(0.04, 0), judge(0.06, 0.02), judge(0.06, 0.04), judge(0.09, 0.04)],
    [false, true, false, true],
  );
});

test("a hint finds the winning move, leaves it to be confirmed, and is no mistake", async (t) => {
  const page = await open(t, saved(BRINK));
  await page.click("#hint");
  await sees(page, "#hinted", "Hint: red +. Chance of winning: 100%.");
  assert.deepEqual(await texts(page, "#confirm, #log li"), ["Move red: 8 → finish"]);
  await confirm(page);
  await sees(page, "#outcome h2", "You win!");
  await page.click("#open-review");
  await sees(page, "#tally", "no mistakes");
});

test("a phone shows the board, the hand, a wild card's hint and the tools at once, either way up", async (t) => {
  const table = {
    seats: ["Ala", "greedy", "greedy", "greedy", "greedy"],
    stacks: { 8: ["red"] },
    hands: [["any+", "blue+", "blue+", "green+", "green+"]],
  };
  const page = await open(t, saved(table), { ...PHONE, locale: "pl-PL" });
  await page.tap("#hint");
  await sees(page, "#hinted", "(czerwony)");
  for (const { viewport } of [PHONE, SIDEWAYS]) {
    await page.setViewportSize(viewport);
    await assertInSight(page, "#track", "#seats", "#hand", "#turtles", "#confirm", "#tools", "#hinted");
  }
});

test("who is who suspects the turtle that a bot has been helping", async (t) => {
  const hands = [Array(5).fill("blue+"), ["yellow++", "yellow+", "yellow+", "yellow+", "yellow+"]];
  const page = await open(t, saved({ seats: ["Ala", "greedy"], hands }));
  async function chances() {
    await page.waitForSelector(PLAYABLE);
    await page.click("#ask-who");
    await page.waitForSelector("#who[open]");
    const cells = await texts(page, "#chances tbody td");
    await page.keyboard.press("Escape");
    return cells.map((cell) => parseInt(cell));
  }
  for (const chance of await chances()) assert.ok(Math.abs(chance - 25) <= 5, `${chance}% before any move`);
  assert.deepEqual(await texts(page, "#chances thead th"), ["yellow", "green", "blue", "purple"]);
  for (const _ of [1, 2, 3]) await takeTurn(page);
  const [yellow, ...others] = await chances();
  assert.ok(yellow > Math.max(...others), `${yellow}% against ${others}`);
});

test("undo takes back a move with its answers, even a finish, and that is saved", async (t) => {
  const page = await open(t, saved(BRINK));
  await page.waitForSelector(PLAYABLE);
  const before = await position(page);
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
  await takeTurn(page);
  await page.waitForSelector("#result:visible");
  await page.click("#undo");
  await logHas(page, 0);
  assert.deepEqual([await position(page), await page.isVisible("#result")], [before, false]);
  assert.deepEqual(await texts(page, "#seats .unseen"), ["red", ""]);
  await page.reload();
  await page.waitForSelector(PLAYABLE);
  assert.deepEqual(await position(page), before);
});

test("bots think in a worker, and an undo meanwhile voids their answer", async (t) => {
  const page = await open(t, saved({ seats: ["Ala", "greedy"] }));
  await page.waitForSelector(PLAYABLE);
  // Hold the page's questions back, as a slow device would.
  await page.evaluate(() => {
    const [{ postMessage }, held] = [Worker.prototype, []];
    Worker.prototype.postMessage = function (...message) {
      held.push(() => postMessage.apply(this, message));
    };
    window.release = () => ((Worker.prototype.postMessage = postMessage), held.map((send) => send()).length);
  });
  await takeTurn(page);
  await sees(page, "#status", "Waiting for Greedy bot 2");
  await page.click("#undo");
  await logHas(page, 0);
  assert.equal(await page.evaluate(() => window.release()), 1);
  // The worker answers in order, so the void answer has come by the time of the hint.
  await page.click("#hint");
  await sees(page, "#hinted", "Hint");
  assert.deepEqual(await texts(page, "#log li"), []);
});

test("a damaged save is reported and left alone, until a new race replaces it", async (t) => {
  const [page, good] = [await open(t), saved(BRINK)];
  for (const text of [
    good.slice(0, -9),
    "null",
    good.replace("red+", "red++"),
    good.replace("greedy", "human"),
    good.replace('"greedy"', ""),
  ]) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVED, text]);
    await page.reload();
    await sees(page, "#damaged", "The saved race is damaged");
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), SAVED), text);
  }
  await page.getByText("Start the race").click();
  assert.ok(await takeTurn(page));
});

test("with storage refused the race says so, and still survives a reload", async (t) => {
  const page = await visitor(t, browser);
  await refuseStorage(page);
  await page.goto(site);
  await page.getByText("Start the race").click();
  await sees(page, "#notice", "only as long as this tab");
  await takeTurn(page);
  await logHas(page, 2);
  await page.reload();
  await logHas(page, 2);
});

test("a tab stops when another moves, and can take the race over with no move lost", async (t) => {
  const first = await open(t, saved({ seats: ["Ala", "greedy"] }));
  await first.waitForSelector(PLAYABLE);
  const second = await first.context().newPage();
  await second.goto(site);
  await takeTurn(second);
  await logHas(second, 2);
  await sees(first, "#why-stopped", "another tab");
  await first.click("#reload");
  await logHas(first, 2);
});

for (const file of ["engine_bg.wasm", "worker.js"]) {
  test(`if ${file} does not load the page says so, and the race goes on once it does`, async (t) => {
    const page = await open(t, saved({ seats: ["Ala", "greedy"] }));
    await page.context().route(`**/${file}`, (route) => route.abort());
    await page.reload();
    if (file === "worker.js") await takeTurn(page);
    await sees(page, "#why-stopped", "could not be loaded");
    await page.context().unrouteAll();
    await page.click("#reload");
    assert.ok(await takeTurn(page));
  });
}
