// Two players share a device, and a tab never changes whose it is, in real Chromium.

import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import { assertInSight, launch, PHONE, sees, takeTurn, texts, visitor } from "../../tests/chromium.js";
import { browserWith, ID, join, pressAndAccept, serve, storedTokens, token } from "./tables.js";

const browser = await launch();
after(() => browser.close());

const BOTH_SEATS = { [`seat:${ID}:${token(0)}`]: 1, [`seat:${ID}:${token(1)}`]: 2 };

/** Runs in the page. Notes whose hands it ever shows, however briefly. */
function noteHands() {
  window.hands = new Set();
  new MutationObserver(() => {
    const seat = document.querySelector("#seats li:has(.you) .name");
    if (seat) window.hands.add(seat.textContent);
  }).observe(document, { childList: true, subtree: true });
}

async function newTab(page, address) {
  const tab = await page.context().newPage();
  await tab.addInitScript(noteHands);
  await tab.goto(address);
  return tab;
}

/** The tab watches for this reason, offers these seats, and has shown only those hands since it loaded. */
async function assertAsks(tab, reason, offered, shown = []) {
  await sees(tab, "#why", reason);
  assert.deepEqual(
    await texts(tab, "#offers button"),
    offered.map((name) => `Play as ${name}`),
  );
  assert.equal(await tab.locator(".card").count(), 0);
  assert.deepEqual(await tab.evaluate(() => [...window.hands]), shown);
}

const isPlayedBy = (tab, name) => sees(tab, "#people li", `${name} you`);

async function finished(t) {
  const server = await serve(t, { seats: ["Ala", "Olek"], rules: { spaces: 4 } });
  for (const seat of [1, 0]) await server.post(seat, `seats/${seat}`, { bot: "greedy" });
  await server.until(({ view }) => view.outcome);
  return server;
}

test("a private link that is cut short shows no hand, until the owner asks for theirs", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const owner = await server.sit(await visitor(t, browser, PHONE), 0);
  const tab = await newTab(owner, `${server.link}#seat=${token(1).slice(0, -1)}`);
  await assertAsks(tab, /^That private link fits no seat here. This browser remembers a seat here/, ["Ala"]);
  await assertInSight(tab, "#why", "#offers");
  await tab.reload();
  await assertAsks(tab, "This browser remembers a seat here", ["Ala"]);

  await tab.getByRole("button", { name: "Play as Ala" }).press("Enter");
  await tab.waitForSelector(".card:focus");
  await tab.reload();
  assert.ok(await takeTurn(tab));
});

test("a private link that is damaged at its equals sign is not taken for the plain link", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const owner = await server.sit(await visitor(t, browser), 0);
  for (const end of ["#seat", "#seat="]) await assertAsks(await newTab(owner, server.link + end), "fits no", ["Ala"]);
  await isPlayedBy(await newTab(owner, `${server.link}#seat%3D${token(1)}`), "Olek");
});

test("neither Back, Forward nor the start page shows the hand of someone who had the tab before", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const tab = await newTab(await server.sit(await visitor(t, browser), 0), server.link);
  await isPlayedBy(tab, "Ala");
  await tab.goto(`${server.link}#seat=${token(1)}`);
  await isPlayedBy(tab, "Olek");
  await tab.goBack();
  await assertAsks(tab, /^This browser remembers a seat here/, ["Ala"]);
  await tab.goForward();
  await isPlayedBy(tab, "Olek");

  await tab.goto(server.url);
  await tab.click("#tables a");
  await assertAsks(tab, /^This browser remembers a seat here/, ["Ala"]);
  await tab.getByRole("button", { name: "Play as Ala" }).click();
  await isPlayedBy(tab, "Ala");
  // This leads to the start page, and then to where Olek played.
  await tab.goBack();
  await tab.goBack();
  await isPlayedBy(tab, "Ala");
  assert.deepEqual(await tab.evaluate(() => [...window.hands]), ["Ala"]);
});

