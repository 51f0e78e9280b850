// Bots that play for people. A player who dropped out has the seat again on returning, and one who
// pressed Leave only on asking. The server remembers which it was.

/** @import {Report} from "../screen/host.js" */
/** @import {RemoteHost} from "./remote.js" */

import { button, byId, html, redraw } from "../screen/dom.js";
import { isFree, nameBox } from "../screen/names.js";
import { recall, remember } from "../screen/storage.js";
import { say } from "./words.js";

const STAND_IN = "search";

/** Sends away a stand-in that the others called while this page was away. @type {(host: RemoteHost) => Promise<void>} */
export async function returnToSeat(host) {
  if (!host.hasBeenAway || document.hidden || !host.latest) return;
  const { view, seats, left } = host.latest;
  if (view.viewer === null) return;
  host.hasBeenAway = false;
  const bot = seats[view.viewer].stand_in;
  try {
    if (bot && !left.includes(view.viewer)) {
      // Release 0.2.0 remembered Leave in the browser. Asking for the bot again tells the server.
      if (recall(`left:${host.id}`)) await host.standIn(view.viewer, bot);
      else if (!view.outcome) await host.standIn(view.viewer, null);
    }
    remember(`left:${host.id}`, null);
  } catch {
    // The next report brings another try.
    host.hasBeenAway = true;
  }
}

/**
 * What the viewer can do about a seat's stand-in, if anything. The server has the last word.
 * @type {(host: RemoteHost, report: Report, seat: number) => HTMLElement | null}
 */
export function standInButton(host, { view, seats }, seat) {
  if (view.viewer === null || view.outcome) return null;
  const { name, stand_in } = seats[seat];
  // The seat's number keeps `redraw` from taking one seat's button for another's.
  const quiet = { class: "quiet", "data-seat": seat };
  if (seat === view.viewer) {
    if (stand_in) return button({}, () => host.standIn(seat, null), say().takeBack);
    return button(quiet, () => leave(host, seat), say().leave);
  }
  if (stand_in) return name === null ? button(quiet, () => host.standIn(seat, null), say().freeSeat) : null;
  if (isFree(seats[seat])) return button(quiet, () => callBot(host, seat), say().letBotSit(seat + 1));
  if (seat !== host.latest?.presence?.overdue) return null;
  return button(quiet, () => callBot(host, seat), say().letBotPlayFor, " ", nameBox(seats, seat));
}

/** Whether the race would wait for nobody once this seat has a stand-in. @type {(host: RemoteHost, seat: number) => boolean} */
export const isLastPerson = ({ latest }, seat) =>
  !latest?.seats.some(({ kind, stand_in }, other) => other !== seat && kind === "human" && !stand_in);

/** @type {(host: RemoteHost, seat: number) => Promise<void>} */
async function leave(host, seat) {
  if (confirm(isLastPerson(host, seat) ? say().reallyLeaveLast : say().reallyLeave)) await host.standIn(seat, STAND_IN);
}

/** @type {(host: RemoteHost, seat: number) => Promise<void>} */
async function callBot(host, seat) {
  if (!isLastPerson(host, seat) || confirm(say().reallyOnlyBots)) await host.standIn(seat, STAND_IN);
}

/**
 * Beside the hand: the button for one's own seat while a bot has it, or else for the seat that is waited
 * for, and until that button comes, how long it will take.
 * @type {(host: RemoteHost, report: Report) => void}
 */
export function showPrompt(host, report) {
  const { viewer, current_player } = report.view;
  let prompt = null;
  if (viewer !== null && report.seats[viewer].stand_in) {
    prompt = standInButton(host, report, viewer);
  } else if (viewer !== null && current_player !== null && current_player !== viewer) {
    const isWaitedFor = !report.seats[current_player].stand_in && report.view.turn === host.latest?.view.turn;
    if (isWaitedFor) prompt = standInButton(host, report, current_player) ?? countdown(host) ?? freeSeat(host, report);
  }
  redraw(byId("prompt"), prompt ?? "");
}

/** @type {(host: RemoteHost) => HTMLElement | null} */
function countdown({ overdueAt }) {
  if (overdueAt === null) return null;
  const seconds = Math.max(1, Math.ceil((overdueAt - Date.now()) / 1000));
  return html("small", {}, say().botIn(seconds));
}

/**
 * Before the first move, no countdown runs while a seat is free. A new table expects its guests, but a rematch may not.
 * @type {(host: RemoteHost, report: Report) => HTMLElement | null}
 */
function freeSeat(host, report) {
  const free = report.seats.findIndex(isFree);
  if (free < 0 || !host.latest?.earlier.length) return null;
  return html("div", {}, html("small", {}, say().fillSeatFirst), " ", standInButton(host, report, free) ?? "");
}
