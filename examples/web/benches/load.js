// Plays 200 two-person tables at once against the release build, on loopback, and prints the latency
// and the server's peak memory. Every player keeps a stream open and answers it at once.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { startServer } from "../tests/server.js";

const TABLES = 200;
const deadline = AbortSignal.timeout(300_000);
const server = await startServer("release");
/** Milliseconds from sending each action to its reply. @type {number[]} */
const latencies = [];

/** @type {(path: string, token?: string, body?: object) => Promise<Response>} */
async function send(path, token, body) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${server.url}/api/tables${path}`, { headers, signal: AbortSignal.any([deadline]), ...post });
  assert.equal(response.status, 200);
  return response;
}

/**
 * Plays one seat at random. Gives how many of its turns were acknowledged, and how many it was told of.
 * @type {(id: string, token: string) => Promise<{played: number, told: number}>}
 */
async function play(id, token) {
  let [played, told, rest] = [0, 0, ""];
  for await (const text of (await send(`/${id}/events`, token)).body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const messages = (rest + text).split("\n\n");
    rest = messages.pop() ?? "";
    for (const message of messages.filter((message) => message.startsWith("data:"))) {
      /** @type {TableReport} */
      const { view, events } = JSON.parse(message.slice(5));
      told += events.filter((event) => event.card_played ?? event.card_discarded).length;
      if (view.outcome) return { played, told };
      const action = view.legal_actions[Math.floor(Math.random() * view.legal_actions.length)];
      if (!action) continue;
      const sent = performance.now();
      await (await send(`/${id}/actions`, token, { turn: view.turn, action })).json();
      latencies.push(performance.now() - sent);
      played++;
    }
  }
  throw new Error("a stream ended before its game");
}

/** @type {() => Promise<{id: string, tokens: string[]}>} */
async function setUp() {
  const { id } = await (await send("", undefined, { seats: ["human", "human"] })).json();
  const join = async () => (await (await send(`/${id}/seats`, undefined, { name: "load" })).json()).token;
  return { id, tokens: [await join(), await join()] };
}

try {
  const tables = await Promise.all(Array.from({ length: TABLES }, setUp));
  const started = performance.now();
  const games = await Promise.all(tables.map(({ id, tokens }) => Promise.all(tokens.map((token) => play(id, token)))));
  const seconds = (performance.now() - started) / 1000;
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1];

  // What was acknowledged must be what both players were told, and what is there after a kill.
  await server.restart();
  for (const [n, [first, second]] of games.entries()) {
    const { turn } = (await (await send(`/${tables[n].id}`)).json()).view;
    assert.deepEqual([first.played + second.played, first.told, second.told], [turn, turn, turn]);
  }

  latencies.sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.99].map((share) => latencies[Math.floor(share * latencies.length)].toFixed(0));
  console.log(`${TABLES} tables, ${latencies.length} turns in ${seconds.toFixed(1)} s, none lost`);
  console.log(`a turn: median ${median} ms, 99th percentile ${slow} ms; peak memory ${(Number(peak) / 1024).toFixed(0)} MiB`);
} finally {
  await server.stop();
}
