// Whose seat this page shows. It takes one by itself only as it loads, and only in a browser that is not
// shared (known.js). Otherwise it watches, and offers each seat that the browser or the tab has.

/** @import {TableReport} from "./api.js" */
/** @typedef {{token: string, report: TableReport}} Claim A token that fits, and what the server tells it. */
/** @typedef {{token: string, seat: number}} Offer A seat that may be taken up, with none of its secrets. */

import { isEqual } from "../screen/equal.js";
import { recall, rememberInTab } from "../screen/storage.js";
import { asUnanswered, call, command } from "./api.js";
import { forgetToken, keepInTab, keepOnlyToken, keepToken, tokensOf } from "./known.js";

/** The refusals that prove that a request for a seat has had no effect. */
const NO_SEAT = ["bad_name", "game_over", "table_full"];

/**
 * The page's token, which is `undefined` until it has loaded. It is in memory alone, so nothing can bring a
 * press back. A refusal does not change it, since the server may be running on an old backup.
 * @type {string | null | undefined}
 */
let chosen;
/** The last offers, and all that they depend on. @type {{grounds: unknown, offers: Offer[]} | undefined} */
let offered;

/** The token with which this tab has asked for a seat, until that is seen to fit. @type {(id: string) => string | null} */
export const askingToken = (id) => recall(`asking:${id}`);

/** @type {(id: string, token: string | null) => Promise<TableReport>} */
export const reportFor = (id, token) => call(`/tables/${id}?presence=true`, token);

/** Moves a private link's token from the address, which is then safe to share, to the tab. @type {(id: string) => string | null} */
export function readPrivateLink(id) {
  if (!location.href.includes("#")) return null;
  // A chat program may have turned the link into capitals, escaped it, cut it or added the punctuation after it.
  const token = location.hash.toLowerCase().match(/^#seat(?:=|%3d)?([0-9a-f]*)/)?.[1] ?? "";
  history.replaceState(history.state, "", location.pathname);
  keepInTab(id, token);
  return token;
}

/** Rejects if the server cannot tell. @type {(id: string, tokens: string[]) => Promise<Claim[]>} */
export async function claims(id, tokens) {
  const found = [];
  for (const token of tokens.filter(Boolean)) {
    try {
      found.push({ token, report: await reportFor(id, token) });
      if (token === askingToken(id)) rememberInTab(`asking:${id}`, null);
    } catch (/** @type {any} */ problem) {
      if (problem.code !== "bad_token") throw problem;
    }
  }
  return found;
}

/**
 * Without a token, the report is a spectator's.
 * @type {(id: string) => Promise<{token: string | null, report: TableReport, offers: Offer[]}>}
 */
export async function findSeat(id) {
  const [claim] = await claims(id, chosen ? [chosen] : []);
  if (claim) return { ...claim, offers: [] };
  const report = await reportFor(id, null);
  const races = [id, ...report.earlier];
  if (chosen === undefined) {
    chosen = keepOnlyToken(races);
    if (chosen) return findSeat(id);
  }
  const tokens = tokensOf(races);
  // Trying a token counts as its player's presence, so a page that goes on watching must not repeat it.
  const grounds = [report.seats, tokens];
  if (!offered?.offers.length || !isEqual(grounds, offered.grounds)) {
    const offers = (await claims(id, tokens)).map(({ token, report }) => ({ token, seat: Number(report.view.viewer) }));
    offered = { grounds, offers: offers.sort((one, other) => one.seat - other.seat) };
  }
  return { token: null, report, offers: offered.offers };
}

/**
 * Takes up a seat that this report offered. Its token is looked up now, as the server may have changed folders.
 * @type {(id: string, offering: TableReport, seat: number) => Promise<void>}
 */
export async function playAs(id, { earlier, seats }, seat) {
  for (const { token, report } of await claims(id, tokensOf([id, ...earlier])).catch(asUnanswered)) {
    if (report.view.viewer === seat && report.seats[seat].name === seats[seat].name) chosen = token;
  }
  offered = undefined;
}

/** @type {() => string} */
const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * The token is stored before it is sent. If the reply is lost, asking again gives the same seat, even after a reload.
 * @type {(id: string, name: string) => Promise<void>}
 */
export async function takeSeat(id, name) {
  const token = askingToken(id) ?? newToken();
  const mayHaveSeat = tokensOf([id]).includes(token);
  chosen = token;
  rememberInTab(`asking:${id}`, token);
  keepToken(id, token);
  try {
    await command(`/tables/${id}/seats`, null, { name, token });
  } catch (/** @type {any} */ problem) {
    if (NO_SEAT.includes(problem.code) && !mayHaveSeat) forgetToken(id, token);
    throw problem;
  }
}

/**
 * Opens a table in this tab, with what only the history entry holds. It never resolves, so that the control
 * that called it stays busy while the page is leaving.
 * @type {(id: string) => Promise<never>}
 */
export function goToTable(id) {
  history.pushState(history.state, "", `/table/${id}`);
  location.reload();
  return new Promise(() => {});
}
