// Taps, the focus, and what is scrolled into view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, PHONE, sees, SIDEWAYS, stopClock, timedMouse } from "./chromium.js";
import { report, resize, show, stage } from "./stage.js";

const BRINK = { seats: ["Ala", "Olek"], stacks: { 8: ["red"] }, hands: [["red+", "blue+"], ["blue+"]] };
const FINISH = report(BRINK, "red+");

const leavings = (page) => page.evaluate(() => window.stage.leavings);

test("quick taps on a control that stays where it is all count", async (t) => {
  const page = await stage(t, FINISH, { realClicks: true });
  const click = await timedMouse(page);
  for (const ms of [0, 100, 400, 700]) await click("#leave", ms);
  assert.equal(await leavings(page), 4);
});

test("the second half of a double tap on a dialog's button presses nothing that lay under it", async (t) => {
  const page = await stage(t, FINISH, { realClicks: true });
  const click = await timedMouse(page);
  await page.$eval("#leave", (leave) => {
    const { x, y, width, height } = leave.getBoundingClientRect();
    document.body.insertAdjacentHTML(
      "beforeend",
      `<dialog><form method="dialog"><button id="ok"></button></form></dialog>`,
    );
    document.querySelector("#ok").style =
      `position: fixed; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    document.querySelector("dialog").showModal();
  });
  await click("#ok", 0);
  await click("#leave", 200);
  assert.deepEqual([await page.isVisible("dialog"), await leavings(page)], [false, 0]);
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
  // The pause runs from the tap that counted, and not from the one that was ignored.
  await click("#leave", 750);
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
  await stopClock(page);
  await show(page, FINISH);
  await click("#leave", 0);
  assert.equal(await leavings(page), 0);
  await click("#leave", 1000);
  assert.equal(await leavings(page), 1);
});

test("Enter chooses a card and a second plays it at once, but a held one does not", async (t) => {
  const page = await stage(t, report(BRINK), { realClicks: true });
  const session = await page.context().newCDPSession(page);
  const origin = Date.now() + 60_000;
  const enter = (ms, autoRepeat = false) =>
    session.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode: 13,
      autoRepeat,
      timestamp: (origin + ms) / 1000,
    });
  await page.focus(".card.red");
  await enter(0);
  await enter(50, true);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.id, window.stage.sent.length]), ["confirm", 0]);
  await enter(100);
  assert.equal(await page.evaluate(() => window.stage.sent.length), 1);
});

const isInView = (page, selector) =>
  page.$eval(
    selector,
    (part) => part.getBoundingClientRect().top > -1 && part.getBoundingClientRect().bottom < innerHeight + 1,
  );
const scrollToFoot = (page) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));

test("no turn, and not the finish, takes the page away from the help", async (t) => {
  const page = await stage(t, report(BRINK), SIDEWAYS);
  await page.focus(".card.blue");
  await scrollToFoot(page);
  const helpTop = async () => (await page.locator("#help").boundingBox()).y;
  const before = await helpTop();
  for (const moves of [["blue+"], ["blue+", "blue+"], ["blue+", "blue+", "red+"]]) {
    await show(page, report(BRINK, ...moves));
    // The page scrolls by whole pixels, and its parts' heights have fractions.
    const shift = (await helpTop()) - before;
    assert.ok(Math.abs(shift) < 1, `it moved by ${shift} px after ${moves}`);
  }
});

test("playing a card brings the board back, and the result comes into view for one who is watching", async (t) => {
  const page = await stage(t, report(BRINK), SIDEWAYS);
  await page.click(".card.red");
  await page.evaluate(() => scrollTo(0, 120));
  assert.equal(await isInView(page, "#board"), false);
  await confirm(page);
  assert.deepEqual([await isInView(page, "#board"), await isInView(page, ".card:focus")], [true, true]);
  await page.evaluate(() => scrollTo(0, 120));
  await show(page, FINISH);
  assert.deepEqual([await isInView(page, "#board"), await isInView(page, "#result:focus")], [true, true]);
});

const HANDS = [Array(5).fill("red+"), Array(5).fill("blue+")];
const after = (turns) =>
  report({ seats: ["Ala", "Olek"], hands: HANDS }, ...Array.from({ length: turns }, (_, n) => HANDS[n % 2][0]));

test("a scrolled log returns to the newest moves when the player makes one, or takes one back", async (t) => {
  const page = await stage(t, after(8));
  const scrollTop = () => page.$eval("#log", (log) => log.scrollTop);
  await page.$eval("#log", (log) => (log.scrollTop = 50));
  await page.locator(".card.red").first().click();
  assert.equal(await scrollTop(), 50);
  await confirm(page);
  await show(page, after(10));
  assert.equal(await scrollTop(), 0);

  await page.$eval("#log", (log) => (log.scrollTop = 90));
  await show(page, after(8));
  assert.equal(await scrollTop(), 0);
});

test("another player's move leaves a scrolled log at its line, and is first in one that is not scrolled", async (t) => {
  const page = await stage(t, after(8));
  await sees(page, "#moves-title", "newest first");
  await show(page, after(9));
  assert.equal(await page.$eval("#log", (log) => log.scrollTop), 0);
  // Not every browser keeps a line in place by itself.
  await page.addStyleTag({ content: "#log { overflow-anchor: none }" });
  await page.$eval("#log", (log) => (log.scrollTop = 50));
  const oldest = () => page.locator("#log li").last().boundingBox();
  const before = await oldest();
  await show(page, after(10));
  assert.deepEqual(await oldest(), before);
});

test("no message and no choice of a card moves the hand", async (t) => {
  const page = await stage(t, report({ seats: ["Ala", "Olek", "Ewa"] }));
  const handTop = async () => Math.round((await page.locator("#hand").boundingBox()).y);
  for (const viewport of [PHONE.viewport, SIDEWAYS.viewport, { width: 1200, height: 760 }]) {
    await resize(page, viewport);
    const before = await handTop();
    await page.click(".card.grey", { force: true });
    await sees(page, "#notice", "no turtle to move");
    assert.deepEqual([await handTop(), await isInView(page, "#notice")], [before, true]);
    await page.click(".card.any");
    assert.equal(await handTop(), before);
    await page.evaluate(() => window.stage.screen.warn({}));
    assert.equal(await handTop(), before);
    await page.evaluate(() => window.stage.screen.warn(null));
    await page.keyboard.press("Escape");
  }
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
