// Where two players share a device, only a press shows a hand, in real Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertInSight, launch, PHONE, refuseStorage, sees, takeTurn, texts, visitor } from "../../tests/chromium.js";
import {
  backupFolders,
  browserWith,
  copy,
  finished,
  ID,
  join,
  playAs,
  pressAndAccept,
  serve,
  storedTokens,
  token,
} from "./tables.js";

const browser = await launch();
after(() => browser.close());

const WHY = "Others may use this device too, so choose your own name to see your cards.";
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
async function assertAsks(tab, offered, { reason = WHY, shown = [] } = {}) {
  await tab.waitForSelector(":is(#why, .card):visible");
  await sees(tab, "#why", reason);
  assert.deepEqual(
    await texts(tab, "#offers button"),
    offered.map((name) => `Play as ${name}`),
  );
  assert.equal(await tab.locator(".card").count(), 0);
  assert.deepEqual(await tab.evaluate(() => [...window.hands]), shown);
}

const isPlayedBy = (tab, name) => sees(tab, "#people li", `${name} you`);

async function press(tab, name) {
  await playAs(tab, name);
  await isPlayedBy(tab, name);
}

const linkOf = (server, seat) => `${server.link}#seat=${token(seat)}`;
const leaveBy = (tab, control) => Promise.all([tab.waitForEvent("load"), control.press("Enter")]);

/** Ala's browser, and the tab in which Olek has opened his link and pressed. */
async function lend(t, server, options) {
  const owner = await visitor(t, browser, options);
  await owner.goto(linkOf(server, 0));
  await isPlayedBy(owner, "Ala");
  const lent = await newTab(owner, linkOf(server, 1));
  await assertAsks(lent, ["Ala", "Olek"]);
  await press(lent, "Olek");
  return { owner, lent };
}

test("once a device has been lent, neither the borrower's link nor the plain one shows a hand in a new tab", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const { owner, lent } = await lend(t, server);
  await sees(lent, "#tab-only", "Only this tab");
  await lent.close();
  await assertAsks(await newTab(owner, server.link), ["Ala"]);
  await assertAsks(await newTab(owner, linkOf(server, 0)), ["Ala"]);
  const reopened = await newTab(owner, linkOf(server, 1));
  await assertAsks(reopened, ["Ala", "Olek"]);
  assert.equal(await reopened.textContent("#why"), WHY);
});

test("the borrower's token does not become the browser's when the owner gives their seat up", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const { owner, lent } = await lend(t, server);
  await pressAndAccept(owner, "Give up my seat");
  await sees(owner, "#why", "You gave your seat up");
  await lent.reload();
  await press(lent, "Olek");
  await assertAsks(await newTab(owner, server.link), [], { reason: "A seat is free" });
  assert.deepEqual(await storedTokens(owner), [token(0)]);
});

test("a private link that is damaged in any way is not taken for the plain link", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const cut = ["#", "#s", "#se", "#sea", "#seat", "#seat=", "%23", "%23se", `#seat=${token(1).slice(0, -1)}`];
  for (const end of [...cut, `%23seat=${token(1)}`, `%23seat%3D${token(1)}`, `#seat%3D${token(1)}`]) {
    const owner = await browserWith(t, browser, server, { [`seat:${ID}:${token(0)}`]: 1 });
    const tab = await newTab(owner, server.link + end);
    if (cut.includes(end)) await assertAsks(tab, ["Ala"], { reason: `That private link fits no seat here. ${WHY}` });
    else await assertAsks(tab, ["Ala", "Olek"]);
    assert.equal(tab.url(), server.link);
    await assertAsks(await newTab(owner, server.link), ["Ala"]);
  }
});

test("a tab that watches only offers the seat that another tab gets, by sitting down or from a link", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  for (const [name, sitDown] of [
    ["Olek", (tab) => tab.goto(server.link).then(() => join(tab, "Olek"))],
    ["Ala", (tab) => server.sit(tab, 0)],
  ]) {
    const watcher = await newTab(await visitor(t, browser), server.link);
    await watcher.waitForSelector("#why");
    await sitDown(await watcher.context().newPage());
    await sees(watcher, ":is(#offers, #seats:has(.you))", name);
    await assertAsks(watcher, [name]);
    await press(watcher, name);
  }
});

test("no reload, Back or Forward brings a press back, and the start page leads the borrower to their seat", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const tab = await newTab(await server.sit(await visitor(t, browser), 0), server.link);
  await isPlayedBy(tab, "Ala");
  for (const [go, name] of [
    [() => tab.goto(linkOf(server, 1)), "Olek"],
    [() => tab.goBack(), "Ala"],
    [() => tab.goForward(), "Olek"],
    [() => tab.reload(), "Ala"],
    [() => tab.goto(server.url).then(() => tab.click("#tables a")), "Olek"],
    [() => tab.goBack().then(() => tab.goBack()), "Ala"],
  ]) {
    await go();
    await assertAsks(tab, ["Ala", "Olek"]);
    await press(tab, name);
  }
  assert.ok(await takeTurn(tab));
  assert.deepEqual(await storedTokens(tab), [token(0)]);
});

test("sitting down in a shared browser lasts as long as the page", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const tab = await newTab(await server.sit(await visitor(t, browser), 0), `${server.link}#`);
  await join(tab, "Olek");
  await isPlayedBy(tab, "Olek");
  await tab.reload();
  await assertAsks(tab, ["Ala", "Olek"]);
});

