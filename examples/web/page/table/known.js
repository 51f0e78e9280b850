// The tokens that this browser has stored. Each has a key of its own, which nothing rewrites, so no
// two tabs can overwrite each other. No answer of the server's removes one, since the server may be
// running on the wrong folder or on an old backup. Only age does, unless the token never had a seat.

import { isOnlyInTab, recall, remember, remembered } from "../screen/storage.js";

/** How long a table may be missing from the server. Until then it may come back, as from a backup. */
const PATIENCE_MS = 30 * 24 * 60 * 60 * 1000;
/** Releases up to 0.4.0 kept a table's tokens under `KIND:ID`, and the time under `seated:ID`. */
const OLD_KINDS = ["token", "joining", "spare"];

/** Its value is the time at which the token was stored. @type {(id: string, token?: string) => string} */
export const keyOf = (id, token = "") => `seat:${id}:${token}`;

/** @type {(id: string) => string[]} */
export function tokensOf(id) {
  const keys = Object.keys(remembered()).filter((key) => key.startsWith(keyOf(id)));
  const old = OLD_KINDS.flatMap((kind) => recall(`${kind}:${id}`)?.split(" ") ?? []);
  return [...old, ...keys.map((key) => key.slice(keyOf(id).length))];
}

/** @type {(id: string, token: string) => void} */
export function keepToken(id, token) {
  if (!tokensOf(id).includes(token)) remember(keyOf(id, token), `${Date.now()}`);
}

/** @type {(id: string, token: string) => void} */
export const forgetToken = (id, token) => remember(keyOf(id, token), null);

/** A rematch of 0.2.0 does not name its earlier table, so it needs the tokens too. @type {(id: string, rematch: string | null) => void} */
export function copyToRematch(id, rematch) {
  if (rematch) for (const token of tokensOf(id)) keepToken(rematch, token);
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
