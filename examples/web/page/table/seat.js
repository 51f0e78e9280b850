// Which seat this tab has: that of the first token that fits. It tries its own, then those that the
// browser has stored for the table (known.js), and then those of the table's earlier races. A refusal
// is not remembered, so every new connection tries them all again.

/** @import {TableReport} from "./api.js" */
/** @typedef {{token: string | null, report: TableReport}} Claim Without a token, the report is a spectator's. */

import { isOnlyInTab, recall, remembered, rememberInTab } from "../screen/storage.js";
import { call, command } from "./api.js";
import { keepToken, tokensOf } from "./known.js";

/** The tab's own token, which came in a private link or from the last race, or was made here. */
const OWN = "own-token";
/** Set until the tab has had a seat since it asked for one. */
const ASKING = "asking";

/**
 * A tab that was opened under a release up to 0.4.0 has its own token under keys that hide the browser's.
 * @type {(id: string) => void}
 */
export function upgradeTab(id) {
  const oldKeys = Object.keys(remembered()).filter((key) => isOnlyInTab(key) && /^(token|carried|link):/.test(key));
  const own = [`token:${id}`, `carried:${id}`, `link:${id}`].find(isOnlyInTab);
  if (own) rememberInTab(OWN, recall(own));
  for (const key of oldKeys) rememberInTab(key, null);
}

/**
 * Takes the token out of a private link, so that the address is safe to share again.
 * @type {() => boolean} Says whether there was one.
 */
export function readPrivateLink() {
  // A chat program may have turned the link into capitals, or added the punctuation after it.
  const link = location.hash.toLowerCase().match(/^#seat=([0-9a-f]*)/);
  if (!link) return false;
  history.replaceState(history.state, "", location.pathname);
  rememberInTab(OWN, link[1]);
  rememberInTab(ASKING, null);
  return true;
}

/** @type {(id: string, token: string | null) => Promise<TableReport>} */
const reportFor = (id, token) => call(`/tables/${id}?presence=true`, token);

/** Rejects if the server cannot tell. @type {(id: string, tokens: (string | null)[]) => Promise<Claim | undefined>} */
async function firstThatFits(id, tokens) {
  for (const token of new Set(tokens)) {
    try {
      if (token) return { token, report: await reportFor(id, token) };
    } catch (/** @type {any} */ problem) {
      if (problem.code !== "bad_token") throw problem;
    }
  }
}

/** @type {(id: string) => Promise<Claim>} */
export async function findSeat(id) {
  const claim = await firstThatFits(id, [recall(OWN), ...tokensOf(id)]);
  if (claim) return claim;
  const report = await reportFor(id, null);
  return (await firstThatFits(id, report.earlier.flatMap(tokensOf))) ?? { token: null, report };
}

/**
 * Stores a token that fits. If the browser has another seat here, this one stays the tab's alone: it
 * may be a friend's, who has only borrowed the device.
 * @type {(id: string, token: string, earlier: string[]) => Promise<void>}
 */
export async function keepSeat(id, token, earlier) {
  rememberInTab(ASKING, null);
  const stored = [id, ...earlier].flatMap(tokensOf);
  if (stored.includes(token) || !(await firstThatFits(id, stored))) keepToken(id, token);
}

/** A rematch of 0.2.0 does not name its earlier table, so it needs the tokens too. @type {(id: string, claim: Claim) => void} */
export function keepRematchSeat(id, { token, report: { rematch } }) {
  if (token && rematch) for (const stored of tokensOf(id)) keepToken(rematch, stored);
}

/** Whether this tab has asked for a seat, and has not seen one since. @type {() => boolean} */
export const isAsking = () => recall(ASKING) !== null;

/** @type {() => string} */
const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * The token is stored before it is sent. If the reply is lost, asking again gives the same seat.
 * @type {(id: string, name: string) => Promise<void>}
 */
export async function takeSeat(id, name) {
  const token = (isAsking() && recall(OWN)) || newToken();
  rememberInTab(OWN, token);
  rememberInTab(ASKING, "yes");
  keepToken(id, token);
  await command(`/tables/${id}/seats`, null, { name, token });
}

/**
 * Opens a table in this tab. A plain link would leave behind what only the tab remembers.
 * @type {(id: string) => void}
 */
export function goToTable(id) {
  history.pushState(history.state, "", `/table/${id}`);
  location.reload();
}

/** The tab keeps its seat, even if the browser has another there. @type {(rematch: string, token: string | null) => void} */
export function goToRematch(rematch, token) {
  rememberInTab(OWN, token);
  goToTable(rematch);
}
