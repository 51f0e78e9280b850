// The tokens that this browser has stored. Each has a key of its own, which nothing rewrites, so no
// two tabs can overwrite each other. No answer of the server's removes one, since the server may be
// running on the wrong folder or on an old backup. Only age does.

import { isOnlyInTab, recall, remember, remembered } from "../screen/storage.js";

/** How long a table may be missing from the server. Until then it may come back, as from a backup. */
const PATIENCE_MS = 30 * 24 * 60 * 60 * 1000;
/** Releases up to 0.4.0 kept a table's tokens under `KIND:ID`, and the time under `seated:ID`. */
const OLD_KINDS = ["token", "joining", "spare"];

/** Its value is the time at which the token was stored. @type {(id: string, token?: string) => string} */
export const keyOf = (id, token = "") => `seat:${id}:${token}`;

/** The oldest first, so that a token which comes later can never hide a seat. @type {(id: string) => string[]} */
export function tokensOf(id) {
  const entries = Object.entries(remembered()).filter(([key]) => key.startsWith(keyOf(id)));
  entries.sort(([, one], [, other]) => Number(one) - Number(other));
  const old = OLD_KINDS.flatMap((kind) => recall(`${kind}:${id}`)?.split(" ") ?? []);
  return [...old, ...entries.map(([key]) => key.slice(keyOf(id).length))];
}

/** @type {(id: string, token: string) => void} */
export function keepToken(id, token) {
  const known = tokensOf(id);
  // Tokens that are stored within one millisecond still keep their order.
  if (!known.includes(token)) remember(keyOf(id, token), `${Date.now() + known.length}`);
}

/** Whether the token will still be here when this tab is closed. @type {(id: string, token: string) => boolean} */
export const outlivesTab = (id, token) => tokensOf(id).includes(token) && !isOnlyInTab(keyOf(id, token));

/** The tables that have a token, the newest first. @type {() => string[]} */
export function knownTables() {
  const tables = [];
  for (const [key, value] of Object.entries(remembered())) {
    const [kind, id] = key.split(":");
    if (kind === "seat") tables.push({ id, time: Number(value) });
    if (OLD_KINDS.includes(kind)) tables.push({ id, time: Number(recall(`seated:${id}`)) });
  }
  tables.sort((one, other) => other.time - one.time);
  return [...new Set(tables.map(({ id }) => id))];
}

/** @type {(id: string) => void} */
export const noteFound = (id) => remember(`missing:${id}`, null);

/** @type {(id: string) => void} */
export function noteMissing(id) {
  const since = recall(`missing:${id}`);
  if (since === null) return remember(`missing:${id}`, `${Date.now()}`);
  if (Date.now() - Number(since) <= PATIENCE_MS) return;
  for (const key of Object.keys(remembered())) if (key.split(":")[1] === id) remember(key, null);
}
