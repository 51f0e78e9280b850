// Someone without a seat: the seats here that may be theirs, why they only watch, and the form with which
// they sit down.

/** @import {Report, Seat} from "../screen/host.js" */
/** @import {RemoteHost} from "./remote.js" */

import { button, byId, onSubmit, redraw } from "../screen/dom.js";
import { isFree, nameBox } from "../screen/names.js";
import { remember } from "../screen/storage.js";
import { tokensOf } from "./known.js";
import { askingToken, playAs, takeSeat } from "./seat.js";
import { say } from "./words.js";

/** The names of those who have a seat now. @type {(host: RemoteHost) => string[]} */
const owners = ({ latest }) => latest?.seats.flatMap(({ name, given_up }) => (name && !given_up ? [name] : [])) ?? [];

/** @type {(host: RemoteHost) => void} */
export function handleJoining(host) {
  onSubmit("join", async (fields) => {
    const name = `${fields.get("nickname")}`.trim();
    const isSeated = owners(host).some((owner) => owner.toLowerCase() === name.toLowerCase());
    // Most likely this is that player on a second device, about to take a friend's seat.
    if (isSeated && !confirm(say().sameName)) return;
    await takeSeat(host.id, name).finally(() => host.refresh());
    remember("name", name);
  });
}

/** @type {(host: RemoteHost, report: Report) => void} */
export function showVisitor(host, { view, seats }) {
  byId("visitor").hidden = view.viewer !== null;
  // The news that a seat is taken can come before the reply that says by whom.
  if (view.viewer !== null || byId("join").querySelector("[aria-busy]")) return;
  byId("join").hidden = view.outcome !== null || !seats.some(isFree);
  byId("lost").hidden = view.outcome !== null || owners(host).length === 0 || host.whyUnseated === "youGaveUp";
  const hasOffers = host.offers.length > 0;
  const state = view.outcome ? say().isOver : whyWatching(host, seats);
  const reasons = [whyUnseated(host), hasOffers ? say().whyAsk : state];
  redraw(byId("why"), reasons.filter(Boolean).join(" "));
  redraw(byId("offers"), ...host.offers.map(({ seat }) => playAsButton(host, seats, seat)));
  redraw(byId("below-offers"), hasOffers ? state : "");
  byId("sit-down").classList.toggle("quiet", hasOffers);
}

/** @type {(host: RemoteHost, seats: Seat[], seat: number) => HTMLElement} */
function playAsButton(host, seats, seat) {
  const press = async () => host.latest && playAs(host.id, host.latest, seat).finally(() => host.refresh());
  return button({ "data-seat": seat }, press, say().playAs, " ", nameBox(seats, seat));
}

/** @type {(host: RemoteHost) => string} */
function whyUnseated({ id, link, offers, whyUnseated }) {
  if (askingToken(id)) return "";
  if (whyUnseated) return say()[whyUnseated];
  if (link !== null && !offers.some(({ token }) => token === link)) return say().badLink;
  return tokensOf([id]).length > 0 && offers.length === 0 ? say().seatRefused : "";
}

/** @type {(host: RemoteHost, seats: Seat[]) => string} */
function whyWatching(host, seats) {
  if (seats.some(isFree)) return host.offers.length > 0 ? say().seatForNewcomer : say().seatIsFree;
  // One of those seats may be theirs, unless they have just asked for another.
  if (host.offers.length > 0 && !askingToken(host.id)) return "";
  if (seats.some(({ name, stand_in }) => name === null && stand_in)) return say().botHasSeat;
  if (host.latest?.seats.some((seat) => seat.given_up)) return say().freeAtRematch;
  return seats.some(({ kind }) => kind === "human") ? say().isFull : say().onlyBots;
}
