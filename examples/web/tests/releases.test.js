// The seats that released pages stored in a browser, in real Chromium. Never regenerate the golden files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, refuseStorage, sees, takeTurn } from "../../tests/chromium.js";
import { startServer } from "./server.js";
import { browserWith, playAs } from "./tables.js";

const browser = await launch();
after(() => browser.close());

const golden = (path) => readFileSync(new URL(`golden/${path}`, import.meta.url));

const browsersOf = (release) => JSON.parse(golden(`${release}/browsers.json`));

/** A server on the folder that a release left, and the ids of its tables. */
async function released(t, release, names) {
  const files = Object.fromEntries(names.map((name) => [name, golden(`${release}/${name}`)]));
  const server = await startServer("debug", { files });
  t.after(() => server.stop());
  const ids = Object.keys(JSON.parse(golden(`${release}/reports.json`)));
  return { server, ids };
}

test("a seat and a language open as 0.1.0 stored them", async (t) => {
  const server = await startServer("debug", { files: { "old.json": golden("../http/table-v1.json") } });
  t.after(() => server.stop());
  const page = await browserWith(t, browser, server, JSON.parse(golden("0.1.0/browser.json")));
  await page.goto(server.url);
  await page.click("#tables a");
  await sees(page, "#status", "Twoja kolej");
});

test("seats open as 0.2.0 stored them: one in use, one that was left, and one whose reply was lost", async (t) => {
  const { server, ids } = await released(t, "0.2.0", ["tables.sqlite", "tables.sqlite-wal"]);
  const browsers = browsersOf("0.2.0");
  const pages = {};
  for (const [name, items] of Object.entries(browsers)) {
    pages[name] = await browserWith(t, browser, server, items);
    await pages[name].goto(`${server.url}/table/${ids[0]}`);
  }
  await sees(pages.seated, "#status", "Twój żółw");
  await sees(pages.joining, "#status", "Your turn");
  await pages.left.waitForFunction((id) => localStorage.getItem(`left:${id}`) === null, ids[0]);
  assert.deepEqual((await (await fetch(`${server.url}/api/tables/${ids[0]}`)).json()).left, [1]);
});

test("seats open as 0.3.0 stored them, and a player finds a rematch after its table has expired", async (t) => {
  const { server, ids } = await released(t, "0.3.0", ["tables.sqlite"]);
  const browsers = browsersOf("0.3.0");
  const [rematch] = ids;
  const [expired] = Object.keys(browsers.away).flatMap((key) => key.match(/^token:(\w+)/)?.[1] ?? []);
  for (const [path, control] of [
    [`/table/${rematch}`, null],
    [`/table/${expired}`, "#to-rematch"],
    ["/", "#tables a"],
  ]) {
    const page = await browserWith(t, browser, server, browsers.away);
    await page.goto(server.url + path);
    if (control) await page.click(control);
    await sees(page, "#people li:nth-child(2)", "you");
    assert.equal(page.url(), `${server.url}/table/${rematch}`);
  }
});

test("a seat opens as 0.4.0 stored it, as the spare of one that was taken on an old backup", async (t) => {
  const { server, ids } = await released(t, "0.4.0", ["tables.sqlite"]);
  const browsers = browsersOf("0.4.0");
  const page = await browserWith(t, browser, server, browsers.spare);
  await page.goto(`${server.url}/table/${ids[0]}`);
  await playAs(page, "Ewa");
  await sees(page, "#people li:nth-child(2)", "Ewa you");
  await sees(page, "#status", "Your turn");
});

/** A tab that has this state and session, in a browser that has stored these items or else refuses to store any. */
async function reopenTab(t, server, link, { storage, tab, session = {} }) {
  const page = await browserWith(t, browser, server, storage ?? {});
  await page.evaluate((items) => Object.assign(sessionStorage, items), session);
  if (!storage) await refuseStorage(page);
  await page.evaluate(([tab, link]) => history.replaceState(tab, "", link), [tab, link]);
  await page.reload();
  return page;
}

test("tabs open as 0.6.1 stored them: one person's, one with storage refused, and one that was lent", async (t) => {
  const { server, ids } = await released(t, "0.4.0", ["tables.sqlite"]);
  const link = `${server.url}/table/${ids[0]}`;
  const { alone, refused, lent } = JSON.parse(golden("0.6.1/tabs.json"));
  for (const stored of [alone, refused]) await sees(await reopenTab(t, server, link, stored), "#people li", "Ewa you");
  const owner = await reopenTab(t, server, link, { storage: lent.storage, tab: null });
  await sees(owner, "#offers", /^Play as Żaneta$/);
  const borrower = await reopenTab(t, server, link, lent);
  await playAs(borrower, "Ewa");
  assert.ok(await takeTurn(borrower));
});

