// People come and go: sitting down, watching, leaving, letting a bot stand in, and playing again.

/** @import {Report} from "../screen/host.js" */
/** @import {RemoteHost} from "./remote.js" */

import { button, byId, html, onSubmit, redraw } from "../screen/dom.js";
import { isFree, nameOf } from "../screen/names.js";
import { isOnlyInTab, recall, remember } from "../screen/storage.js";
import { showPrivateLink } from "./invitation.js";
import { carryToken, goToTable, takeSeat } from "./seat.js";
import { say } from "./words.js";

const STAND_IN = "search";

/** @type {(host: RemoteHost) => void} */
export function handleJoining(host) {
  onSubmit("join", async (fields) => {
    const name = `${fields.get("nickname")}`.trim();
    const isSeated = host.latest?.seats.some((seat) => seat.name?.toLowerCase() === name.toLowerCase());
    // Most likely this is that player on a second device, about to take a friend's seat.
    if (isSeated && !recall(`joining:${host.id}`) && !confirm(say().sameName)) return;
    await takeSeat(host.id, name).finally(() => host.refresh());
    remember("name", name);
  });
}

/**
 * A player who comes back has their seat again at once, unless they left it on purpose.
 * @type {(host: RemoteHost, report: Report) => void}
 */
export function returnToSeat(host, { view: { viewer, outcome }, seats }) {
  if (viewer === null || outcome || !seats[viewer].stand_in || recall(`left:${host.id}`)) return;
  // If this fails, the button for it is still there.
  host.standIn(viewer, null).catch(() => {});
}

/** @type {(host: RemoteHost, report: Report) => void} */
export function showPeople(host, report) {
  const { view, seats } = report;
  const isWatching = view.viewer === null;
  byId("visitor").hidden = !isWatching;
  // The news that a seat is taken can come before the reply that says by whom.
  if (isWatching && !byId("join").querySelector("[aria-busy]")) {
    byId("join").hidden = view.outcome !== null || !seats.some(isFree);
    redraw(byId("why"), whyWatching(host, report));
  }

  const urgent = urgentSeat(report);
  redraw(byId("prompt"), urgent === null ? "" : seatButton(host, report, urgent));

  const rows = seats.map((_, seat) =>
    html(
      "li",
      {},
      html("span", {}, nameOf(seats, seat), " ", html("small", {}, stateOf(report, seat))),
      seatButton(host, report, seat),
    ),
  );
  redraw(byId("people"), ...rows);
  redraw(
    byId("own-seat"),
    isWatching ? "" : button({ class: "quiet" }, () => showPrivateLink(host.id), say().labels.otherDevice),
  );
  byId("tab-only").hidden = !isOnlyInTab(`token:${host.id}`);
  redraw(byId("next"), ...rematchOffer(host, isWatching), html("a", { href: "/" }, say().labels.newTable));
}

/**
 * The seat whose button is beside the hand too: one's own while a bot has it, or the one that is waited for.
 * @type {(report: Report) => number | null}
 */
function urgentSeat({ view: { viewer, current_player }, seats }) {
  if (viewer !== null && seats[viewer].stand_in) return viewer;
  if (current_player === null || current_player === viewer || seats[current_player].stand_in) return null;
  return current_player;
}

/** @type {(host: RemoteHost, report: Report) => string} */
function whyWatching(host, { view, seats }) {
  const reason = view.outcome
    ? say().isOver
    : seats.some(isFree)
      ? say().notSeated
      : seats.some(({ name, stand_in }) => name === null && stand_in)
        ? say().botHasSeat
        : seats.some(({ kind }) => kind === "human")
          ? say().isFull
          : say().onlyBots;
  const advice = seats.some(({ name }) => name !== null) ? say().usePrivateLink : "";
  return [host.wasRefused ? say().badLink : "", reason, advice].join(" ").trim();
}

/** @type {(report: Report, seat: number) => string} */
function stateOf({ view, seats }, seat) {
  const { name, stand_in, connected } = seats[seat];
  if (name === null) return stand_in ? say().holdsFreeSeat : "";
  const presence = seat === view.viewer ? say().isYou : connected ? say().connected : say().notConnected;
  return stand_in ? `${presence}, ${say().botStandsIn}` : presence;
}

/**
 * What the viewer can do about a seat, if anything. The server has the last word.
 * @type {(host: RemoteHost, report: Report, seat: number) => HTMLElement | string}
 */
function seatButton(host, { view, seats }, seat) {
  if (view.viewer === null || view.outcome) return "";
  const { name, stand_in } = seats[seat];
  // The seat's number keeps `redraw` from taking one seat's button for another's.
  const quiet = { class: "quiet", "data-seat": seat };
  /** @type {(bot: typeof STAND_IN | null) => Promise<void>} */
  const handOver = (bot) => host.standIn(seat, bot).then(() => remember(`left:${host.id}`, bot));

  if (seat === view.viewer) {
    if (stand_in) return button({}, () => handOver(null), say().takeBack);
    return button(quiet, async () => confirm(say().reallyLeave) && handOver(STAND_IN), say().leave);
  }
  if (stand_in) return name === null ? button(quiet, () => host.standIn(seat, null), say().freeSeat) : "";
  if (!isFree(seats[seat]) && seat !== host.latest?.presence?.overdue) return "";
  return button(quiet, () => host.standIn(seat, STAND_IN), say().letBotPlay);
}

/** @type {(host: RemoteHost, isWatching: boolean) => HTMLElement[]} */
function rematchOffer(host, isWatching) {
  const next = host.latest?.rematch;
  if (isWatching) return next ? [html("a", { href: `/table/${next}` }, say().watchRematch)] : [];
  async function join() {
    const id = await host.rematch();
    carryToken(host.id, id);
    goToTable(id);
  }
  return [button({ id: "rematch" }, join, next ? say().joinRematch : say().rematch)];
}
