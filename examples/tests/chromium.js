// One Chromium for a file of tests, and what a player does on the screen of either page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const SIDEWAYS = { viewport: { width: 640, height: 360 }, hasTouch: true };
export const READY = '#confirm[aria-disabled="false"]';
export const PLAYABLE = '.card[aria-disabled="false"]';

/** With this variable, the pages are drawn in that font, whichever others the machine has. */
const { FONT } = process.env;

export async function launch(...args) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
  if (FONT && !(await hasFont(browser, FONT))) {
    await browser.close();
    throw new Error(`The font ${FONT} is not installed`);
  }
  return browser;
}

async function hasFont(browser, font) {
  const page = await browser.newPage();
  const probe = (font) => new FontFace("probe", `local("${font}")`).load().then(Boolean, () => false);
  return page.evaluate(probe, font).finally(() => page.close());
}

function useFont(font) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:root { font-family: "${font}", "DejaVu Sans" }`);
  document.adoptedStyleSheets = [sheet];
}

/** The page sees a second more between any two clicks, so that a test need not wait out the guard against double taps. */
function spaceOutClicks() {
  let clicks = 0;
  const delay = (click) => Object.defineProperty(click, "timeStamp", { value: performance.now() + 1000 * ++clicks });
  addEventListener("click", delay, { capture: true });
}

/**
 * A page in an empty profile. A script error in it, or a request to another site, fails the test.
 * With `realClicks`, a quick second click is a double one, as it is for a person.
 */
export async function visitor(t, browser, { realClicks = false, ...options } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", locale: "en-GB", ...options });
  if (!realClicks) await context.addInitScript(spaceOutClicks);
  if (FONT) await context.addInitScript(useFont, FONT);
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error()));
  context.on(
    "request",
    (request) => /^http:\/\/(127\.0\.0\.1|table\.test):/.test(request.url()) || faults.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

export const refuseStorage = (page) =>
  page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });

/** Waits until an element that matches is visible and has that text. */
export const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

export const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.replaceAll("\u00a0", " "));

export const logHas = (page, lines) =>
  page.waitForFunction((lines) => document.querySelectorAll("#log li").length === lines, lines);

/** Picks a card, and a turtle if it needs one. Forward cards come first, so that a race cannot drag on. */
export async function choose(page) {
  await page.waitForSelector(PLAYABLE);
  const forward = page.locator(PLAYABLE, { hasText: "+" });
  await ((await forward.count()) ? forward : page.locator(PLAYABLE)).last().click();
  if (await page.locator("#turtles button").count()) await page.locator("#turtles button").first().click();
}

export const confirm = (page) => page.click(READY);

/** Plays one turn. Returns false if the race is over instead. */
export async function takeTurn(page) {
  await page.waitForSelector(`${PLAYABLE}:visible, #result:visible`);
  if (await page.isVisible("#result")) return false;
  const lines = await page.locator("#log li").count();
  await choose(page);
  await confirm(page);
  await page.waitForFunction((lines) => document.querySelectorAll("#log li").length > lines, lines);
  return true;
}

/** Fails unless each is whole on the screen, with no scrolling down or sideways. */
export async function assertInSight(page, ...selectors) {
  const { width, height } = page.viewportSize();
  assert.deepEqual(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]), [0, width]);
  for (const selector of selectors) {
    const box = await page.locator(selector).boundingBox();
    const isInside = box && box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
    assert.ok(isInside && box.height > 0, `${selector} is at ${JSON.stringify(box)}`);
  }
}

/**
 * A page whose mouse clicks at a time of the test's choosing, in ms, so that the machine's load does not matter.
 * They are real clicks, but a minute in the future. Each is on a selector or a box.
 */
export async function timedMouse(page) {
  const session = await page.context().newCDPSession(page);
  const origin = Date.now() + 60_000;
  return async (target, ms) => {
    const { x, y, width, height } = typeof target === "string" ? await page.locator(target).boundingBox() : target;
    const click = {
      x: x + width / 2,
      y: y + height / 2,
      button: "left",
      clickCount: 1,
      timestamp: (origin + ms) / 1000,
    };
    await session.send("Input.dispatchMouseEvent", { type: "mousePressed", ...click });
    await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...click });
  };
}

/** Stops the page's clock about where the timed mouse starts. */
export const stopClock = (page) =>
  page.evaluate(() => {
    const now = performance.now() + 60_000;
    performance.now = () => now;
  });
