// A light client of the routes. `fetch` takes more time over a request than the server does, and a
// benchmark would measure that.

import assert from "node:assert/strict";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";

/** @import { IncomingMessage } from "node:http" */
/** @import { GameEvent, Observation } from "turtle-race" */

/** @type {(values: number[], share: number) => number} */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

/** @type {(values: number[]) => number} */
export const median = (values) => percentile(values, 0.5);

/** @param {string} origin */
export function client(origin) {
  const agent = new Agent({ keepAlive: true });

  /** @type {(path: string, token?: string, body?: object) => Promise<IncomingMessage>} */
  async function send(path, token, body) {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    /** @type {IncomingMessage} */
    const response = await new Promise((resolve, reject) => {
      const sending = request(
        `${origin}/api/tables${path}`,
        { agent, headers, method: body ? "POST" : "GET" },
        resolve,
      );
      sending.setTimeout(120_000, () => sending.destroy(new Error("the server is silent")));
      sending.on("error", reject).end(body && JSON.stringify(body));
    });
    assert.equal(response.statusCode, 200);
    return response;
  }

  /** A GET, or a POST if there is a body. @type {(path: string, token?: string, body?: object) => Promise<any>} */
  const call = async (path, token, body) => json(await send(path, token, body));

  /** @type {(path: string, token: string) => AsyncGenerator<{view: Observation, events: GameEvent[]}>} */
  async function* reports(path, token) {
    let rest = "";
    for await (const text of (await send(path, token)).setEncoding("utf8")) {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
    }
    throw new Error("a stream ended before its game");
  }

  return { call, reports, close: () => agent.destroy() };
}
