// The start page's list of the races that this browser is playing in.

/** @import {TableReport} from "./api.js" */

import { byId, html, redraw } from "../screen/dom.js";
import { isFree, nameOf } from "../screen/names.js";
import { onLanguage, say as screenSays } from "../screen/words.js";
import { call } from "./api.js";
import { knownTables, noteFound, noteMissing } from "./known.js";
import { carryToken, recoverSeat, tokenFor } from "./seat.js";
import { say } from "./words.js";

/** @type {() => Promise<void>} */
export async function listTables() {
  /** @type {Map<string, TableReport>} */
  const running = new Map();
  const ids = new Set(knownTables());
  /** @type {(id: string, rematch?: string | null) => Promise<void>} */
  async function followRematch(id, rematch) {
    if (!rematch) return;
    carryToken(id, rematch);
    if (ids.has(rematch)) return;
    ids.add(rematch);
    await ask(rematch);
  }
  /** @type {(id: string) => Promise<void>} */
  async function ask(id) {
    try {
      const report = await ownReport(id);
      noteFound(id);
      if (!report.view.outcome) running.set(id, report);
      await followRematch(id, report.rematch);
    } catch (/** @type {any} */ problem) {
      await followRematch(id, problem.rematch);
      if (problem.code === "no_such_table") noteMissing(id);
    }
  }
  await Promise.all([...ids].map(ask));
  /** @type {(id: string) => HTMLElement[]} */
  function lineFor(id) {
    const report = running.get(id);
    return report ? [tableLine(id, report)] : [];
  }
  byId("running").hidden = running.size === 0;
  onLanguage(() => redraw(byId("tables"), ...knownTables().flatMap(lineFor)));
}

/** @type {(id: string) => Promise<TableReport>} */
async function ownReport(id) {
  try {
    return await call(`/tables/${id}`, tokenFor(id));
  } catch (/** @type {any} */ problem) {
    if (problem.code !== "bad_token") throw problem;
    const { earlier } = await call(`/tables/${id}`, null);
    if (!(await recoverSeat(id, earlier))) throw problem;
    return call(`/tables/${id}`, tokenFor(id));
  }
}

/** @type {(id: string, report: TableReport) => HTMLElement} */
function tableLine(id, report) {
  const last = report.seats.length - 1;
  const names = report.seats.map((_, seat) => html("span", {}, nameOf(report.seats, seat), seat < last ? ", " : ""));
  const state = html("small", {}, `${say().turn(report.view.turn - report.dealt_at + 1)} · `, ...whoseTurn(report));
  return html("li", {}, html("a", { href: `/table/${id}` }, ...names), state);
}

/** @type {(report: TableReport) => (Node | string)[]} */
function whoseTurn({ view: { viewer, current_player }, seats }) {
  if (current_player === null) return [];
  if (viewer !== null && seats[viewer].stand_in) return [screenSays().standingIn];
  if (current_player === viewer) return [html("b", { class: "own" }, screenSays().yourTurn)];
  if (isFree(seats[current_player])) return [screenSays().waitingForGuest];
  return screenSays().waitingFor(nameOf(seats, current_player));
}
