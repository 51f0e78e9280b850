// A browser keeps its seats through the server's accidents, in real Chromium.

import assert from "node:assert/strict";
import { renameSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import { launch, logHas, sees, takeTurn, texts, visitor } from "../../tests/chromium.js";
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

const DAY = 24 * 60 * 60 * 1000;
const browser = await launch();
after(() => browser.close());

const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

test("an open page has its seat again after the server has run on the wrong folder", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await server.sit(await visitor(t, browser), 0);
  const right = `${server.data}-right`;
  await server.restart(() => renameSync(server.data, right));
  await sees(page, "#gone", "There is no such table");
  assert.deepEqual([await page.isVisible("#hand"), await page.isVisible("#status")], [false, false]);
  const start = await page.context().newPage();
  await start.goto(server.url);
  await start.waitForFunction((id) => localStorage.getItem(`missing:${id}`), ID);
  await start.close();

  await server.restart(() => [rmSync(server.data, { recursive: true }), renameSync(right, server.data)]);
  assert.ok(await takeTurn(page));
  assert.equal(await stored(page, `missing:${ID}`), null);
});

test("a restored backup takes the undone moves out of the log, and costs nobody a token", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const [early, late] = backupFolders(t, server);
  const backUp = (backup) => copy(server.data, backup);
  const restore = (backup) => copy(backup, server.data);
  const ala = await server.sit(await visitor(t, browser), 0);
  await takeTurn(ala);
  await server.restart(() => backUp(early));
  await ala.request.post(`${server.url}/api/tables/${ID}/seats`, { data: { name: "Olek", token: token(1) } });
  const olek = await server.sit(await visitor(t, browser), 1);
  await takeTurn(olek);
  await logHas(ala, 2);

  await server.restart(() => [backUp(late), restore(early)]);
  await logHas(ala, 1);
  await sees(olek, "#why", "the server does not know it");
  await server.restart(() => restore(late));
  await sees(olek, "#status", "Your turtle is yellow");
  await logHas(ala, 2);
});

for (const way of ["sits down again", "sits down again and gives that seat up", "opens a private link"]) {
  test(`a player whom an old backup does not know ${way}, and has the real seat on the right folder`, async (t) => {
    const server = await serve(t, { seats: ["Ala", null] });
    const [early, late] = backupFolders(t, server);
    await server.restart(() => copy(server.data, early));
    const page = await visitor(t, browser);
    await page.goto(server.link);
    await join(page, "Olek");
    await page.waitForSelector(".card");

    await server.restart(() => [copy(server.data, late), copy(early, server.data)]);
    await sees(page, "#why", "the server does not know it");
    const isByLink = way === "opens a private link";
    if (isByLink) await page.goto(`${server.link}#seat=${token(0)}`).then(() => playAs(page, "Ala"));
    else await join(page, "Olek again");
    await page.waitForSelector(".card:visible");
    assert.equal((await storedTokens(page)).length, isByLink ? 1 : 2);
    if (way.endsWith("up")) {
      await pressAndAccept(page, "Give up my seat");
      await page.waitForSelector("#join:visible");
    }

    await page.goto("about:blank");
    await server.restart(() => copy(late, server.data));
    await page.goto(server.url);
    await page.click("#tables a");
    await playAs(page, "Olek");
    await sees(page, "#people li:nth-child(2)", "Olek you");
  });
}

test("a tab with a seat of its own has it again after an old backup, and the browser keeps the other", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const [early, late] = backupFolders(t, server);
  await server.restart(() => copy(server.data, early));
  const page = await server.sit(await visitor(t, browser), 0);
  await page.request.post(`${server.url}/api/tables/${ID}/seats`, { data: { name: "Olek", token: token(1) } });
  await page.goto("about:blank");
  await page.goto(`${server.link}#seat=${token(1)}`);
  await playAs(page, "Olek");
  await sees(page, "#people li:nth-child(2)", "Olek you");

  await server.restart(() => [copy(server.data, late), copy(early, server.data)]);
  await sees(page, "#people li:nth-child(2)", "Free seat");
  await server.restart(() => copy(late, server.data));
  await sees(page, "#people li:nth-child(2)", "Olek you");
  assert.deepEqual(await storedTokens(page), [token(0)]);
});

