// Times Greedy's reply to a person against the release build, on loopback: first on an idle server, and
// then while 300 tables of Search bots play alone.

import assert from "node:assert/strict";
import { startServer } from "../tests/server.js";
import { client, median } from "./client.js";

const CROWD = 300;
const REPLIES = 200;
/** A server that is slow to reply gets fewer tries. */
const MOST_MS = 30_000;
const LONG = { spaces: 32 };

const server = await startServer("release");
const { call, reports, close } = client(server.url);

/** A new table, with a person in its first seat. @type {() => Promise<{id: string, token: string}>} */
async function sitDown() {
  const { id } = await call("", undefined, { seats: ["human", "greedy"], rules: LONG });
  return { id, ...(await call(`/${id}/seats`, undefined, { name: "bench" })) };
}

/** The median of the milliseconds from sending a move to being told of the bot's. @type {() => Promise<number>} */
async function timeReplies() {
  const [times, end] = [/** @type {number[]} */ ([]), performance.now() + MOST_MS];
  while (true) {
    const { id, token } = await sitDown();
    let sent = 0;
    for await (const { view } of reports(`/${id}/events`, token)) {
      if (view.outcome) break;
      if (view.current_player !== 0) continue;
      if (sent) times.push(performance.now() - sent);
      if (times.length === REPLIES || performance.now() > end) return median(times);
      sent = performance.now();
      await call(`/${id}/actions`, token, { turn: view.turn, action: view.legal_actions[0] });
    }
  }
}

try {
  // The first round only warms this script up.
  await timeReplies();
  const idle = await timeReplies();
  const bots = { seats: ["search", "search"], rules: LONG };
  const crowd = await Promise.all(Array.from({ length: CROWD }, () => call("", undefined, bots)));
  const loaded = await timeReplies();
  const views = await Promise.all(crowd.map(async ({ id }) => (await call(`/${id}`)).view));
  assert.ok(
    views.every((view) => !view.outcome),
    "the crowd must outlast the measurement",
  );

  const [first, second, ratio] = [idle, loaded, loaded / idle].map((figure) => figure.toFixed(1));
  console.log(`Greedy's median reply: ${first} ms idle, ${second} ms beside ${CROWD} tables of bots, ${ratio} times`);
} finally {
  close();
  await server.stop();
}
