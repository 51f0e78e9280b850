// Whose this tab is. It uses the newest of its own tokens (own.js) that fits. It takes one of the
// browser's (known.js) by itself only if it has none of its own and exactly one seat fits. Otherwise it
// watches, and offers those seats. A refusal is not remembered, so every new connection tries again.

/** @import {TableReport} from "./api.js" */
/** @typedef {{token: string, report: TableReport}} Claim A token that fits, and what the server tells it. */
/** @typedef {{token: string, seat: number}} Offer One of the browser's seats, with none of its secrets. */

import { isEqual } from "../screen/equal.js";
import { call, command } from "./api.js";
import { forgetToken, keepToken, tokensOf } from "./known.js";
import { addOwnToken, isAsking, needsPress, ownTokens, setAsking, waitForPress } from "./own.js";

/** The refusals that prove that a request for a seat has had no effect. */
const NO_SEAT = ["bad_name", "game_over", "table_full"];

/** The last offers, and all that they depend on. @type {{grounds: unknown, offers: Offer[]} | undefined} */
let offered;

/** @type {(id: string, token: string | null) => Promise<TableReport>} */
export const reportFor = (id, token) => call(`/tables/${id}?presence=true`, token);

/** Tries the tokens in order. Rejects if the server cannot tell. @type {(id: string, tokens: string[]) => AsyncGenerator<Claim>} */
async function* claims(id, tokens) {
  for (const token of new Set(tokens)) {
    try {
      if (token) yield { token, report: await reportFor(id, token) };
    } catch (/** @type {any} */ problem) {
      if (problem.code !== "bad_token") throw problem;
    }
  }
}

/** The browser's seats at a table, by its tokens for that and for the `earlier` races. @type {(id: string, earlier: string[]) => Promise<Claim[]>} */
export async function browserSeats(id, earlier) {
  const found = [];
  for await (const claim of claims(id, [id, ...earlier].flatMap(tokensOf))) found.push(claim);
  return found;
}

/**
 * Without a token, the report is a spectator's.
 * @type {(id: string) => Promise<{token: string | null, report: TableReport, offers: Offer[]}>}
 */
export async function findSeat(id) {
  for await (const claim of claims(id, ownTokens())) return { ...claim, offers: [] };
  const report = await reportFor(id, null);
  // Trying a token counts as its player's presence, so a tab that goes on watching must not repeat it.
  const grounds = [report.seats, ownTokens(), [id, ...report.earlier].map(tokensOf)];
  if (offered?.offers.length && isEqual(grounds, offered.grounds)) {
    return { token: null, report, offers: offered.offers };
  }
  const seats = await browserSeats(id, report.earlier);
  if (ownTokens().length === 0 && seats.length === 1 && !needsPress(seats[0].token)) {
    addOwnToken(seats[0].token);
    return { ...seats[0], offers: [] };
  }
  if (seats.length > 0) waitForPress();
  const offers = seats.map(({ token, report }) => ({ token, seat: Number(report.view.viewer) }));
  offers.sort((one, other) => one.seat - other.seat);
  offered = { grounds, offers };
  return { token: null, report, offers };
}

/**
 * Stores a token that fits. If the browser has another seat here, this one stays the tab's alone: it
 * may be a friend's, who has only borrowed the device.
 * @type {(id: string, token: string, earlier: string[]) => Promise<void>}
 */
export async function keepSeat(id, token, earlier) {
  setAsking(false);
  const isBrowsers = [id, ...earlier].flatMap(tokensOf).includes(token);
  if (isBrowsers || (await browserSeats(id, earlier)).length === 0) keepToken(id, token);
}

/** @type {() => string} */
const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * The token is stored before it is sent. If the reply is lost, asking again gives the same seat.
 * @type {(id: string, name: string) => Promise<void>}
 */
export async function takeSeat(id, name) {
  const token = (isAsking() && ownTokens()[0]) || newToken();
  const mayHaveSeat = tokensOf(id).includes(token);
  addOwnToken(token);
  setAsking(true);
  keepToken(id, token);
  try {
    await command(`/tables/${id}/seats`, null, { name, token });
  } catch (/** @type {any} */ problem) {
    if (NO_SEAT.includes(problem.code) && !mayHaveSeat) forgetToken(id, token);
    throw problem;
  }
}

/**
 * Opens a table in this tab. A plain link would leave the tab's tokens behind.
 * @type {(id: string) => void}
 */
export function goToTable(id) {
  history.pushState(history.state, "", `/table/${id}`);
  location.reload();
}
