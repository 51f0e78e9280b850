// Real servers with tables in chosen positions, which they import from files in the form of 0.1.0.

import { createHash } from "node:crypto";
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
  return {
    ...server,
    link,
    async sit(page, seat) {
      await page.goto(`${link}#seat=${token(seat)}`);
      await page.waitForSelector(".card");
      return page;
    },
    report: async () => (await fetch(`${server.url}/api/tables/${ID}`)).json(),
  };
}
