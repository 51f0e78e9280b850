// The screen cannot be misread: measured from where the browser has really drawn things.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInSight, PHONE, SIDEWAYS, texts } from "./chromium.js";
import { report, resize, show, stage } from "./stage.js";

const VIEWPORTS = [PHONE.viewport, SIDEWAYS.viewport, { width: 1200, height: 760 }];
const BOTS = ["Ala", "greedy", "random", "greedy", "search"];
const LONG_NAMES = ["Małgorzata", "Aleksandra Wiśniewska-Kowalska", "Aleksandra Wiśniewska-Nowak", "greedy", "search"];
const ROUND = {
  seats: BOTS,
  stacks: { 1: ["blue", "red", "green", "purple"] },
  hands: [["yellow+", "any+"], ["blue++"], ["any+"], ["last++"], ["any-"]],
};
const MOVES = ["yellow+", "blue++", "any+ blue", "last++ yellow", "any- blue"];

const enlargeText = (page, size = "200%") => page.addStyleTag({ content: `:root { font-size: ${size} }` });

/** Runs in the page. Puts all five turtles on the start, the finish and every row of each track, and lists what is drawn wrong. */
function faultsOfTracks() {
  const TURTLES = ["red", "yellow", "green", "blue", "purple"];
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
  const shareColumn = (a, b) => a.left < b.right && b.left < a.right;
  const touch = (a, b) => shareColumn(a, b) && a.top <= b.bottom && b.top <= a.bottom;
  const isWithin = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
  const anyPair = (list, check) => list.some((a, n) => list.slice(n + 1).some((b) => check(a, b)));
  const faults = [];
  for (let spaces = 3; spaces <= 32; spaces++) {
    // No row is shorter than five cells.
    const tried = [...Array(spaces).keys()].filter((space) => space <= 1 || (spaces - 1 - space) % 5 === 0);
    for (const space of tried) {
      window.stage.screen.track.showBoard(Array.from({ length: spaces }, (_, n) => (n === space ? TURTLES : [])));
      const turtles = boxes("#track .racer");
      const labels = boxes("#track text");
      const otherStones = boxes(`#track .stone:not([data-space="${space}"])`);
      const [meadow] = boxes("#track");
      const checks = {
        "something is missing": turtles.length !== 5 || labels.length !== spaces,
        "a turtle touches a label": turtles.some((turtle) => labels.some((label) => touch(turtle, label))),
        "a turtle touches another space": turtles.some((turtle) => otherStones.some((stone) => touch(turtle, stone))),
        "a turtle is off the meadow": !turtles.every((turtle) => isWithin(turtle, meadow)),
        "labels touch": anyPair(labels, touch),
        "turtles on the start look stacked": space === 0 && anyPair(turtles, shareColumn),
      };
      for (const [fault, isSo] of Object.entries(checks)) if (isSo) faults.push(`${space} of ${spaces}: ${fault}`);
    }
  }
  return faults;
}

test("on any track no stack touches a label or another space, and the start is no stack", async (t) => {
  const page = await stage(t, report({ seats: BOTS }));
  for (const viewport of VIEWPORTS) {
    await resize(page, viewport);
    assert.deepEqual(await page.evaluate(faultsOfTracks), [], JSON.stringify(viewport));
  }
  await enlargeText(page);
  await resize(page, PHONE.viewport);
  assert.deepEqual(await page.evaluate(faultsOfTracks), [], "with enlarged text");
});

for (const locale of ["en-GB", "pl-PL"]) {
  test(`after four bots have moved a phone shows all four moves, either way up (${locale})`, async (t) => {
    const page = await stage(t, report(ROUND, ...MOVES), { locale });
    for (const { viewport } of [PHONE, SIDEWAYS]) {
      await resize(page, viewport);
      await assertInSight(page, "#track", "#seats", "#confirm", "#log li:nth-child(4)");
      const log = await page.locator("#log").boundingBox();
      const fourth = await page.locator("#log li:nth-child(4)").boundingBox();
      assert.ok(fourth.y + fourth.height <= log.y + log.height, "the log need not be scrolled");
    }
  });
}

