// Someone without a seat: why they only watch, and the form with which they sit down.

/** @import {Report, Seat} from "../screen/host.js" */
/** @import {RemoteHost} from "./remote.js" */

import { byId, onSubmit, redraw } from "../screen/dom.js";
import { isFree } from "../screen/names.js";
import { remember } from "../screen/storage.js";
import { tokensOf } from "./known.js";
import { isAsking, takeSeat } from "./seat.js";
import { say } from "./words.js";

/** The names of those who have a seat now. @type {(host: RemoteHost) => string[]} */
const owners = ({ latest }) => latest?.seats.flatMap(({ name, given_up }) => (name && !given_up ? [name] : [])) ?? [];

/** @type {(host: RemoteHost) => void} */
export function handleJoining(host) {
  onSubmit("join", async (fields) => {
    const name = `${fields.get("nickname")}`.trim();
    const isSeated = owners(host).some((owner) => owner.toLowerCase() === name.toLowerCase());
    // Most likely this is that player on a second device, about to take a friend's seat.
    if (isSeated && !isAsking() && !confirm(say().sameName)) return;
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
  redraw(byId("why"), `${whyUnseated(host)} ${view.outcome ? say().isOver : whyWatching(host, seats)}`.trim());
}

/** @type {(host: RemoteHost) => string} */
function whyUnseated(host) {
  if (host.whyUnseated) return say()[host.whyUnseated];
  return tokensOf(host.id).length > 0 && !isAsking() ? say().seatRefused : "";
}

/** @type {(host: RemoteHost, seats: Seat[]) => string} */
function whyWatching(host, seats) {
  if (seats.some(isFree)) return say().seatIsFree;
  if (seats.some(({ name, stand_in }) => name === null && stand_in)) return say().botHasSeat;
  if (host.latest?.seats.some((seat) => seat.given_up)) return say().freeAtRematch;
  return seats.some(({ kind }) => kind === "human") ? say().isFull : say().onlyBots;
}
