// The page in real Chromium. Build the server first: `cargo build -p turtle-race-web`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { startServer } from "./server.js";

const MARKUP = `<img src=x onerror="document.title='broken'"><b>&amp;`;
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const server = await startServer("debug");
after(() => server.stop());

/** A browser of its own, with an empty profile. */
async function visitor(t, options) {
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  const page = await browser.newPage({ reducedMotion: "reduce", locale: "en-GB", ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  t.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

async function setUp(page, secondSeat, spaces = "10") {
  await page.goto(server.url);
  await page.locator("[name=seat]").nth(1).selectOption(secondSeat);
  assert.ok(await fitsWidth(page));
  await page.fill("[name=spaces]", spaces);
  await page.click("#setup button");
  await page.waitForURL(/table/);
}

async function sit(page, name) {
  await page.fill("[name=nickname]", name);
  await page.keyboard.press("Enter");
  await page.waitForSelector(".card");
}

const secrets = async (page) => [await page.textContent("#status"), await page.locator(".card").allTextContents()];

/** Clicks through one turn. Returns false if the race is over instead. */
async function takeTurn(page) {
  await page.waitForSelector(".card:enabled:visible, #result:visible");
  if (await page.isVisible("#result")) return false;
  // Forward cards first, so that the race cannot drag on.
  const forward = page.locator(".card:enabled", { hasText: "+" });
  await ((await forward.count()) ? forward : page.locator(".card:enabled")).last().click();
  if (!(await page.isVisible("#confirm"))) await page.locator("#choice .quiet").first().click();
  const isMove = (await page.textContent("#confirm")).includes("→");
  assert.equal((await page.locator(".ghost .racer").count()) > 0, isMove, "the landing is shown");
  await page.dblclick("#confirm");
  return true;
}

test("two people finish a game, through a reload and a restart, while a third watches", async (t) => {
  const [first, second, late] = [await visitor(t), await visitor(t, { ...PHONE, locale: "pl-PL" }), await visitor(t)];
  await setUp(first, "human");
  await sit(first, MARKUP);
  await second.goto(await first.inputValue("#link"));
  await sit(second, "Żaneta");
  await late.goto(first.url());
  await late.getByText("You are watching.").waitFor();
  assert.deepEqual([await late.isVisible("#join"), await late.locator(".card").count()], [false, 0]);

  let turns = 0;
  for (; await takeTurn([first, second][turns % 2]); turns++) {
    if (turns === 2) {
      await second.waitForSelector(".card:enabled");
      const before = await secrets(second);
      await second.reload();
      await second.waitForSelector(".card:enabled");
      assert.deepEqual(await secrets(second), before);
      assert.match(before[0], /^Twój żółw jest/);
      const recovers = async (page) => {
        await page.waitForSelector("#problem");
        await page.waitForSelector("#problem", { state: "hidden" });
      };
      await Promise.all([...[first, second, late].map(recovers), server.restart()]);
    }
  }

  for (const page of [first, second, late]) {
    await page.waitForSelector("#result:visible");
    assert.equal(await page.locator("#log li").count(), turns, "each double click played once");
    assert.deepEqual(await page.locator("#seats bdi").allTextContents(), [MARKUP, "Żaneta"]);
    assert.ok((await page.textContent("#result")).includes(MARKUP));
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.isVisible("#problem"), false);
    assert.ok(await fitsWidth(page));
  }
  assert.equal(await first.textContent("#result"), await late.textContent("#result"));
  assert.match(await first.textContent("#result"), /turtle came first/);
});

test("a game against a bot can be played by keyboard alone, with moving turtles", async (t) => {
  const page = await visitor(t, { ...PHONE, locale: "pl-PL", reducedMotion: "no-preference" });
  await setUp(page, "greedy", "5");
  await page.evaluate(() => addEventListener("transitionrun", (event) => (window.moved ||= event.target.matches(".racer"))));
  await sit(page, "Ala");
  for (;;) {
    await page.waitForSelector("#play :focus, #result:focus");
    if (await page.isVisible("#result")) break;
    await page.keyboard.press("Enter");
  }
  assert.ok(await page.evaluate(() => window.moved));
});

test("a move that is lost on its way is reported, and can be made again", async (t) => {
  const page = await visitor(t);
  await setUp(page, "human");
  await sit(page, "Ala");
  await page.route("**/actions", (route) => route.abort(), { times: 1 });
  await takeTurn(page);
  await page.getByText("The connection is lost").waitFor();
  await takeTurn(page);
  await page.waitForSelector("#log li");
  assert.equal(await page.isVisible("#problem"), false);
});

test("a link to no table says so", async (t) => {
  const page = await visitor(t);
  await page.goto(`${server.url}/table/gone`);
  await page.getByText("there is no such table").waitFor();
});
