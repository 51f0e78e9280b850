// Playing on the site, and what it says when a part of it fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Game } from "turtle-race";
import {
  assertInSight,
  logHas,
  PHONE,
  PLAYABLE,
  sees,
  SIDEWAYS,
  stopClock,
  takeTurn,
  texts,
  timedMouse,
  visitor,
} from "../../../tests/chromium.js";
import { finish } from "../../tests/games.js";
import { board, BRINK, browser, holdBots, open, position, saved, site, stored } from "./visit.js";

await init();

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
  const points = await page.getAttribute("#chart polyline", "points");
  assert.equal(points.split(" ").length, moves + 1);
  await page.click("#chart svg", { position: { x: 5, y: 30 } });
  assert.equal(await board(page), "start: czerwony, żółty, zielony, niebieski, fioletowy");
  await page.click("#later");
  assert.equal(await board(page), before[0]);
  await assertInSight(page, "#track", "#chart", "#close-review");
  assert.deepEqual(await page.$$eval("[data-say]:empty", (labels) => labels.map(({ outerHTML }) => outerHTML)), []);

  await page.click("#close-review");
  await page.click("#again");
  // A finished race is replaced with no question, and with no connection.
  await page.context().setOffline(true);
  await page.getByText("Zacznij wyścig").click();
  await sees(page, "#status", "Twój żółw");
  await logHas(page, 0);
  await takeTurn(page);
  await logHas(page, 5);
});

test("the start button is in sight on a phone, either way up", async (t) => {
  const page = await open(t, null, { ...PHONE, locale: "pl-PL" });
  await page.waitForSelector("#setup");
  for (const { viewport } of [PHONE, SIDEWAYS]) {
    await page.setViewportSize(viewport);
    await assertInSight(page, '[data-say="begin"]');
  }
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
  await holdBots(page);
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

for (const [file, fail] of [
  ["engine_bg.wasm", (route) => route.abort()],
  ["main.js", (route) => route.abort()],
  ["screen/log.js", (route) => route.fulfill({ status: 404 })],
  ["lib/game.js", (route) => route.fulfill({ contentType: "text/javascript", body: "export const {" })],
]) {
  test(`if ${file} does not load the page says so, and its button brings the race back`, async (t) => {
    const page = await open(t, saved({ seats: ["Ala", "greedy"] }));
    await page.context().route(`**/${file}`, fail);
    await page.reload();
    await sees(page, "p:visible", "could not be loaded");
    assert.equal(await page.isVisible("#loading"), false);
    await page.context().unrouteAll();
    await page.getByRole("button", { name: "Load the page again" }).click();
    assert.ok(await takeTurn(page));
  });
}

test("the page says that it is loading for as long as the engine takes", async (t) => {
  const page = await visitor(t, browser);
  const request = new Promise((resolve) => page.route("**/engine_bg.wasm", resolve));
  await page.goto(site);
  const held = await request;
  await page.getByText("Loading the game…").waitFor();
  await held.continue();
  await page.waitForSelector("#setup");
  assert.equal(await page.isVisible("#loading"), false);
});

const script = (body) => (route) => route.fulfill({ contentType: "text/javascript", body });
for (const [fault, answer] of [
  ["does not load", (route) => route.abort()],
  ["hangs", script("")],
  ["has no engine", script("onmessage = ({ ports }) => ports[0].postMessage(null);")],
]) {
  test(`with a worker that ${fault}, the bots still move and hints still come`, async (t) => {
    const page = await visitor(t, browser);
    await page.context().route("**/worker.js", answer);
    await page.goto(site);
    await page.getByText("Start the race").click();
    await takeTurn(page);
    await logHas(page, 2);
    await page.click("#hint");
    await sees(page, "#hinted", "Hint");
    assert.deepEqual(await texts(page, ".problem:visible"), []);
  });
}

test("five quick taps on Undo take back five moves, even if the first moves the button", async (t) => {
  const game = finish(new Game({ players: 2, seed: 7 }), Array(2).fill({ bot: "random", seed: 1 }));
  const { turn } = game.observe(null);
  const lastOwn = 2 * Math.floor((turn - 1) / 2);
  for (const from of [lastOwn, turn]) {
    const page = await open(t, JSON.stringify({ bots: ["random"], record: game.at(from) }), {
      ...PHONE,
      realClicks: true,
    });
    await logHas(page, from);
    const click = await timedMouse(page);
    const undo = await page.locator("#undo").boundingBox();
    for (let n = 0; n < 5; n++) await click(undo, 250 * n);
    await logHas(page, from === turn ? lastOwn - 8 : lastOwn - 10);
  }
});

test("undo shows its effect while a move is still being shown", async (t) => {
  const page = await open(t, saved({ seats: ["Ala", "greedy"] }), { reducedMotion: "no-preference" });
  await takeTurn(page);
  await logHas(page, 2);
  await page.waitForSelector(PLAYABLE);
  const before = await position(page);
  // With no timers, the showing of the next move never ends.
  await holdBots(page);
  await takeTurn(page);
  await page.click("#undo");
  await logHas(page, 2);
  await page.waitForSelector(PLAYABLE);
  assert.deepEqual(await position(page), before);
});

test("a tap on Hint, just as a slow hint moves the buttons, plays nothing", async (t) => {
  const wild = {
    seats: ["Ala", "greedy"],
    stacks: { 8: ["red"] },
    hands: [["any+", "blue+", "blue+", "green+", "green+"]],
  };
  const page = await open(t, saved(wild), { ...PHONE, realClicks: true });
  await page.waitForSelector(PLAYABLE);
  await holdBots(page);
  const click = await timedMouse(page);
  const hint = await page.locator("#hint").boundingBox();
  await click(hint, -2000);
  await stopClock(page);
  await page.evaluate(() => window.release());
  await sees(page, "#hinted", "any + (red)");
  await click(hint, 0);
  assert.equal(await stored(page), saved(wild));
  await click(hint, 1000);
  await page.waitForSelector("#result");
});

test("a Polish hint to discard does not say to play", async (t) => {
  const stuck = { seats: ["Ala", "greedy"], hands: [["red-", "red-", "blue-", "any-", "any-"]] };
  const page = await open(t, saved(stuck), { locale: "pl-PL" });
  await page.click("#hint");
  await sees(page, "#hinted", /^Podpowiedź: odrzuć /);
});

for (const [lack, takeAway] of [
  ["WebAssembly", () => delete window.WebAssembly],
  ["its SIMD", () => (WebAssembly.validate = () => false)],
]) {
  test(`a browser without ${lack} is told so`, async (t) => {
    const page = await visitor(t, browser);
    await page.addInitScript(takeAway);
    await page.goto(site);
    await sees(page, "#why-stopped", "needs WebAssembly with SIMD");
  });
}
