// The tokens that this browser and this tab have met. Each has a key of its own, which nothing rewrites, so
// no two tabs can overwrite each other. No answer of the server's removes one, since the server may be
// running on the wrong folder or on an old backup. Only age does, unless the token never had a seat.

/** @import {TableReport} from "./api.js" */

import { isOnlyInTab, recall, remember, remembered, withSession } from "../screen/storage.js";

/** How long a table may be missing from the server. Until then it may come back, as from a backup. */
const PATIENCE_MS = 30 * 24 * 60 * 60 * 1000;
/** Releases up to 0.4.0 kept a table's tokens under `KIND:ID`, and the time under `seated:ID`. */
const OLD_KINDS = ["token", "joining", "spare"];

/** In the browser, its value is the time at which the token was stored. @type {(id: string, token?: string) => string} */
export const keyOf = (id, token = "") => `seat:${id}:${token}`;

/** @type {(stored: Record<string, string>, ids: string[]) => string[]} */
function tokensIn(stored, ids) {
  const tokens = Object.entries(stored).flatMap(([key, value]) => {
    const [kind, id, token] = key.split(":");
    if (!ids.includes(id)) return [];
    if (kind === "seat") return [token];
    return OLD_KINDS.includes(kind) ? value.split(" ") : [];
  });
  return [...new Set(tokens)];
}

/** @type {(ids: string[]) => string[]} */
export const browserTokens = (ids) => tokensIn(remembered(), ids);

/** @type {(ids: string[]) => string[]} */
const tabTokens = (ids) => withSession((session) => tokensIn(session, ids)) ?? [];

/** The browser's and the tab's. The ids are those of a table and of its earlier races. @type {(ids: string[]) => string[]} */
export const tokensOf = (ids) => [...new Set([...browserTokens(ids), ...tabTokens(ids)])];

/** Whether the browser has met two tokens. It notes that, since one may go with its tab. @type {(ids: string[]) => boolean} */
export function isShared(ids) {
  if (tokensOf(ids).length > 1) remember(`shared:${ids[0]}`, "yes");
  return ids.some((id) => recall(`shared:${id}`) !== null);
}

/** The one token of a browser that is not shared, which then stores it. @type {(ids: string[]) => string | null} */
export function keepOnlyToken(ids) {
  if (isShared(ids)) return null;
  for (const id of ids) for (const token of tabTokens([id])) keepToken(id, token);
  return tokensOf(ids)[0] ?? null;
}

/** @type {(id: string, token: string) => void} */
export function keepToken(id, token) {
  if (!browserTokens([id]).includes(token)) remember(keyOf(id, token), `${Date.now()}`);
}

/** Where storage is blocked, `keepToken` reaches no further than the tab either. @type {(id: string, token: string) => void} */
export function keepInTab(id, token) {
  if (withSession((session) => session.setItem(keyOf(id, token), "")) === null) keepToken(id, token);
  isShared([id]);
}

/** @type {(id: string, token: string) => void} */
export const forgetToken = (id, token) => remember(keyOf(id, token), null);

/**
 * Earlier races expire, and a rematch of 0.2.0 does not name them, so each table gets what they know.
 * @type {(id: string, report: TableReport) => void}
 */
export function passOn(id, { earlier, rematch }) {
  const races = [id, ...earlier];
  for (const table of rematch ? [id, rematch] : [id]) {
    for (const token of browserTokens(races)) keepToken(table, token);
    for (const token of tabTokens(races)) keepInTab(table, token);
    if (isShared(races)) remember(`shared:${table}`, "yes");
  }
}

/** Whether the token will still be here when this tab is closed. @type {(id: string, token: string) => boolean} */
export const outlivesTab = (id, token) => browserTokens([id]).includes(token) && !isOnlyInTab(keyOf(id, token));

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
