// Playing on the site, and what it says when a part of it fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertInSight,
  logHas,
  PHONE,
  PLAYABLE,
  sees,
  SIDEWAYS,
  takeTurn,
  texts,
  visitor,
} from "../../../tests/chromium.js";
import { board, BRINK, browser, open, position, saved, site } from "./visit.js";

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

test("a hint works at the second try, once the worker does load", async (t) => {
  const page = await visitor(t, browser);
  await page.context().route("**/worker.js", (route) => route.abort());
  await page.goto(site);
  await page.getByText("Start the race").click();
  await page.click("#hint");
  await sees(page, ".failure", "could not be loaded");
  await page.context().unrouteAll();
  await page.click("#hint");
  await sees(page, "#hinted", "Hint");
});

test("a worker that hangs is reported, and another takes its place", async (t) => {
  const page = await visitor(t, browser);
  await page.clock.install();
  const silent = { contentType: "text/javascript", body: "" };
  await page.context().route("**/worker.js", (route) => route.fulfill(silent));
  await page.goto(site);
  await page.getByText("Start the race").click();
  await page.click("#hint");
  await page.clock.fastForward("01:00");
  await sees(page, ".failure", "stopped answering");
  await page.context().unrouteAll();
  await page.click("#hint");
  await sees(page, "#hinted", "Hint");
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