const shapes = (page, selector) =>
  page.$$eval(`${selector} use.mark`, (marks) => marks.map((mark) => mark.getAttribute("href").slice("#mark-".length)));

test("a line of the phone's log has the card, the turtle, its way and its riders", async (t) => {
  const page = await stage(t, report(ROUND, ...MOVES.slice(0, 3)));
  const captions = await page.$$eval("#log li:first-child [data-caption]", (parts) =>
    parts.map((part) => part.dataset.caption),
  );
  assert.deepEqual(captions, ["+", "blue 3\u00a0→\u00a04"]);
  assert.deepEqual(await shapes(page, "#log li:first-child .riders"), ["red", "green", "purple", "yellow"]);
});

test("a name of 64 characters takes no more of the phone's log than a short one", async (t) => {
  const heights = [];
  for (const name of ["Olek", "W".repeat(64), "Aleksandra Maria ".repeat(4).slice(0, 64)]) {
    const page = await stage(t, report({ ...ROUND, seats: BOTS.with(1, name) }, ...MOVES.slice(0, 2)));
    heights.push((await page.locator("#log li:first-child").boundingBox()).height);
  }
  assert.deepEqual(heights, Array(3).fill(heights[0]));
});

test("a seat shows by shape whose turtle is whose, and which one a wild card moved", async (t) => {
  const page = await stage(t, report({ ...ROUND, rules: { open_identities: true } }, ...MOVES));
  assert.deepEqual(await shapes(page, "#seats li:nth-child(2) .last-card"), ["blue"]);
  assert.deepEqual(await shapes(page, "#seats li:nth-child(3) .last-card"), ["any", "blue"]);
  const widths = await page.$$eval("#seats .mark", (marks) => marks.map((mark) => mark.getBoundingClientRect().width));
  assert.ok(Math.min(...widths) >= 6, `${widths}`);
});

test("the board's spoken label says which way a stack is listed", async (t) => {
  const page = await stage(t, report(ROUND));
  assert.equal(
    await page.getAttribute("#track svg", "aria-label"),
    "The track, with each stack listed from the bottom. start: yellow; 1: blue, red, green, purple",
  );
});

test("a discard does not look like a play", async (t) => {
  const position = { seats: ["Ala", "Olek"], hands: [["red-", "red-", "blue-", "any-", "any-"], ["red+"]] };
  const page = await stage(t, report(position, "discard red-", "red+"));
  const cards = await page.$$eval("#seats .last-card", (cards) =>
    cards.map((card) => [card.title, getComputedStyle(card.firstChild, "::after").backgroundImage !== "none"]),
  );
  assert.deepEqual(cards, [
    ["Last card: red\u00a0−, discarded", true],
    ["Last card: red\u00a0+", false],
  ]);
});

