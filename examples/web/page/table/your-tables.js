// The start page's list of the races that this browser is playing in.

/** @import {TableReport} from "./api.js" */

import { byId, html, redraw } from "../screen/dom.js";
import { isFree, nameOf } from "../screen/names.js";
import { onLanguage, say as screenSays } from "../screen/words.js";
import { isShared, knownTables, noteFound, noteMissing, passOn, tokensOf } from "./known.js";
import { claims, reportFor } from "./seat.js";
import { say } from "./words.js";

/** @type {() => Promise<void>} */
export async function listTables() {
  /** @type {Map<string, TableReport>} */
  const running = new Map();
  const ids = new Set(knownTables());
  /** @type {(rematch?: string | null) => Promise<void>} */
  async function followRematch(rematch) {
    if (!rematch || ids.has(rematch)) return;
    ids.add(rematch);
    await ask(rematch);
  }
  /** @type {(id: string) => Promise<void>} */
  async function ask(id) {
    try {
      const report = await reportFor(id, null);
      noteFound(id);
      const races = [id, ...report.earlier];
      const [claim] = await claims(id, tokensOf(races));
      if (!claim) return;
      passOn(id, report);
      // In a shared browser, "your turn" would not say whose.
      if (!report.view.outcome) running.set(id, isShared(races) ? report : claim.report);
      await followRematch(report.rematch);
    } catch (/** @type {any} */ problem) {
      await followRematch(problem.rematch);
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
