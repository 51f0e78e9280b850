// Real servers with tables in chosen positions, which they import from files in the form of 0.1.0, and
// what a player does only at a table.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { visitor } from "../../tests/chromium.js";
import { record } from "../../tests/positions.js";
import { startServer } from "./server.js";

export const ID = "0123456789abcdef0123456789abcdef";
export const token = (seat) => `${seat + 1}`.repeat(32);

const BOTS = ["random", "greedy", "search"];

function tableFile(table) {
  const seats = table.seats.map((name, seat) =>
    name === null || BOTS.includes(name)
      ? { kind: name ?? "human", name: null, token_sha256: null }
      : { kind: "human", name, token_sha256: createHash("sha256").update(token(seat)).digest("hex") },
  );
  return JSON.stringify({ version: 1, seats, record: record(table) });
}

/** A server for one test, with that table at `link` if one is described. */
export async function serve(t, table, ...flags) {
  const server = await startServer("debug", { flags, files: table ? { [`${ID}.json`]: tableFile(table) } : {} });
  t.after(() => server.stop());
  const link = `${server.url}/table/${ID}`;
  const api = `${server.url}/api/tables/${ID}`;
  const report = async () => (await fetch(api)).json();
  return {
    ...server,
    link,
    async sit(page, seat) {
      await page.goto(`${link}#seat=${token(seat)}`);
      await page.waitForSelector(".card");
      return page;
    },
    report,
    async until(hasHappened) {
      for (let tries = 0; !hasHappened(await report()); tries++) {
        assert.ok(tries < 600, "it did not happen");
        await setTimeout(100);
      }
    },
    async giveUp(seat) {
      const headers = { authorization: `Bearer ${token(seat)}` };
      assert.equal((await fetch(`${api}/seats/${seat}`, { method: "DELETE", headers })).status, 200);
    },
    /** A request by that seat's player, from outside any browser. */
    async post(seat, route, body) {
      const headers = { authorization: `Bearer ${token(seat)}`, "content-type": "application/json" };
      const reply = await fetch(`${api}/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
      assert.equal(reply.status, 200);
      return reply.json();
    },
  };
}

/** A server whose race the people have let the bots finish. */
export async function finished(t, seats = ["Ala", "Olek"], ...flags) {
  const server = await serve(t, { seats, rules: { spaces: 4 } }, ...flags);
  for (const seat of [...seats.keys()].reverse()) await server.post(seat, `seats/${seat}`, { bot: "greedy" });
  await server.until(({ view }) => view.outcome);
  return server;
}

/** Two folders for backups, which go when the test ends. */
export function backupFolders(t, server) {
  const folders = [`${server.data}-early`, `${server.data}-late`];
  t.after(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));
  return folders;
}

export const copy = (from, to) => cpSync(from, to, { recursive: true });

/** The press that a shared browser asks for. */
export const playAs = (page, name) => page.getByRole("button", { name: `Play as ${name}`, exact: true }).click();

export async function join(page, name) {
  await page.fill("#join input", name);
  await page.keyboard.press("Enter");
}

/** Presses a button that asks first, and gives its question. */
export async function pressAndAccept(page, name) {
  const question = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.message()));
  await page.getByRole("button", { name }).click();
  return question;
}

/** The tokens that a page's browser has stored for a table, in no order. */
export const storedTokens = (page, id = ID) =>
  page.evaluate((prefix) => Object.keys(localStorage).flatMap((key) => key.split(prefix).slice(1)), `seat:${id}:`);

/** A page in a browser that has stored these items for the server. */
export async function browserWith(t, browser, server, items) {
  const page = await visitor(t, browser);
  await page.goto(`${server.url}/screen/icon.svg`);
  await page.evaluate((items) => Object.assign(localStorage, items), items);
  return page;
}