test("a tab that was hidden while the server ran on an old backup has its seat again", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const [early, late] = backupFolders(t, server);
  await server.restart(() => copy(server.data, early));
  const page = await visitor(t, browser);
  await page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
  await page.goto(server.link);
  await join(page, "Olek");
  await page.waitForSelector(".card");

  // A hidden tab asks only now and then, so it may never find the server down.
  async function switchUnseen(meanwhile) {
    const held = [];
    await page.route("**/api/**", (route) => held.push(route));
    await server.until(() => held.length > 0);
    await server.restart(meanwhile);
    for (const route of held) await route.continue();
    await page.unrouteAll();
  }
  await switchUnseen(() => [copy(server.data, late), copy(early, server.data)]);
  await sees(page, "#why", "the server does not know it");
  await switchUnseen(() => copy(late, server.data));
  await sees(page, "#people li:nth-child(2)", "Olek you");
});

test("a seat that is given up on an old backup is still there on the right folder", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const right = `${server.data}-right`;
  const page = await server.sit(await visitor(t, browser), 1);
  await server.restart(() => copy(server.data, right));
  await pressAndAccept(page, "Give up my seat");
  await page.waitForSelector("#join:visible");

  await server.restart(() => [rmSync(server.data, { recursive: true }), renameSync(right, server.data)]);
  const newTab = await page.context().newPage();
  await newTab.goto(server.link);
  for (const tab of [page, newTab]) await sees(tab, "#people li:nth-child(2)", "Olek you");
});

test("two tabs that sit down together keep a seat each, and the browser keeps both", async (t) => {
  const server = await serve(t, { seats: ["Ala", null, null] });
  const first = await visitor(t, browser);
  const tabs = { Olek: first, Ewa: await first.context().newPage() };
  const held = [];
  await first.context().route("**/seats", (route) => held.push(route));
  for (const [name, tab] of Object.entries(tabs)) {
    await tab.goto(server.link);
    await join(tab, name);
  }
  await server.until(() => held.length === 2);
  for (const route of held) await route.continue();
  await server.until(({ seats }) => seats.every(({ name }) => name));
  for (const [name, tab] of Object.entries(tabs)) {
    await sees(tab, "#people li", `${name} you`);
    await tab.reload();
    await playAs(tab, name);
    await sees(tab, "#people li", `${name} you`);
  }

  const third = await first.context().newPage();
  await third.goto(server.link);
  await third.waitForSelector("#offers button");
  assert.deepEqual((await texts(third, "#offers button")).sort(), ["Play as Ewa", "Play as Olek"]);
});

test("each of a browser's seats is there at the rematch, whichever gets there first", async (t) => {
  const server = await finished(t);
  const olek = await browserWith(t, browser, server, { [`seat:${ID}:${token(0)}`]: 1, [`seat:${ID}:${token(1)}`]: 2 });
  for (const [page, name, status] of [
    [olek, "Olek", "Your turn"],
    [await olek.context().newPage(), "Ala", "Waiting for Olek"],
  ]) {
    await page.goto(server.link);
    await playAs(page, name);
    await Promise.all([page.waitForEvent("load"), page.click("#rematch")]);
    await playAs(page, name);
    await sees(page, "#people li", `${name} you`);
    await sees(page, "#status", status);
  }
});

test("a link with a full stop after it waits for a missing table, as the clean one does", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const right = `${server.data}-right`;
  await server.restart(() => renameSync(server.data, right));
  const page = await visitor(t, browser);
  await page.goto(`${server.link}.`);
  await sees(page, "#gone", "There is no such table");
  await server.restart(() => [rmSync(server.data, { recursive: true }), renameSync(right, server.data)]);
  await sees(page, "#status", "Waiting for Ala");
});

test("a seat is forgotten when its table has been missing for a month, and not before", async (t) => {
  const server = await serve(t);
  const page = await browserWith(t, browser, server, {
    [`seat:lately:${token(0)}`]: 2,
    "missing:lately": Date.now() - 29 * DAY,
    [`seat:long:${token(0)}`]: 1,
    "token:long": token(1),
    "missing:long": Date.now() - 31 * DAY,
    "seated:long": 1,
  });
  await page.goto(server.url);
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(":long")));
  assert.deepEqual(await storedTokens(page, "lately"), [token(0)]);
});

test("the start page lists running tables, the newest first, and says whose turn it is", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await server.sit(await visitor(t, browser), 1);
  for (const name of ["Second", "Third"]) {
    await page.click("h1 a");
    await page.fill("#host-name", name);
    await page.click("#setup button");
    await page.waitForSelector(".card");
  }
  await page.click("h1 a");
  await page.waitForSelector("#tables li");
  assert.deepEqual(await texts(page, "#tables a"), ["Third, Clever bot 2", "Second, Clever bot 2", "Ala, Olek"]);
  assert.deepEqual(await texts(page, "#tables small"), [
    "turn 1 · Your turn!",
    "turn 1 · Your turn!",
    "turn 1 · Waiting for Ala…",
  ]);
});