test("tabs open as 0.6.0 stored them: one that only watches, one that has chosen, and one that was lent", async (t) => {
  const { server, ids } = await released(t, "0.4.0", ["tables.sqlite"]);
  const link = `${server.url}/table/${ids[0]}`;
  const { watching, chosen, lent } = JSON.parse(golden("0.6.0/tabs.json"));
  for (const stored of [watching, lent]) {
    const tab = await reopenTab(t, server, link, stored);
    await sees(tab, "#offers", "Play as Ewa");
    const newTab = await tab.context().newPage();
    await newTab.goto(link);
    await playAs(newTab, "Ewa");
  }
  const page = await reopenTab(t, server, link, chosen);
  await sees(page, "#people li", "Ewa you");
  assert.ok(await takeTurn(page));
});

test("a tab that 0.6.0 lent asks at its table, even if it was at another during the upgrade", async (t) => {
  const { server, ids } = await released(t, "0.4.0", ["tables.sqlite"]);
  const { lent } = JSON.parse(golden("0.6.0/tabs.json"));
  const tab = await reopenTab(t, server, `${server.url}/table/elsewhere`, { ...lent, tab: null });
  await tab.waitForSelector("#gone:visible");
  await tab.goto(`${server.url}/table/${ids[0]}`);
  await sees(tab, "#offers", "Play as Ewa");
});

test("someone whose tab of 0.6.0 has been at two tables needs no press", async (t) => {
  const { server, ids } = await released(t, "0.4.0", ["tables.sqlite"]);
  const { storage, tab, session } = JSON.parse(golden("0.6.0/tabs.json")).chosen;
  const other = "ab".repeat(16);
  const page = await reopenTab(t, server, `${server.url}/table/${ids[0]}`, {
    storage: { ...storage, [`seat:elsewhere:${other}`]: 1 },
    tab,
    session: { "allowed-tokens": `${session["allowed-tokens"]} ${other}` },
  });
  await sees(page, "#people li", "Ewa you");
});

for (const release of ["0.4.0", "0.5.0"]) {
  test(`a tab's own seat and the browser's open as ${release} stored them, and so does one with storage refused`, async (t) => {
    const { server, ids } = await released(t, "0.4.0", ["tables.sqlite"]);
    const link = `${server.url}/table/${ids[0]}`;
    const { borrowed, refused } = JSON.parse(golden(`${release}/tabs.json`));
    async function reopen(stored) {
      const page = await reopenTab(t, server, link, stored);
      if (stored === borrowed) await playAs(page, "Ewa");
      await sees(page, "#people li", "Ewa you");
      await sees(page, "#tab-only", "Only this tab");
      return page;
    }
    const newTab = await (await reopen(borrowed)).context().newPage();
    await newTab.goto(link);
    await playAs(newTab, "Żaneta");
    await sees(newTab, "#people li", "Żaneta you");
    assert.ok(await takeTurn(await reopen(refused)));
  });
}

test("a player of 0.2.0 finds the rematch that the others are at, although it names no earlier table", async (t) => {
  const { server, ids } = await released(t, "0.2.0/evening", ["tables.sqlite", "tables.sqlite-wal"]);
  const [table, rematch] = ids;
  const [, olek] = Object.keys(JSON.parse(golden("0.2.0/evening/reports.json"))[table]);
  for (const [path, control] of [
    [`/table/${table}`, "#rematch"],
    ["/", "#tables a"],
  ]) {
    const page = await browserWith(t, browser, server, { [`token:${table}`]: olek });
    await page.goto(server.url + path);
    await page.click(control);
    await sees(page, "#status", "Your turn");
    assert.equal(page.url(), `${server.url}/table/${rematch}`);
  }
});

for (const way of ["a private link", "a tab that 0.4.0 opened"]) {
  test(`a friend who comes to a rematch of 0.2.0 by ${way} does not take over the browser`, async (t) => {
    const { server, ids } = await released(t, "0.2.0/evening", ["tables.sqlite", "tables.sqlite-wal"]);
    const [table, rematch] = ids;
    const [ala, olek] = Object.keys(JSON.parse(golden("0.2.0/evening/reports.json"))[table]);
    const friend = await browserWith(t, browser, server, { [`token:${table}`]: ala });
    if (way === "a private link") {
      await friend.goto(`${server.url}/table/${table}#seat=${olek}`);
    } else {
      const tab = { [`token:${table}`]: olek, [`token:${rematch}`]: olek };
      await friend.evaluate(([tab, path]) => history.replaceState(tab, "", path), [tab, `/table/${table}`]);
      await friend.reload();
    }
    await playAs(friend, "Olek");
    await Promise.all([friend.waitForEvent("load"), friend.click("#rematch")]);
    await playAs(friend, "Olek");
    await sees(friend, "#status", "Your turn");
    const owner = await friend.context().newPage();
    await owner.goto(`${server.url}/table/${rematch}`);
    await sees(owner, "#offers", /^Play as Ala$/);
    await playAs(owner, "Ala");
    await sees(owner, "#people li", "Ala you");
  });
}
