// This browser's claim to a seat: the token that proves it, and the private link that carries it.
//
// No answer of the server's deletes a token, since the server may be running on the wrong folder, or
// on an old backup. A token is forgotten only when its owner asks, or by age (known.js).

import { isOnlyInTab, recall, remember, rememberInTab } from "../screen/storage.js";
import { call, command } from "./api.js";
import { forgetToken, keepToken, spareTokens } from "./known.js";

/** The tokens that this page's table has refused. They are set aside, and tried again after a break. */
export const refused = new Set();

/** @type {(id: string) => string | null} */
export function tokenFor(id) {
  const token = recall(`token:${id}`);
  return refused.has(token) ? null : token;
}

/** @type {(id: string, token: string) => void} */
export function setAside(id, token) {
  refused.add(token);
  // A token that this tab got from a link may be hiding the browser's own. It is then carried until it fits again.
  if (!isOnlyInTab(`token:${id}`)) return;
  rememberInTab(`token:${id}`, null);
  rememberInTab(recall(`token:${id}`) ? `carried:${id}` : `token:${id}`, token);
}

/** Rejects if the server cannot tell. @type {(id: string, token: string | null) => Promise<boolean>} */
async function fits(id, token) {
  if (!token) return false;
  try {
    await call(`/tables/${id}`, token);
    return true;
  } catch (/** @type {any} */ problem) {
    if (problem.code !== "bad_token") throw problem;
    return false;
  }
}

/** A fragment is sent to no server, and so is in no log. @type {(id: string) => string} */
export const privatePath = (id) => `/table/${id}#seat=${tokenFor(id)}`;

/** Takes the token out of a private link, so that the address is safe to share again. @type {(id: string) => void} */
export function readPrivateLink(id) {
  // A chat program may have turned the link into capitals, or added the punctuation after it.
  const link = location.hash.toLowerCase().match(/^#seat=([0-9a-f]*)/);
  if (!link) return;
  history.replaceState(history.state, "", location.pathname);
  rememberInTab(`link:${id}`, link[1]);
}

/**
 * Takes the seat that this tab has brought along, from the last race or in a private link.
 * @type {(id: string) => Promise<boolean>} Gives false if a private link fits no seat.
 */
export async function followLinks(id) {
  if (await takeBroughtSeat(id, recall(`carried:${id}`))) rememberInTab(`carried:${id}`, null);
  const isGood = await takeBroughtSeat(id, recall(`link:${id}`));
  rememberInTab(`link:${id}`, null);
  return isGood;
}

/**
 * Where the browser has another seat, this one is for the tab alone: it must not cost anyone their own.
 * @type {(id: string, token: string | null) => Promise<boolean>} Gives false for a token that fits no seat.
 */
async function takeBroughtSeat(id, token) {
  if (token === null) return true;
  const isGood = await fits(id, token);
  if (isGood && token !== tokenFor(id)) {
    if (await fits(id, tokenFor(id))) rememberInTab(`token:${id}`, token);
    else keepToken(id, token);
  }
  return isGood;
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
  await command(`/tables/${id}/seats`, null, { name, token });
  keepToken(id, token);
}

/**
 * Looks for a seat among the browser's other tokens, and says whether it found one: a token whose
 * request got no reply, a spare, or that of a player who was away when this rematch began.
 * @type {(id: string, earlier: string[]) => Promise<boolean>}
 */
export async function recoverSeat(id, earlier) {
  const tried = new Set(refused);
  for (const table of [id, ...earlier]) {
    for (const token of [recall(`token:${table}`), recall(`joining:${table}`), ...spareTokens(table)]) {
      if (!token || tried.has(token)) continue;
      tried.add(token);
      if (!(await fits(id, token))) continue;
      adopt(id, token, table);
      return true;
    }
  }
  return false;
}

/** A token that only this tab had at the other table stays in the tab. @type {(id: string, token: string, from: string) => void} */
function adopt(id, token, from) {
  if (isOnlyInTab(`token:${from}`) && token === tokenFor(from)) rememberInTab(`token:${id}`, token);
  else keepToken(id, token);
}

/** @type {(id: string, seat: number) => Promise<void>} */
export async function giveUpSeat(id, seat) {
  await command(`/tables/${id}/seats/${seat}`, tokenFor(id), undefined, "DELETE");
  if (isOnlyInTab(`token:${id}`)) rememberInTab(`token:${id}`, null);
  else forgetToken(id);
}

/** A rematch has the same tokens. @type {(id: string, rematch: string) => void} */
export function carryToken(id, rematch) {
  const token = tokenFor(id);
  if (token && !recall(`token:${rematch}`)) adopt(rematch, token, id);
}

/** @type {(id: string, rematch: string) => void} */
export function goToRematch(id, rematch) {
  carryToken(id, rematch);
  // This tab's seat comes first, even if the browser has another at the rematch.
  rememberInTab(`carried:${rematch}`, tokenFor(id));
  rememberInTab(`link:${rematch}`, recall(`link:${id}`));
  goToTable(rematch);
}

/**
 * Opens a table in this tab. A plain link would leave behind what only the tab remembers.
 * @type {(id: string) => void}
 */
export function goToTable(id) {
  history.pushState(history.state, "", `/table/${id}`);
  location.reload();
}
