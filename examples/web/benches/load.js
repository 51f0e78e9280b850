// Plays 200 two-person tables at once against the release build, on loopback, and prints the latency
// and the server's peak memory. Every player keeps a stream open and answers it at once.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { startServer } from "../tests/server.js";
import { client, median, percentile } from "./client.js";

const TABLES = 200;
const server = await startServer("release");
const { call, reports, close } = client(server.url);
/** Milliseconds from sending each action to its reply. @type {number[]} */
const latencies = [];

/**
 * Plays one seat at random. Gives how many of its turns were acknowledged, and how many it was told of.
 * @type {(id: string, token: string) => Promise<{played: number, told: number}>}
 */
async function play(id, token) {
  let [played, told] = [0, 0];
  for await (const { view, events } of reports(`/${id}/events`, token)) {
    told += events.filter((event) => event.card_played ?? event.card_discarded).length;
    if (view.outcome) break;
    const action = view.legal_actions[Math.floor(Math.random() * view.legal_actions.length)];
    if (!action) continue;
    const sent = performance.now();
    await call(`/${id}/actions`, token, { turn: view.turn, action });
    latencies.push(performance.now() - sent);
    played++;
  }
  return { played, told };
}

/** @type {() => Promise<{id: string, tokens: string[]}>} */
async function setUp() {
  const { id } = await call("", undefined, { seats: ["human", "human"] });
  const join = async () => (await call(`/${id}/seats`, undefined, { name: "load" })).token;
  return { id, tokens: [await join(), await join()] };
}

/** The microseconds of processor time that this script and the server have used. @type {() => number[]} */
function processorTimes() {
  return [process.pid, server.pid].map((pid) => {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11);
    return (Number(user) + Number(system)) * 10_000;
  });
}

try {
  const tables = await Promise.all(Array.from({ length: TABLES }, setUp));
  const [started, before] = [performance.now(), processorTimes()];
  const games = await Promise.all(tables.map(({ id, tokens }) => Promise.all(tokens.map((token) => play(id, token)))));
  const seconds = (performance.now() - started) / 1000;
  const [own, its] = processorTimes().map((time, n) => Math.round((time - before[n]) / latencies.length));
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1];

  // What was acknowledged must be what both players were told, and what is there after a kill.
  close();
  await server.restart();
  for (const [n, [first, second]] of games.entries()) {
    const { turn } = (await call(`/${tables[n].id}`)).view;
    assert.deepEqual([first.played + second.played, first.told, second.told], [turn, turn, turn]);
  }

  const [usual, slow] = [median(latencies), percentile(latencies, 0.99)].map(Math.round);
  console.log(
    `${TABLES} tables, ${latencies.length} turns, ${Math.round(latencies.length / seconds)} a second, none lost`,
  );
  console.log(
    `a turn: median ${usual} ms, 99th percentile ${slow} ms; peak memory ${(Number(peak) / 1024).toFixed(0)} MiB`,
  );
  console.log(`processor time for a turn: ${its} µs in the server, ${own} µs in this script`);
} finally {
  close();
  await server.stop();
}
