// Who is at the table, what a player can do with their own seat, and playing again.

/** @import {Report} from "../screen/host.js" */
/** @import {RemoteHost} from "./remote.js" */

import { button, byId, html, redraw } from "../screen/dom.js";
import { nameOf } from "../screen/names.js";
import { isOnlyInTab } from "../screen/storage.js";
import { showPrivateLink } from "./invitation.js";
import { giveUpSeat, goToRematch } from "./seat.js";
import { standInButton } from "./stand-in.js";
import { say } from "./words.js";

/** @type {(host: RemoteHost, report: Report) => void} */
export function showPeople(host, report) {
  const rows = report.seats.map((_, seat) => {
    const who = html("span", {}, nameOf(report.seats, seat), " ", html("small", {}, stateOf(report, seat)));
    return html("li", {}, who, standInButton(host, report, seat) ?? "");
  });
  redraw(byId("people"), ...rows);
  redraw(byId("own-seat"), ...ownSeatButtons(host, report));
  byId("tab-only").hidden = report.view.viewer === null || !isOnlyInTab(`token:${host.id}`);
  redraw(byId("next"), ...rematchOffer(host, report), html("a", { href: "/" }, say().labels.newTable));
}

/** @type {(report: Report, seat: number) => string} */
function stateOf({ view, seats }, seat) {
  const { name, stand_in, connected } = seats[seat];
  if (name === null) return stand_in ? say().holdsFreeSeat : "";
  const presence = seat === view.viewer ? say().isYou : connected ? say().connected : say().notConnected;
  return stand_in ? `${presence}, ${say().botStandsIn}` : presence;
}

/** @type {(host: RemoteHost, report: Report) => HTMLElement[]} */
function ownSeatButtons(host, { view: { viewer } }) {
  if (viewer === null) return [];
  const giveUp = async () => {
    if (confirm(say().reallyGiveUp)) await giveUpSeat(host.id, viewer).finally(() => host.refresh());
  };
  const buttons = [button({ class: "quiet" }, () => showPrivateLink(host.id), say().labels.otherDevice)];
  // A rematch has its own copy of the seats, so that is the table at which to give one up.
  if (!host.latest?.rematch) buttons.push(button({ class: "quiet", "data-seat": viewer }, giveUp, say().giveUp));
  return buttons;
}

/** @type {(host: RemoteHost, report: Report) => HTMLElement[]} */
function rematchOffer(host, { view: { viewer } }) {
  const next = host.latest?.rematch;
  if (viewer === null) return next ? [html("a", { href: `/table/${next}` }, say().watchRematch)] : [];
  const join = async () => goToRematch(host.id, await host.joinRematch(viewer));
  return [button({ id: "rematch", "data-seat": viewer }, join, next ? say().joinRematch : say().rematch)];
}
