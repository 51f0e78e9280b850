// Nobody loses a race.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  choose,
  confirm,
  logHas,
  PLAYABLE,
  refuseStorage,
  sees,
  takeTurn,
  texts,
  visitor,
} from "../../../tests/chromium.js";
import { board, BRINK, browser, holdBots, open, openWith, position, saved, SAVED, site, stored } from "./visit.js";

// Never regenerate these files: each is all that the site of that release had stored in a browser, after 35 turns.
for (const [release, turtles, cards] of [
  [
    "0.2.0",
    "8: czerwony; 9: niebieski; 10: zielony, fioletowy, żółty",
    "czerwony− zielony− zielony− niebieski+ niebieski−",
  ],
  ["0.3.0", "4: niebieski; 6: fioletowy, żółty, zielony; 8: czerwony", "czerwony− żółty+ żółty+ zielony+ niebieski−"],
  ["0.4.0", "8: niebieski; 10: fioletowy; 11: czerwony, żółty, zielony", "żółty+ żółty− zielony+ zielony++ niebieski−"],
  ["0.5.0", "3: fioletowy; 5: żółty, czerwony; 8: niebieski, zielony", "czerwony+ zielony+ zielony− zielony− dowolny−"],
]) {
  test(`a race that ${release} stored opens whole, in its language, and goes on`, async (t) => {
    const storage = JSON.parse(readFileSync(new URL(`storage-${release}.json`, import.meta.url), "utf8"));
    const page = await openWith(t, storage);
    await page.waitForSelector(PLAYABLE);
    await logHas(page, 35);
    assert.equal(await board(page), turtles);
    const hand = await page.$$eval(".card", (cards) => cards.map((card) => card.ariaLabel.replace(/\s/, "")));
    assert.equal(hand.join(" "), cards);
    await takeTurn(page);
    await logHas(page, 40);
    await page.click("#undo");
    await logHas(page, 35);
    const { bots, record } = JSON.parse(storage[SAVED]);
    // A page of 0.2.0 or 0.3.0, in another tab, reads a record only as text.
    const text = typeof record === "string" ? record : JSON.stringify(record);
    assert.deepEqual(JSON.parse(await stored(page)), { bots, record: text });
  });
}

test("a race that the bots finish behind the form is not replaced unasked, and its result can be seen", async (t) => {
  const page = await open(t, saved({ ...BRINK, stacks: { 8: ["yellow"] } }));
  await page.waitForSelector(PLAYABLE);
  await holdBots(page);
  await page.click(".card.blue");
  await confirm(page);
  await page.click("#new-race");
  await page.evaluate(() => window.release());
  await logHas(page, 2);
  await page.getByText("Start the race").click();
  await sees(page, "#loss", "its result has not been shown");
  await page.click("#keep-race");
  await sees(page, "#outcome", "wins!");

  await page.click("#new-race");
  await page.getByText("Start the race").click();
  await logHas(page, 0);
});

test("a new race asks before it replaces an unfinished one, and needs no connection", async (t) => {
  const save = saved({ seats: ["Ala", "greedy"], stacks: { 4: ["red"] } });
  const page = await open(t, save);
  await page.click("#hint");
  await sees(page, "#hinted", "Hint");
  await page.context().setOffline(true);
  for (const decline of [() => page.click("#keep-race"), () => page.keyboard.press("Escape")]) {
    await page.click("#new-race");
    await page.getByText("Start the race").click();
    await sees(page, "#loss", "not finished");
    await decline();
    await page.waitForSelector(PLAYABLE);
    assert.equal(await stored(page), save);
  }
  await page.click("#new-race");
  await page.getByText("Start the race").click();
  await page.click("#replace-race");
  await page.waitForSelector(PLAYABLE);
  assert.equal(await board(page), "start: red, yellow, green, blue, purple");
  assert.deepEqual(await texts(page, "#confirm, #hinted"), ["Choose a card", ""]);
  await takeTurn(page);
  await logHas(page, 2);
});

test("a form that was opened before another tab began a race asks too, and can take that race up", async (t) => {
  const stale = await open(t);
  await stale.waitForSelector("#setup");
  const other = await stale.context().newPage();
  await other.goto(site);
  await other.getByText("Start the race").click();
  await takeTurn(other);
  await logHas(other, 2);

  await stale.getByText("Start the race").click();
  await sees(stale, "#loss", "turns played: 2");
  // The answer is about the save that was asked about, and no later one.
  await takeTurn(other);
  await logHas(other, 4);
  await stale.waitForFunction((key) => JSON.parse(localStorage.getItem(key)).record.includes('"number":3'), SAVED);
  await stale.click("#replace-race");
  await sees(stale, ".failure", "another tab");
  await stale.getByText("Start the race").click();
  await stale.click("#keep-race");
  await logHas(stale, 4);
});

for (const [deed, act] of [
  ["a move", (page) => choose(page).then(() => confirm(page))],
  ["an undo", (page) => page.click("#undo")],
  ["coming out of the cache", (page) => page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow")))],
]) {
  test(`a page that has missed a newer save stops at ${deed}, and leaves that save alone`, async (t) => {
    const page = await open(t, saved({ seats: ["Ala", "greedy"] }));
    await takeTurn(page);
    await logHas(page, 2);
    // A page gets no event for what it stores itself, just as a cached page gets none at all.
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVED, saved(BRINK)]);
    await act(page);
    await sees(page, "#why-stopped", "another tab");
    assert.equal(await stored(page), saved(BRINK));
  });
}

