// Real servers with tables in chosen positions, which they import from files in the form of 0.1.0.

import { createHash } from "node:crypto";
import { startServer } from "./server.js";

export const ID = "0123456789abcdef0123456789abcdef";
export const token = (seat) => `${seat + 1}`.repeat(32);

const TURTLES = ["red", "yellow", "green", "blue", "purple"];
const BOTS = ["random", "greedy", "search"];
const DECK = [
  ...TURTLES.flatMap((turtle) => [...Array(5).fill(`${turtle}+`), `${turtle}++`, `${turtle}-`, `${turtle}-`]),
  ...Object.entries({ "any+": 5, "any-": 2, "last+": 3, "last++": 2 }).flatMap(([card, copies]) => Array(copies).fill(card)),
];

/**
 * `seats` has a name, a kind of bot, or null for a free seat. Seat 0 is to move, and owns red; seat 1
 * owns yellow, and so on. `stacks` says which turtles have left the start. Each of `hands` is filled up.
 */
export function record({ seats, stacks = {}, hands = [["red+", "yellow+", "green-", "blue++", "any+"]], rules = {} }) {
  const board = Array.from({ length: rules.spaces ?? 10 }, (_, space) => stacks[space] ?? []);
  board[0] = TURTLES.filter((turtle) => !board.flat().includes(turtle));
  const pile = [...DECK];
  for (const card of hands.flat()) pile.splice(pile.indexOf(card), 1);
  const players = seats.map((_, seat) => {
    const hand = hands[seat] ?? [];
    return { turtle: TURTLES[seat], hand: [...hand, ...pile.splice(0, 5 - hand.length)] };
  });
  const start = { version: 1, rules, turn: 0, current_player: 0, board, seats: players, draw_pile: pile, discards: [] };
  return { version: 1, start, turns: [] };
}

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