/** Runs in the page. The names that are cut short, and the words of names that are broken across lines. */
function damagedNames() {
  const faults = [];
  for (const name of document.querySelectorAll("#seats .name, #result .name")) {
    const isCut = name.scrollWidth > name.clientWidth + 1 || name.scrollHeight > name.clientHeight + 3;
    if (isCut) faults.push(name.textContent);
    for (const word of name.textContent.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(name.firstChild, word.index);
      range.setEnd(name.firstChild, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(word[0]);
    }
  }
  return faults;
}

test("long names are whole, on the seats and in the result", async (t) => {
  const page = await stage(t, report({ seats: LONG_NAMES, stacks: { 8: ["blue", "yellow", "green"] } }, "blue++"));
  assert.deepEqual(await texts(page, "#outcome h2"), ["Aleksandra Wiśniewska-Nowak wins!"]);
  for (const viewport of VIEWPORTS) {
    await resize(page, viewport);
    assert.deepEqual(await page.evaluate(damagedNames), [], JSON.stringify(viewport));
  }
});

for (const locale of ["en-GB", "pl-PL"]) {
  test(`on a phone no name moves the board from turn to turn, or the page sideways (${locale})`, async (t) => {
    const page = await stage(t, report(ROUND), { locale });
    const measure = () =>
      page.evaluate(() => ({
        board: document.getElementById("board").offsetHeight,
        hand: document.getElementById("hand").offsetTop,
        width: document.documentElement.scrollWidth,
      }));
    for (const size of ["100%", "130%"]) {
      await enlargeText(page, size);
      for (const name of ["Aleksandra Wiśniewska", "W".repeat(64), "Ｗ ".repeat(32).trim()]) {
        const position = { seats: ["Ala", name], hands: [["red+"], ["blue+"]] };
        await show(page, report(position));
        const first = { ...(await measure()), width: PHONE.viewport.width };
        for (const moves of [["red+"], ["red+", "blue+"]]) {
          await show(page, report(position, ...moves));
          assert.deepEqual(await measure(), first, `${name} at ${size}, after ${moves}`);
        }
        await show(page, report({ ...position, stacks: { 8: ["blue", "yellow"] } }, "red+", "blue+"));
        assert.equal((await measure()).width, PHONE.viewport.width, `${name} wins at ${size}`);
      }
    }
  });

  test(`with enlarged text, all five turtles of a wild card are in the window (${locale})`, async (t) => {
    for (const size of ["115%", "130%", "150%", "200%"]) {
      for (const seats of [BOTS, BOTS.slice(0, 2)]) {
        const page = await stage(t, report({ seats }), { locale });
        await enlargeText(page, size);
        await page.tap(".card.any");
        const boxes = await page.$$eval("#turtles button", (all) =>
          all.map((one) => one.getBoundingClientRect().toJSON()),
        );
        const inSight = boxes.filter(({ top, bottom }) => top >= 0 && bottom <= PHONE.viewport.height + 1);
        assert.equal(inSight.length, 5, `${seats.length} seats at ${size}`);
        await page.close();
      }
    }
  });
}

test("the help says that the others' turtles are secret, unless they are not", async (t) => {
  const page = await stage(t, report({ seats: BOTS }));
  assert.match(await page.textContent("#help"), /others’ turtles are secret.*grey turtle/);
  await show(page, report({ seats: BOTS, rules: { open_identities: true } }));
  assert.doesNotMatch(await page.textContent("#help"), /secret/);
});

test("the help explains the short log's badges and its ↻, in both languages", async (t) => {
  const page = await stage(t, report(ROUND));
  assert.match(await page.textContent("#help"), /badges .* carried, and ↻ means that the cards were reshuffled/);
  await page.click("#language");
  assert.match(await page.textContent("#help"), /znaczki .* niósł, a ↻ oznacza przetasowanie/);
});

/** Runs in the page. What is too small to touch, wider than its own box, or beyond the window's side. */
function misfits() {
  const faults = [];
  for (const part of document.querySelectorAll("button, h1, h2, p, li")) {
    const { width, height, left, right } = part.getBoundingClientRect();
    if (width === 0) continue;
    if (part.matches("button") && Math.min(width, height) < 44) faults.push(`small: ${part.textContent}`);
    if (part.scrollWidth > part.clientWidth + 1 || left < 0 || right > innerWidth)
      faults.push(`spills: ${part.textContent}`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...faults, "the page scrolls sideways"] : faults;
}

for (const size of ["usual", "enlarged"]) {
  test(`with ${size} text nothing spills, and every button is 44 px`, async (t) => {
    const finish = report({ seats: LONG_NAMES, stacks: { 8: ["blue", "yellow"] } }, "blue++");
    const page = await stage(t, finish, { locale: "pl-PL" });
    if (size === "enlarged") await enlargeText(page);
    async function check() {
      for (const viewport of VIEWPORTS) {
        await resize(page, viewport);
        assert.deepEqual(await page.evaluate(misfits), [], JSON.stringify(viewport));
      }
    }
    await check();
    await show(page, report({ ...ROUND, seats: LONG_NAMES }, ...MOVES));
    await page.locator(".card.any").first().click();
    await page.locator("#turtles button").first().click();
    await check();
  });
}
