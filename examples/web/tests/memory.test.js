// A browser keeps its seats through the server's accidents, and through upgrades, in real Chromium.

import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import { launch, logHas, sees, takeTurn, texts, visitor } from "../../tests/chromium.js";
import { startServer } from "./server.js";
import { ID, join, pressAndAccept, serve, token } from "./tables.js";

const DAY = 24 * 60 * 60 * 1000;
const browser = await launch();
after(() => browser.close());

const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
const copy = (from, to) => cpSync(from, to, { recursive: true });
const golden = (path) => readFileSync(new URL(`golden/${path}`, import.meta.url));

/** Two folders for backups, which go when the test ends. */
function backupFolders(t, server) {
  const folders = [`${server.data}-early`, `${server.data}-late`];
  t.after(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));
  return folders;
}

async function browserWith(t, server, items) {
  const page = await visitor(t, browser);
  await page.goto(`${server.url}/screen/icon.svg`);
  await page.evaluate((items) => Object.assign(localStorage, items), items);
  return page;
}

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
    const real = await stored(page, `token:${ID}`);

    await server.restart(() => [copy(server.data, late), copy(early, server.data)]);
    await sees(page, "#why", "the server does not know it");
    if (way === "opens a private link") await page.goto(`${server.link}#seat=${token(0)}`);
    else await join(page, "Olek again");
    await page.waitForSelector(".card:visible");
    assert.notEqual(await stored(page, `token:${ID}`), real);
    if (way.endsWith("up")) {
      await pressAndAccept(page, "Give up my seat");
      await page.waitForSelector("#join:visible");
    }

    await page.goto("about:blank");
    await server.restart(() => copy(late, server.data));
    // Ala's link fits on both folders, so that browser is Olek again once she has gone.
    if (way === "opens a private link") await server.giveUp(0);
    await page.goto(server.url);
    await page.click("#tables a");
    await sees(page, "#people li:nth-child(2)", "Olek you");
    assert.equal(await stored(page, `token:${ID}`), real);
  });
}

test("a tab with a seat of its own has it again after an old backup, and the browser keeps the other", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const [early, late] = backupFolders(t, server);
  await server.restart(() => copy(server.data, early));
  const page = await server.sit(await visitor(t, browser), 0);
  await page.request.post(`${server.url}/api/tables/${ID}/seats`, { data: { name: "Olek", token: token(1) } });
  await page.goto("about:blank");
  await server.sit(page, 1);
  await sees(page, "#people li:nth-child(2)", "Olek you");

  await server.restart(() => [copy(server.data, late), copy(early, server.data)]);
  await sees(page, "#people li:nth-child(2)", "Free seat");
  await server.restart(() => copy(late, server.data));
  await sees(page, "#people li:nth-child(2)", "Olek you");
  assert.equal(await stored(page, `token:${ID}`), token(0));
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
  const page = await browserWith(t, server, {
    "token:lately": token(0),
    "missing:lately": Date.now() - 29 * DAY,
    "seated:lately": 2,
    "token:long": token(0),
    "missing:long": Date.now() - 31 * DAY,
    "seated:long": 1,
  });
  await page.goto(server.url);
  await page.waitForFunction(() => localStorage.getItem("token:long") === null);
  assert.equal(await stored(page, "token:lately"), token(0));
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

/** A server on the folder that a release left, and what that release's pages had stored. */
async function released(t, release, names) {
  const files = Object.fromEntries(names.map((name) => [name, golden(`${release}/${name}`)]));
  const server = await startServer("debug", { files });
  t.after(() => server.stop());
  const ids = Object.keys(JSON.parse(golden(`${release}/reports.json`)));
  return { server, ids, browsers: JSON.parse(golden(`${release}/browsers.json`)) };
}

test("a seat and a language open as 0.1.0 stored them", async (t) => {
  const server = await startServer("debug", { files: { "old.json": golden("../http/table-v1.json") } });
  t.after(() => server.stop());
  const page = await browserWith(t, server, JSON.parse(golden("0.1.0/browser.json")));
  await page.goto(server.url);
  await page.click("#tables a");
  await sees(page, "#status", "Twoja kolej");
});

test("seats open as 0.2.0 stored them: one in use, one that was left, and one whose reply was lost", async (t) => {
  const { server, ids, browsers } = await released(t, "0.2.0", ["tables.sqlite", "tables.sqlite-wal"]);
  const pages = {};
  for (const [name, items] of Object.entries(browsers)) {
    pages[name] = await browserWith(t, server, items);
    await pages[name].goto(`${server.url}/table/${ids[0]}`);
  }
  await sees(pages.seated, "#status", "Twój żółw");
  await sees(pages.joining, "#status", "Your turn");
  await pages.left.waitForFunction((id) => localStorage.getItem(`left:${id}`) === null, ids[0]);
  assert.deepEqual((await (await fetch(`${server.url}/api/tables/${ids[0]}`)).json()).left, [1]);
});

test("seats open as 0.3.0 stored them, and a player finds a rematch after its table has expired", async (t) => {
  const { server, ids, browsers } = await released(t, "0.3.0", ["tables.sqlite"]);
  const [rematch] = ids;
  const [expired] = Object.keys(browsers.away).flatMap((key) => key.match(/^token:(\w+)/)?.[1] ?? []);
  for (const [path, control] of [
    [`/table/${rematch}`, null],
    [`/table/${expired}`, "#to-rematch"],
    ["/", "#tables a"],
  ]) {
    const page = await browserWith(t, server, browsers.away);
    await page.goto(server.url + path);
    if (control) await page.click(control);
    await sees(page, "#people li:nth-child(2)", "you");
    assert.equal(page.url(), `${server.url}/table/${rematch}`);
  }
});

test("a seat opens as 0.4.0 stored it, as the spare of one that was taken on an old backup", async (t) => {
  const { server, ids, browsers } = await released(t, "0.4.0", ["tables.sqlite"]);
  const page = await browserWith(t, server, browsers.spare);
  await page.goto(`${server.url}/table/${ids[0]}`);
  await sees(page, "#people li:nth-child(2)", "Ewa you");
  await sees(page, "#status", "Your turn");
});
