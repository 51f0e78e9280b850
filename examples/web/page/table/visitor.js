// Someone without a seat: why they only watch, the browser's seats that may be theirs, and the form with
// which they sit down.

/** @import {Report, Seat} from "../screen/host.js" */
/** @import {RemoteHost} from "./remote.js" */

import { button, byId, onSubmit, redraw } from "../screen/dom.js";
import { isFree, nameBox } from "../screen/names.js";
import { remember } from "../screen/storage.js";
import { tokensOf } from "./known.js";
import { isAsking, ownTokens, startWith } from "./own.js";
import { takeSeat } from "./seat.js";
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
  const reasons = [whyUnseated(host), view.outcome ? say().isOver : whyWatching(host, seats), aboutOffers(host)];
  redraw(byId("why"), reasons.filter(Boolean).join(" "));
  redraw(byId("offers"), ...host.offers.map(({ seat }) => playAsButton(host, seats, seat)));
}

/** @type {(host: RemoteHost, seats: Seat[], seat: number) => HTMLElement} */
function playAsButton(host, seats, seat) {
  async function playAs() {
    // The button may be older than the seat's token.
    const offer = host.offers.find((offer) => offer.seat === seat);
    if (offer) startWith(offer.token);
    host.refresh();
  }
  return button({ class: "quiet", "data-seat": seat }, playAs, say().playAs, " ", nameBox(seats, seat));
}

/** @type {(host: RemoteHost) => string} */
function aboutOffers({ offers }) {
  if (offers.length === 0) return "";
  return offers.length === 1 ? say().browserHasSeat : say().browserHasSeats;
}

/** @type {(host: RemoteHost) => string} */
function whyUnseated(host) {
  if (host.whyUnseated) return say()[host.whyUnseated];
  const isRefused = ownTokens().length > 0 || (tokensOf(host.id).length > 0 && host.offers.length === 0);
  return isRefused && !isAsking() ? say().seatRefused : "";
}

/** @type {(host: RemoteHost, seats: Seat[]) => string} */
function whyWatching(host, seats) {
  if (seats.some(isFree)) return say().seatIsFree;
  // One of those seats may be theirs, unless they have just asked for another.
  if (host.offers.length > 0 && !isAsking()) return "";
  if (seats.some(({ name, stand_in }) => name === null && stand_in)) return say().botHasSeat;
  if (host.latest?.seats.some((seat) => seat.given_up)) return say().freeAtRematch;
  return seats.some(({ kind }) => kind === "human") ? say().isFull : say().onlyBots;
}
