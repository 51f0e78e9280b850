// Who is at the table, what a player can do with their own seat, and playing again.

/** @import {Report} from "../screen/host.js" */
/** @import {RemoteHost} from "./remote.js" */

import { attempt, button, byId, html, redraw } from "../screen/dom.js";
import { hasPlayed } from "../screen/log.js";
import { nameOf } from "../screen/names.js";
import { showPrivateLink } from "./invitation.js";
import { outlivesTab } from "./known.js";
import { goToTable } from "./seat.js";
import { isLastPerson, standInButton } from "./stand-in.js";
import { say } from "./words.js";

/** @type {(host: RemoteHost, report: Report) => void} */
export function showPeople(host, report) {
  const rows = report.seats.map((_, seat) => {
    const who = html("span", {}, nameOf(report.seats, seat), " ", html("small", {}, stateOf(host, report, seat)));
    return html("li", {}, who, standInButton(host, report, seat) ?? "");
  });
  redraw(byId("people"), ...rows);
  redraw(byId("own-seat"), ...ownSeatButtons(host, report));
  byId("tab-only").hidden = host.token === null || outlivesTab(host.id, host.token);
  redraw(byId("next"), ...rematchOffer(host, report), html("a", { href: "/" }, say().labels.newTable));
}

/** @type {(host: RemoteHost, report: Report, seat: number) => string} */
function stateOf(host, { view, seats }, seat) {
  const { name, stand_in, connected } = seats[seat];
  if (name === null) return stand_in ? say().holdsFreeSeat : "";
  let presence = connected ? say().connected : say().notConnected;
  if (seat === view.viewer) presence = say().isYou;
  if (host.latest?.seats[seat].given_up) presence = say().gaveUp;
  return stand_in ? `${presence}, ${say().botStandsIn}` : presence;
}

/** Says why a player's cards have changed, until they have played one. @type {(host: RemoteHost, report: Report) => void} */
export function showNewDeal(host, { view, history }) {
  const dealtAt = host.latest?.dealt_at;
  const isNews = dealtAt && view.viewer !== null && !hasPlayed(history, view.viewer) && !view.outcome;
  // The turn makes a second new deal a new message, which a screen reader reads again.
  redraw(byId("dealt-again"), isNews ? html("span", { "data-turn": dealtAt }, say().dealtAgain) : "");
}

/** @type {(host: RemoteHost, report: Report) => HTMLElement[]} */
function ownSeatButtons(host, { view: { viewer } }) {
  if (viewer === null) return [];
  const giveUp = async () => confirm(giveUpQuestion(host, viewer)) && host.giveUp(viewer);
  const buttons = [
    button({ id: "other-device", class: "quiet" }, () => showPrivateLink(host), say().labels.otherDevice),
  ];
  // Once there is a rematch, that is the table at which to give the seat up.
  if (!host.latest?.rematch) buttons.push(button({ class: "quiet", "data-seat": viewer }, giveUp, say().giveUp));
  return buttons;
}

/** @type {(host: RemoteHost, seat: number) => string} */
function giveUpQuestion(host, seat) {
  const { afterFinish, beforePlaying, asLastPerson, afterPlaying } = say().reallyGiveUp;
  if (host.latest?.view.outcome) return afterFinish;
  if (!hasPlayed(host.latest?.events ?? [], seat)) return beforePlaying;
  return isLastPerson(host, seat) ? asLastPerson : afterPlaying;
}

/** @type {(host: RemoteHost, report: Report) => HTMLElement[]} */
function rematchOffer(host, { view: { viewer } }) {
  const next = host.latest?.rematch;
  if (viewer === null) return next ? [linkToRematch(next)] : [];
  const join = async () => goToTable(await host.joinRematch(viewer));
  const offer = button({ id: "rematch", "data-seat": viewer }, join, next ? say().joinRematch : say().rematch);
  if (!next || !host.hasCrossedRematch) return [offer];
  return [html("p", { class: "problem", role: "alert" }, say().problems.has_rematch), offer];
}

/** Only the rematch can tell whether a seat is free there. @type {(rematch: string) => HTMLElement} */
function linkToRematch(rematch) {
  const link = html("a", { href: `/table/${rematch}` }, say().goToRematch);
  link.onclick = (click) => {
    const isForNewTab = click.ctrlKey || click.metaKey || click.shiftKey;
    if (isForNewTab) return;
    click.preventDefault();
    attempt(link, () => goToTable(rematch));
  };
  return link;
}