test("no way to a rematch shows the owner's hand in a tab that was lent at the race before", async (t) => {
  const server = await finished(t);
  const rematch = `${server.url}/table/${(await server.post(0, "rematch", {})).id}`;
  const owner = await browserWith(t, browser, server, { [`seat:${ID}:${token(0)}`]: 1 });
  const tab = await newTab(owner, rematch);
  await isPlayedBy(tab, "Ala");
  await tab.goto(server.link);
  await isPlayedBy(tab, "Ala");
  await tab.goto(`${server.link}#seat=${token(1)}`);
  await isPlayedBy(tab, "Olek");
  const goOn = (button) => Promise.all([tab.waitForEvent("load"), button.press("Enter")]);
  await goOn(tab.locator("#rematch"));
  await isPlayedBy(tab, "Olek");

  await tab.goBack();
  await tab.waitForSelector("#rematch");
  await tab.goBack();
  await goOn(tab.getByText("Go to the rematch"));
  await assertAsks(tab, /^This browser remembers a seat here/, ["Ala"]);
  await tab.goto(server.url);
  await tab.click("#tables a");
  await assertAsks(tab, /^This browser remembers a seat here/, ["Ala"]);
  await isPlayedBy(await newTab(owner, rematch), "Ala");
});

test("someone who sets up two tables in one tab goes from one to the other without a press", async (t) => {
  const server = await serve(t);
  const page = await visitor(t, browser);
  const links = {};
  for (const name of ["Ala", "Alicja"]) {
    await page.goto(server.url);
    await page.fill("#setup [name=nickname]", name);
    await page.keyboard.press("Enter");
    await isPlayedBy(page, name);
    links[name] = page.url();
  }
  for (const [name, link] of Object.entries(links)) {
    await page.goto(link);
    await isPlayedBy(page, name);
  }
});

test("a tab in which the owner chose their seat does not go back to the borrower's", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const tab = await newTab(await server.sit(await visitor(t, browser), 0), `${server.link}#seat=${token(1)}`);
  await tab.getByRole("button", { name: "Play as Ala" }).click();
  await isPlayedBy(tab, "Ala");
  await tab.request.post(`${server.url}/api/tables/${ID}/seats`, { data: { name: "Olek", token: token(1) } });
  await server.giveUp(0);
  await assertAsks(tab, "it was given up", [], ["Ala"]);
});

test("a tab that goes on watching does not keep the browser's players connected", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await browserWith(t, browser, server, BOTH_SEATS);
  // With no stream, the tab asks again and again.
  await page.route("**/events?*", (route) => route.abort());
  await page.goto(server.link);
  await page.waitForSelector("#offers button");
  const nextReport = () => page.waitForRequest(`**/${ID}?presence=true`);
  await page.waitForRequest("**/events?*");
  await page.waitForRequest("**/events?*");
  for (let n = 0; n < 2; n++) assert.equal((await nextReport()).headers().authorization, undefined);
});

test("a borrower who gives their seat up does not get the owner's, here or at the rematch", async (t) => {
  const server = await finished(t);
  const owner = await visitor(t, browser);
  await owner.goto(`${server.link}#seat=${token(0)}`);
  await isPlayedBy(owner, "Ala");
  const tab = await newTab(owner, `${server.link}#seat=${token(1)}`);
  await pressAndAccept(tab, "Give up my seat");
  await assertAsks(tab, "You gave your seat up.", ["Ala"], ["Olek"]);
  assert.equal(await tab.getByText("Give up my seat").count(), 0);

  await owner.click("#rematch");
  await tab.getByText("Go to the rematch").click();
  await assertAsks(tab, "A seat is free", ["Ala"]);
  await join(tab, "Ewa");
  await isPlayedBy(tab, "Ewa");
});

test("a borrower keeps to their own seats through an old backup, even after sitting down there", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const [early, late] = [`${server.data}-early`, `${server.data}-late`];
  t.after(() => [early, late].forEach((folder) => rmSync(folder, { recursive: true })));
  const copy = (from, to) => cpSync(from, to, { recursive: true });
  await server.restart(() => copy(server.data, early));
  const owner = await server.sit(await visitor(t, browser), 0);
  await owner.request.post(`${server.url}/api/tables/${ID}/seats`, { data: { name: "Olek", token: token(1) } });
  const tab = await newTab(owner, `${server.link}#seat=${token(1)}`);
  await isPlayedBy(tab, "Olek");

  await server.restart(() => [copy(server.data, late), copy(early, server.data)]);
  await assertAsks(tab, "the server does not know it", ["Ala"], ["Olek"]);
  await join(tab, "Olek again");
  await isPlayedBy(tab, "Olek again");
  await server.restart(() => copy(late, server.data));
  await isPlayedBy(tab, "Olek");
  assert.deepEqual(await tab.evaluate(() => [...window.hands]), ["Olek", "Olek again"]);
});

