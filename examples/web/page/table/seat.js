// This browser's claim to a seat: the token that proves it, and the private link that carries it.

import { isOnlyInTab, recall, remember, remembered, rememberInTab } from "../screen/storage.js";
import { call } from "./api.js";

/** @type {(id: string) => string | null} */
export const tokenFor = (id) => recall(`token:${id}`);

/** @type {(id: string, token: string | null) => void} */
export const keepToken = (id, token) => remember(`token:${id}`, token);

/** Forgets the token in use. One that a link had hidden is then used again. @type {(id: string) => void} */
export function dropToken(id) {
  if (isOnlyInTab(`token:${id}`)) rememberInTab(`token:${id}`, null);
  else keepToken(id, null);
}

/** A rematch has the same tokens. @type {(id: string, rematch: string) => void} */
export function carryToken(id, rematch) {
  (isOnlyInTab(`token:${id}`) ? rememberInTab : remember)(`token:${rematch}`, tokenFor(id));
}

/** @type {(id: string) => void} */
export function forgetTable(id) {
  for (const key of ["token", "joining", "left"]) remember(`${key}:${id}`, null);
}

/** @type {() => string[]} */
export const knownTables = () => Object.keys(remembered()).flatMap((key) => key.match(/^token:(\w+)$/)?.[1] ?? []);

/** A fragment is sent to no server, and so is in no log. @type {(id: string) => string} */
export const privatePath = (id) => `/table/${id}#seat=${tokenFor(id)}`;

/**
 * Takes the token out of a private link, so that the address is safe to share again. Where the browser
 * has a seat already, the link is for this tab alone: it must not cost anyone their own.
 * @type {(id: string) => void}
 */
export function acceptPrivateLink(id) {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (token === null) return;
  history.replaceState(history.state, "", location.pathname);
  // Whatever else a damaged link holds, it must be fit for a header: the server is the judge.
  if (!tokenFor(id)) keepToken(id, encodeURIComponent(token));
  else if (tokenFor(id) !== token) rememberInTab(`token:${id}`, encodeURIComponent(token));
}

/** @type {() => string} */
const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * The token is made and stored before it is sent. If the reply is lost, asking again gives the same seat.
 * @type {(id: string, name: string) => Promise<void>}
 */
export async function takeSeat(id, name) {
  // Another tab may have taken one since this was drawn.
  if (tokenFor(id)) return;
  const token = recall(`joining:${id}`) ?? newToken();
  remember(`joining:${id}`, token);
  await call(`/tables/${id}/seats`, null, { name, token });
  keepToken(id, token);
  remember(`joining:${id}`, null);
}

/** Finds out whether a request for a seat, whose reply never came, got one. @type {(id: string) => Promise<void>} */
export async function recoverSeat(id) {
  const token = recall(`joining:${id}`);
  if (!token || tokenFor(id)) return;
  // If not, the token is kept all the same: the request may still be on its way.
  if (!(await call(`/tables/${id}`, token).catch(() => null))) return;
  keepToken(id, token);
  remember(`joining:${id}`, null);
}

/**
 * Opens a table in this tab. A plain link would leave behind what only the tab remembers.
 * @type {(id: string) => void}
 */
export function goToTable(id) {
  history.pushState(history.state, "", `/table/${id}`);
  location.reload();
}
