// The tab's own tokens, the newest first. An empty one fits no seat.
//
// The list is in the tab's history entry, which every browser keeps and which can go along to a rematch.
// But Back, or a table's plain link, leads to another entry. So the tab's session notes the last list for
// each table, and a token that is not in it needs a press.

import { isOnlyInTab, recall, remembered, rememberInTab } from "../screen/storage.js";

/** The tokens, with spaces between them. */
const OWN = "own-token";
/** Set while the newest of them has asked for a seat, and the tab has seen none since. */
const ASKING = "asking";

/** @type {(path: string) => string[] | undefined} */
function lastList(path) {
  try {
    return sessionStorage.getItem(`${OWN}:${path}`)?.split(" ");
  } catch {
    return undefined;
  }
}

/** @type {() => void} */
function noteList() {
  try {
    const list = recall(OWN);
    if (list !== null) sessionStorage.setItem(`${OWN}:${location.pathname}`, list);
  } catch {
    // Where storage is blocked, the history entry is all there is.
  }
}

/**
 * Whether this tab was last someone else's at this table, or else at the `earlier` races.
 * @type {(token: string, earlier?: string[]) => boolean}
 */
export function needsPress(token, earlier = []) {
  const paths = [location.pathname, ...earlier.map((id) => `/table/${id}`)];
  return paths.map(lastList).find(Boolean)?.includes(token) === false;
}

/** @type {() => string[]} */
export const ownTokens = () => (recall(OWN)?.split(" ") ?? []).filter((token) => !needsPress(token));

/** Makes this the tab's newest token. @type {(token: string) => void} */
export function addOwnToken(token) {
  startWith([...new Set([token, ...ownTokens()])].join(" "));
}

/** Starts the tab's list afresh. @type {(token: string | null) => void} */
export function startWith(token) {
  rememberInTab(OWN, token);
  setAsking(false);
  noteList();
}

/** Whether this tab has asked for a seat, and has not seen one since. @type {() => boolean} */
export const isAsking = () => recall(ASKING) !== null;

/** @type {(isAsking: boolean) => void} */
export const setAsking = (isAsking) => rememberInTab(ASKING, isAsking ? "yes" : null);

/** Takes up the list that the tab brings to a table. @type {(id: string) => void} */
export function openList(id) {
  // A tab that was opened under a release up to 0.4.0 has its own token under keys that hide the browser's.
  const oldKeys = Object.keys(remembered()).filter((key) => isOnlyInTab(key) && /^(token|carried|link):/.test(key));
  const own = [`token:${id}`, `carried:${id}`, `link:${id}`].find(isOnlyInTab);
  if (own) rememberInTab(OWN, recall(own));
  for (const key of oldKeys) rememberInTab(key, null);
  if (!lastList(location.pathname)) noteList();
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