test("where a browser has two seats a new tab asks, and each can be reached", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await browserWith(t, browser, server, BOTH_SEATS);
  for (const name of ["Olek", "Ala"]) {
    const tab = await newTab(page, server.link);
    await assertAsks(tab, /^This browser remembers several seats here. Choose only your own.$/, ["Ala", "Olek"]);
    await tab.getByRole("button", { name: `Play as ${name}` }).click();
    await isPlayedBy(tab, name);
    await tab.reload();
    await isPlayedBy(tab, name);
  }
});

test("the offers show whole names, which may differ only at their ends", async (t) => {
  const server = await serve(t, { seats: ["A", "B"].map((end) => "W".repeat(63) + end) });
  const page = await browserWith(t, browser, server, BOTH_SEATS);
  await page.setViewportSize(PHONE.viewport);
  await page.goto(server.link);
  await page.waitForSelector("#offers button");
  const isCut = (all) => all.map((one) => one.scrollWidth > one.clientWidth);
  assert.deepEqual(await page.$$eval("html, #offers .name", isCut), [false, false, false]);
});

test("a tab that has asked still waits for the press when only one of the seats is left", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const tab = await newTab(await browserWith(t, browser, server, BOTH_SEATS), server.link);
  await sees(tab, "#why", "several seats");
  await server.giveUp(1);
  await assertAsks(tab, /^A seat is free.* remembers a seat here/, ["Ala"]);
});

test("a seat that a tab took from the browser is that tab's own from then on", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await browserWith(t, browser, server, { [`seat:${ID}:${token(1)}`]: 2 });
  const tab = await newTab(page, server.link);
  await isPlayedBy(tab, "Olek");
  await page.evaluate((items) => Object.assign(localStorage, items), BOTH_SEATS);
  await tab.reload();
  await isPlayedBy(tab, "Olek");
  await server.giveUp(1);
  await assertAsks(tab, "it was given up", ["Ala"], ["Olek"]);
  await tab.goto(server.url);
  await tab.click("#tables a");
  await assertAsks(tab, "This browser remembers a seat here", ["Ala"]);
});

test("the start page lists a table with two seats, takes neither, and speaks for neither", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const tab = await newTab(await browserWith(t, browser, server, BOTH_SEATS), server.url);
  await sees(tab, "#tables small", "Waiting for Ala");
  assert.equal(await tab.evaluate(() => history.state), null);
  await tab.click("#tables a");
  await assertAsks(tab, "several seats", ["Ala", "Olek"]);
});

test("someone whose join was refused is not told of a lost seat, and is still warned of a seated name", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const page = await visitor(t, browser);
  await page.goto(server.link);
  async function letOlekComeFirst(route) {
    await page.request.post(route.request().url(), { data: { name: "Olek", token: token(1) } });
    await route.continue();
  }
  await page.route("**/seats", letOlekComeFirst, { times: 1 });
  await join(page, "Ewa");
  const full = /^Every seat is taken, so you can only watch.$/;
  await sees(page, "#why", full);
  await sees(await newTab(page, server.link), "#why", full);
  assert.deepEqual(await storedTokens(page), []);

  await server.giveUp(1);
  const question = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await join(page, "Ala");
  assert.match(await question, /Someone with this name is seated already/);
});

test("a refusal does not take away a token whose earlier request got no answer", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const page = await visitor(t, browser);
  await page.goto(server.link);
  await page.route("**/seats", (route) => route.abort(), { times: 1 });
  await join(page, "Olek");
  await sees(page, "#join .problem", "did not answer");
  const asked = await storedTokens(page);
  await join(page, "\u200b");
  await sees(page, "#join .problem", "some must be visible");
  assert.deepEqual([asked.length, await storedTokens(page)], [1, asked]);
});
