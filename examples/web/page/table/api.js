// Talking to the server. The token travels in a header, never in a URL.

/** @import {GameEvent, Observation} from "turtle-race" */
/** @import {Seat} from "../screen/host.js" */

/**
 * What the server says of a table.
 * @typedef {object} TableReport
 * @property {Observation} view
 * @property {GameEvent[]} events
 * @property {Seat[]} seats
 * @property {string | null} rematch
 * @property {{connected: boolean[], overdue: number | null}} [presence]
 */

/** A stream has a heartbeat every 3 seconds, and a reply takes far less, so this is a lost link. */
const SILENCE_MS = 8_000;

/**
 * Waits for the server, but gives up the connection when it stays silent. Every failure becomes a
 * plain `Problem`, so that an `Error` always means a fault in the page.
 * @type {<T>(connection: AbortController, answer: Promise<T>) => Promise<T>}
 */
async function unlessSilent(connection, answer) {
  const watchdog = setTimeout(() => connection.abort(), SILENCE_MS);
  try {
    return await answer;
  } catch (failure) {
    throw failure instanceof Error ? { message: failure.message } : failure;
  } finally {
    clearTimeout(watchdog);
  }
}

/**
 * @param {string} path
 * @param {string | null} token
 * @param {RequestInit} options
 * @returns {Promise<Response>} Rejects with the server's `{code, message}` if it refuses.
 */
async function send(path, token, options) {
  const headers = new Headers(options.headers);
  if (token) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(`/api${path}`, { ...options, headers });
  if (!response.ok) throw await response.json();
  return response;
}

/**
 * A GET, or a POST if there is a body.
 * @param {string} path
 * @param {string | null} token
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export function call(path, token, body) {
  const connection = new AbortController();
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const reply = send(path, token, { ...post, signal: connection.signal });
  return unlessSilent(
    connection,
    reply.then((response) => response.json()),
  );
}

/**
 * The reports that the server pushes. `EventSource` cannot send a token, so this reads the stream.
 * @param {string} path
 * @param {string | null} token
 * @param {number} turn The last one that is known here, which is the `id` of its report.
 * @param {AbortController} connection Aborting it ends the stream with an error.
 * @returns {AsyncGenerator<TableReport>}
 */
export async function* stream(path, token, turn, connection) {
  const options = { headers: { "last-event-id": `${turn}` }, signal: connection.signal };
  const response = await unlessSilent(connection, send(path, token, options));
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { value, done } = await unlessSilent(connection, reader.read());
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
  }
}
