// The tables at which this browser has a seat, and when it forgets one.

import { recall, remember, remembered } from "../screen/storage.js";

/** How long a table may be missing from the server. Until then it may come back, as from a backup. */
const PATIENCE_MS = 30 * 24 * 60 * 60 * 1000;

/** @type {(id: string, token: string) => void} */
export function keepToken(id, token) {
  remember(`token:${id}`, token);
  remember(`seated:${id}`, `${Date.now()}`);
}

/** The newest first. Releases before 0.3.0 stored no time, and their seats come last. @type {() => string[]} */
export function knownTables() {
  const ids = Object.keys(remembered()).flatMap((key) => key.match(/^token:(\w+)$/)?.[1] ?? []);
  /** @type {(id: string) => number} */
  const seated = (id) => Number(recall(`seated:${id}`));
  return ids.sort((one, other) => seated(other) - seated(one));
}

/** @type {(id: string) => void} */
export const noteFound = (id) => remember(`missing:${id}`, null);

/** @type {(id: string) => void} */
export function noteMissing(id) {
  const since = recall(`missing:${id}`);
  if (since === null) remember(`missing:${id}`, `${Date.now()}`);
  else if (Date.now() - Number(since) > PATIENCE_MS) forgetTable(id);
}

/** @type {(id: string) => void} */
export function forgetTable(id) {
  for (const key of ["token", "joining", "left", "seated", "missing"]) remember(`${key}:${id}`, null);
}