test("a tab stops when another moves, and can take the race over with no move lost and no connection", async (t) => {
  const first = await open(t, saved({ seats: ["Ala", "greedy"] }));
  await first.waitForSelector(PLAYABLE);
  const second = await first.context().newPage();
  await second.goto(site);
  await takeTurn(second);
  await logHas(second, 2);
  await sees(first, "#why-stopped", "another tab");
  await first.context().setOffline(true);
  await first.click("#go-on");
  await logHas(first, 2);
  await takeTurn(first);
  await logHas(first, 4);
  await second.click("#go-on");
  await logHas(second, 4);
});

/** Runs in the page. Leaves no room in the browser's storage. */
function fillStorage() {
  let filler = "";
  for (let more = 1 << 23; more > 0; more >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(more));
      filler += "x".repeat(more);
    } catch {
      // Less may still fit.
    }
  }
}

/** A page whose last two turns only its tab has kept. The browser has room again. */
async function aheadOfTheBrowser(t) {
  const page = await open(t, saved({ seats: ["Ala", "greedy"] }));
  await page.evaluate(fillStorage);
  await takeTurn(page);
  await logHas(page, 2);
  await sees(page, "#notice", "only as long as this tab");
  await page.evaluate(() => localStorage.removeItem("filler"));
  return page;
}

test("a race that only its tab could keep survives a reload, and is stored again when there is room", async (t) => {
  const page = await aheadOfTheBrowser(t);
  await page.reload();
  await logHas(page, 2);
  await takeTurn(page);
  await logHas(page, 4);
  assert.equal(JSON.parse(JSON.parse(await stored(page)).record).turns.length, 4);
  assert.equal(await page.isVisible("#notice"), false);
});

for (const meanwhile of ["is open", "is away"]) {
  /** A page that asks, since another tab has replaced the browser's race, and both races as they stand. */
  async function twoRaces(t) {
    const first = await aheadOfTheBrowser(t);
    await first.waitForSelector(PLAYABLE);
    const own = await position(first);
    if (meanwhile === "is away") await first.goto("about:blank");
    const second = await first.context().newPage();
    await second.goto(site);
    await second.click("#new-race");
    await second.getByText("Start the race").click();
    await second.click("#replace-race");
    await second.waitForSelector(PLAYABLE);
    if (meanwhile === "is away") await first.goBack();
    await sees(first, "#why-stopped", "the browser keeps only one");
    return { first, own, begun: await position(second), save: await stored(second) };
  }

  test(`a race that only its tab could keep replaces, on request, one that is begun while that tab ${meanwhile}`, async (t) => {
    const { first, own, save } = await twoRaces(t);
    assert.equal(await stored(first), save);
    await first.click("#go-on");
    await first.waitForSelector(PLAYABLE);
    assert.deepEqual(await position(first), own);
    await takeTurn(first);
    await logHas(first, 4);
    await first.reload();
    await logHas(first, 4);
    assert.equal(await first.isVisible("#notice"), false);
    assert.equal(JSON.parse(JSON.parse(await stored(first)).record).turns.length, 4);
  });

  test(`a race that only its tab could keep gives way, on request, to one that is begun while that tab ${meanwhile}`, async (t) => {
    const { first, begun } = await twoRaces(t);
    await first.click("#other-race");
    await logHas(first, 0);
    await first.waitForSelector(PLAYABLE);
    assert.deepEqual(await position(first), begun);
    assert.equal(await first.isVisible("#notice"), false);
  });
}

// Never regenerate these files: each is what a tab and its browser held after the storage had been full.
async function playOnInTabOf(t, release, storedSince = {}) {
  const { storage, tab } = JSON.parse(readFileSync(new URL(`tab-${release}.json`, import.meta.url), "utf8"));
  const page = await openWith(t, { ...storage, ...storedSince });
  await page.evaluate((tab) => history.replaceState(tab, ""), tab);
  await page.reload();
  await logHas(page, 4);
  await takeTurn(page);
  await logHas(page, 6);
  await page.reload();
  await logHas(page, 6);
  return page;
}

for (const release of ["0.5.0", "0.6.0"]) {
  test(`a race that only a tab of ${release} could keep opens whole, goes on, and is stored again`, async (t) => {
    const page = await playOnInTabOf(t, release);
    assert.equal(JSON.parse(JSON.parse(await stored(page)).record).turns.length, 6);
  });
}

test("a race that only a tab of 0.5.0 could keep goes on beside another that the browser has", async (t) => {
  const other = saved(BRINK);
  const page = await playOnInTabOf(t, "0.5.0", { [SAVED]: other });
  await sees(page, "#notice", "only as long as this tab");
  assert.equal(await stored(page), other);
});

test("reading one stored value does not copy the others", async (t) => {
  const page = await visitor(t, browser);
  await page.addInitScript(() => {
    const storage = new Proxy(localStorage, {
      ownKeys: (target) => ((window.wasListed = true), Reflect.ownKeys(target)),
      get: (target, key) => target[key]?.bind?.(target) ?? target[key],
    });
    Object.defineProperty(window, "localStorage", { value: storage });
  });
  await page.goto(site);
  await page.getByText("Start the race").click();
  await takeTurn(page);
  assert.ok(await stored(page));
  assert.equal(await page.evaluate(() => window.wasListed), undefined);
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
    assert.equal(await stored(page), text);
  }
  await page.getByText("Start the race").click();
  await page.click("#replace-race");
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
