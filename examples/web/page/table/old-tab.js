// The tab's own tokens, the newest first.
//
// The list is in the tab's history entry, which every browser keeps and which can go along to a rematch.
// But Back, or a table's plain link, leads to another entry. So once a tab has been told whose it is, or
// has asked, its session notes which tokens it may use, and any other needs a press.

import { isOnlyInTab, recall, remembered, rememberInTab } from "../screen/storage.js";

/** The tokens, with spaces between them. */
const OWN = "own-token";
/** In the session, and in the same form. */
const ALLOWED = "allowed-tokens";
/** Set while the newest of the tab's tokens has asked for a seat, and the tab has seen none since. */
const ASKING = "asking";

/** @type {() => string[] | undefined} */
function allowedTokens() {
  try {
    return sessionStorage.getItem(ALLOWED)?.split(" ");
  } catch {
    return undefined;
  }
}

/** @type {(tokens: string[]) => void} */
function allowOnly(tokens) {
  try {
    sessionStorage.setItem(ALLOWED, tokens.join(" "));
  } catch {
    // Where storage is blocked, the history entry is all there is.
  }
}

/** @type {(token: string) => boolean} */
export const needsPress = (token) => allowedTokens()?.includes(token) === false;

/** Even if only one of the seats that it offers is left, the tab will wait for the answer. @type {() => void} */
export const waitForPress = () => allowOnly(allowedTokens() ?? ownTokens());

/** @type {() => string[]} */
export const ownTokens = () => (recall(OWN)?.split(" ") ?? []).filter((token) => !needsPress(token));

/** Makes this the tab's newest token. @type {(token: string) => void} */
export function addOwnToken(token) {
  if (needsPress(token)) allowOnly([token, ...(allowedTokens() ?? [])]);
  rememberInTab(OWN, [...new Set([token, ...ownTokens()])].join(" "));
  setAsking(false);
}

/** @type {() => void} */
export const clearOwnTokens = () => rememberInTab(OWN, null);

/** From now on the tab is this token's player's, and nobody else's. @type {(token: string) => void} */
export function startWith(token) {
  allowOnly([token]);
  clearOwnTokens();
  addOwnToken(token);
}

/** Whether this tab has asked for a seat, and has not seen one since. @type {() => boolean} */
export const isAsking = () => recall(ASKING) !== null;

/** @type {(isAsking: boolean) => void} */
export const setAsking = (isAsking) => rememberInTab(ASKING, isAsking ? "yes" : null);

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
  // A chat program may have turned the link into capitals, escaped it, cut it or added the punctuation after it.
  const link = location.hash.toLowerCase().match(/^#seat(?:=|%3d)?([0-9a-f]*)/);
  if (!link) return false;
  history.replaceState(history.state, "", location.pathname);
  startWith(link[1]);
  return true;
}
