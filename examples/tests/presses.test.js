// Taps, the focus, and what is scrolled into view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, SIDEWAYS } from "./chromium.js";
import { report, show, stage } from "./stage.js";

const BRINK = { seats: ["Ala", "Olek"], stacks: { 8: ["red"] }, hands: [["red+", "blue+"], ["blue+"]] };
const FINISH = report(BRINK, "red+");

/**
 * A page whose mouse clicks at a time of the test's choosing, in ms, so that the machine's load does not matter.
 * They are real clicks, but a minute in the future.
 */
async function timedMouse(page) {
  const session = await page.context().newCDPSession(page);
  const origin = Date.now() + 60_000;
  return async (selector, ms) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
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

const leavings = (page) => page.evaluate(() => window.stage.leavings);

test("a burst of taps on one spot counts once, and a tap after a pause counts again", async (t) => {
  const page = await stage(t, FINISH, { realClicks: true });
  const click = await timedMouse(page);
  for (const ms of [0, 300, 600]) await click("#leave", ms);
  assert.equal(await leavings(page), 1);
  await click("#leave", 1200);
  assert.equal(await leavings(page), 2);
});

test("quick taps on different controls all count, but not one on what has appeared under the finger", async (t) => {
  const page = await stage(t, report(BRINK), { realClicks: true });
  const click = await timedMouse(page);
  await click(".card.red >> nth=0", 0);
  const box = await page.locator("#confirm").boundingBox();
  await click("#confirm", 200);
  assert.equal(await page.evaluate(() => window.stage.sent.length), 1);

  await page.evaluate(({ x, y, width, height }) => {
    const leave = document.body.appendChild(document.querySelector("#leave"));
    leave.style = `position: fixed; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  }, box);
  await click("#leave", 400);
  assert.equal(await leavings(page), 0);
  await click("#leave", 1000);
  assert.equal(await leavings(page), 1);
});

test("the second half of a double tap ticks no box that has appeared under it", async (t) => {
  const page = await stage(t, FINISH, { realClicks: true });
  const click = await timedMouse(page);
  await click("#leave", 0);
  await page.$eval("#leave", (leave) => {
    const { x, y, width, height } = leave.getBoundingClientRect();
    document.body.insertAdjacentHTML("beforeend", `<label id="option"><input type="checkbox"></label>`);
    document.body.lastChild.style = `position: fixed; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  });
  await click("#option", 200);
  assert.equal(await page.isChecked("#option input"), false);
  await click("#option", 1000);
  assert.equal(await page.isChecked("#option input"), true);
});

test("a tap that comes just as the result appears presses nothing in it", async (t) => {
  const page = await stage(t, report(BRINK), { realClicks: true });
  const click = await timedMouse(page);
  // The page's clock stops where the timed mouse starts.
  await page.evaluate(() => {
    const now = performance.now() + 60_000;
    performance.now = () => now;
  });
  await show(page, FINISH);
  await click("#leave", 0);
  assert.equal(await leavings(page), 0);
  await click("#leave", 1000);
  assert.equal(await leavings(page), 1);
});

test("a double Enter chooses a card, and does not play it", async (t) => {
  const page = await stage(t, report(BRINK), { realClicks: true });
  const session = await page.context().newCDPSession(page);
  const origin = Date.now() + 60_000;
  const enter = (ms) =>
    session.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode: 13,
      timestamp: (origin + ms) / 1000,
    });
  await page.focus(".card.red");
  await enter(0);
  await enter(200);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.id, window.stage.sent.length]), ["confirm", 0]);
  await enter(1000);
  assert.equal(await page.evaluate(() => window.stage.sent.length), 1);
});

const isInView = (page, selector) =>
  page.$eval(
    selector,
    (part) => part.getBoundingClientRect().top > -1 && part.getBoundingClientRect().bottom < innerHeight + 1,
  );
const scrollToFoot = (page) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));

test("the board on one's turn, and the result, come into view, but another's turn leaves the page alone", async (t) => {
  const page = await stage(t, report(BRINK), SIDEWAYS);
  await scrollToFoot(page);
  await show(page, report(BRINK, "blue+"));
  assert.equal(await isInView(page, "#board"), false);
  await show(page, report(BRINK, "blue+", "blue+"));
  assert.deepEqual([await isInView(page, "#board"), await isInView(page, "#hand")], [true, true]);
  await scrollToFoot(page);
  await show(page, report(BRINK, "blue+", "blue+", "red+"));
  assert.deepEqual([await isInView(page, "#board"), await isInView(page, "#result:focus")], [true, true]);
});

test("the focus goes to something shown when its control goes", async (t) => {
  const page = await stage(t, report(BRINK));
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.classList[0]);
  await page.click(".card.red");
  await confirm(page);
  assert.equal(await focused(), "card");
  await show(page, FINISH);
  await page.focus("#leave");
  await show(page, report(BRINK));
  assert.equal(await focused(), "card");
  // The seat is given up, but the cards' buttons are still there, hidden.
  const seated = report(BRINK);
  await show(page, { ...seated, view: { ...seated.view, viewer: null }, previews: [] });
  assert.equal(await focused(), "status");
});
