// The tables at which this browser has a seat, and when it forgets one.

import { recall, remember, remembered } from "../screen/storage.js";

/** How long a table may be missing from the server. Until then it may come back, as from a backup. */
const PATIENCE_MS = 30 * 24 * 60 * 60 * 1000;

/** The tokens that a newer one has replaced, the latest first. @type {(id: string) => string[]} */
export const spareTokens = (id) => recall(`spare:${id}`)?.split(" ") ?? [];

/** @type {(id: string, tokens: string[]) => void} */
const keepSpares = (id, tokens) => remember(`spare:${id}`, tokens.join(" ") || null);

/**
 * The token that it replaces becomes a spare, since the server that refused it may have been running
 * on an old backup.
 * @type {(id: string, token: string) => void}
 */
export function keepToken(id, token) {
  const replaced = recall(`token:${id}`);
  const earlier = replaced ? [replaced, ...spareTokens(id)] : spareTokens(id);
  const spares = earlier.filter((other) => other !== token);
  keepSpares(id, spares);
  remember(`token:${id}`, token);
  remember(`seated:${id}`, `${Date.now()}`);
  if (recall(`joining:${id}`) === token) remember(`joining:${id}`, null);
}

/** For a seat that was given up. @type {(id: string) => void} */
export function forgetToken(id) {
  const [spare, ...others] = spareTokens(id);
  if (!spare) return forgetTable(id);
  remember(`token:${id}`, spare);
  keepSpares(id, others);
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
function forgetTable(id) {
  for (const key of ["token", "spare", "joining", "left", "seated", "missing"]) remember(`${key}:${id}`, null);
}