test("a browser that was shared at a race asks at its rematch, by every way there", async (t) => {
  const server = await finished(t);
  const { owner, lent } = await lend(t, server);
  await leaveBy(lent, lent.locator("#rematch"));
  const rematch = lent.url();
  await assertAsks(lent, ["Ala", "Olek"]);
  await lent.goBack();
  await leaveBy(lent, lent.getByText("Go to the rematch"));
  await assertAsks(lent, ["Ala", "Olek"]);
  await lent.goto(server.url);
  await lent.click("#tables a");
  await assertAsks(lent, ["Ala", "Olek"]);
  await assertAsks(await newTab(owner, rematch), ["Ala"]);
});

test("a link to a rematch makes a browser shared that has another's token for the race before", async (t) => {
  const server = await finished(t);
  const { id } = await server.post(0, "rematch", {});
  const owner = await browserWith(t, browser, server, { [`seat:${ID}:${token(0)}`]: 1 });
  await assertAsks(await newTab(owner, `${server.url}/table/${id}#seat=${token(1)}`), ["Ala", "Olek"]);
  await assertAsks(await newTab(owner, `${server.url}/table/${id}`), ["Ala"]);
});

test("the offers come first and are the main buttons", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek", null] });
  const { lent } = await lend(t, server, PHONE);
  await lent.reload();
  await assertAsks(lent, ["Ala", "Olek"]);
  await assertInSight(lent, "#why", "#offers");
  const buttons = await lent.$$eval("#visitor button", (all) => all.map((one) => [one.textContent, one.className]));
  assert.deepEqual(buttons, [
    ["Play as Ala", ""],
    ["Play as Olek", ""],
    ["Take a seat", "quiet"],
  ]);
  await lent.getByRole("button", { name: "Play as Ala" }).press("Enter");
  await lent.waitForSelector(".card:focus");
});

for (const storage of ["allowed", "blocked"]) {
  test(`one person on a second device needs no press, through a reload and a rematch, with storage ${storage}`, async (t) => {
    const server = await finished(t);
    const page = await visitor(t, browser);
    if (storage === "blocked") await refuseStorage(page);
    for (const go of [
      () => page.goto(linkOf(server, 1)),
      () => page.reload(),
      () => leaveBy(page, page.locator("#rematch")),
      () => page.reload(),
    ]) {
      await go();
      await isPlayedBy(page, "Olek");
    }
  });
}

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

test("a page in which the owner chose their seat does not go on to the borrower's", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const { lent } = await lend(t, server);
  await lent.reload();
  await press(lent, "Ala");
  await server.giveUp(0);
  await assertAsks(lent, ["Olek"], { reason: "it was given up", shown: ["Ala"] });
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
  const { owner, lent } = await lend(t, await finished(t));
  await pressAndAccept(lent, "Give up my seat");
  await assertAsks(lent, ["Ala"], { reason: "You gave your seat up.", shown: ["Olek"] });
  assert.equal(await lent.getByText("Give up my seat").count(), 0);

  await owner.click("#rematch");
  await leaveBy(lent, lent.getByText("Go to the rematch"));
  await assertAsks(lent, ["Ala"]);
  await join(lent, "Ewa");
  await isPlayedBy(lent, "Ewa");
});

test("a borrower reaches each of their seats through an old backup, and an offer works after the folder has changed", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const [early, late] = backupFolders(t, server);
  await server.restart(() => copy(server.data, early));
  await server.post(0, "seats", { name: "Olek", token: token(1) });
  const { lent } = await lend(t, server);

  await server.restart(() => [copy(server.data, late), copy(early, server.data)]);
  await assertAsks(lent, ["Ala"], { reason: "the server does not know it", shown: ["Olek"] });
  await join(lent, "Olek");
  await isPlayedBy(lent, "Olek");
  await lent.reload();
  await assertAsks(lent, ["Ala", "Olek"]);
  // The seats look the same on both folders, but Olek's token is another.
  await server.restart(() => copy(late, server.data));
  await press(lent, "Olek");
  assert.deepEqual(await lent.evaluate(() => [...window.hands]), ["Olek"]);
});

test("where a browser has two seats each can be reached", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await browserWith(t, browser, server, BOTH_SEATS);
  for (const name of ["Olek", "Ala"]) {
    const tab = await newTab(page, server.link);
    await assertAsks(tab, ["Ala", "Olek"]);
    await press(tab, name);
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

test("a shared browser still asks when only one of its seats is left", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const tab = await newTab(await browserWith(t, browser, server, BOTH_SEATS), server.link);
  await assertAsks(tab, ["Ala", "Olek"]);
  await server.giveUp(1);
  await sees(tab, "#below-offers", "A seat is free for someone new.");
  await assertAsks(tab, ["Ala"]);
  await tab.reload();
  await assertAsks(tab, ["Ala"]);
});

test("the start page lists a table with two seats, takes neither, and speaks for neither", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const tab = await newTab(await browserWith(t, browser, server, BOTH_SEATS), server.url);
  await sees(tab, "#tables small", "Waiting for Ala");
  assert.equal(await tab.evaluate(() => history.state), null);
  await tab.click("#tables a");
  await assertAsks(tab, ["Ala", "Olek"]);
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
