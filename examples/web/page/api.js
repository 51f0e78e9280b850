// Talking to the server. The token travels in a header, never in a URL.

/** The server sends something at least every 15 seconds, so a longer silence is a lost link. */
const SILENCE_MS = 40_000;

/**
 * @param {string} path
 * @param {string | null} token
 * @param {RequestInit} options
 * @returns {Promise<Response>} Rejects with the server's `{code, message}` if it refuses.
 */
async function send(path, token, options) {
  const headers = new Headers({ "content-type": "application/json" });
  if (token) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(`/api/tables${path}`, { headers, ...options });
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
export async function call(path, token, body) {
  const post = body && { method: "POST", body: JSON.stringify(body) };
  return (await send(path, token, { ...post, signal: AbortSignal.timeout(SILENCE_MS) })).json();
}

/**
 * The reports that the server pushes. `EventSource` cannot send a header, so this reads the stream.
 * @param {string} path
 * @param {string | null} token
 * @param {AbortController} connection Aborting it ends the stream with an error.
 * @returns {AsyncGenerator<TableReport>}
 */
export async function* reports(path, token, connection) {
  const response = await send(path, token, { signal: connection.signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const watchdog = setTimeout(() => connection.abort(), SILENCE_MS);
    const { value, done } = await reader.read().finally(() => clearTimeout(watchdog));
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
  }
}
