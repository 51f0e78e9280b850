// Talking to the server. The token travels in a header, never in a URL.

/** @import {GameEvent, Observation, Turtle} from "turtle-race" */
/** @import {Problem, Seat} from "../screen/host.js" */

/**
 * What the server says of a table.
 * @typedef {object} TableReport
 * @property {Observation} view
 * @property {GameEvent[]} events
 * @property {number} dealt_at
 * @property {Record<Turtle, number>} places
 * @property {(Seat & {given_up?: true})[]} seats
 * @property {number[]} left
 * @property {number[]} stand_in_turns
 * @property {string[]} earlier
 * @property {string | null} rematch
 * @property {{connected: boolean[], overdue: number | null, overdue_in: number | null}} [presence]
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
  const response = await fetch(path, { ...options, headers });
  if (!response.ok) throw await response.json();
  return response;
}

/**
 * @param {string} path
 * @param {string | null} token
 * @param {object} [body]
 * @param {string} [method]
 * @returns {Promise<any>}
 */
export function call(path, token, body, method = body ? "POST" : "GET") {
  const connection = new AbortController();
  const json = body && { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = send(`/api${path}`, token, { ...json, method, signal: connection.signal });
  const reply = response.then((response) => response.json());
  return unlessSilent(connection, reply);
}

/**
 * The failure of a press stays beside its button. So it is told as a request that got no answer, and
 * not as a lost connection, which would stop being true.
 * @type {(problem: Problem) => Promise<never>}
 */
export const asUnanswered = (problem) => Promise.reject({ code: "unanswered", ...problem });

/** A `call` that a press makes. @type {typeof call} */
export const command = (...request) => call(...request).catch(asUnanswered);

/** An `<img>` cannot send a token, so this gives an address for one. @type {(path: string, token: string | null) => Promise<string>} */
export async function fetchSvg(path, token) {
  const connection = new AbortController();
  const picture = send(path, token, { signal: connection.signal }).then((response) => response.text());
  return `data:image/svg+xml,${encodeURIComponent(await unlessSilent(connection, picture).catch(asUnanswered))}`;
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
  const response = await unlessSilent(connection, send(`/api${path}`, token, options));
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
