// Someone without a seat: why they only watch, and the form with which they sit down.

/** @import {Report, Seat} from "../screen/host.js" */
/** @import {RemoteHost} from "./remote.js" */

import { byId, onSubmit, redraw } from "../screen/dom.js";
import { isFree } from "../screen/names.js";
import { recall, remember } from "../screen/storage.js";
import { refused, takeSeat } from "./seat.js";
import { say } from "./words.js";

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

/** @type {(host: RemoteHost, report: Report) => void} */
export function showVisitor(host, { view, seats }) {
  byId("visitor").hidden = view.viewer !== null;
  // The news that a seat is taken can come before the reply that says by whom.
  if (view.viewer !== null || byId("join").querySelector("[aria-busy]")) return;
  byId("join").hidden = view.outcome !== null || !seats.some(isFree);
  byId("lost").hidden = view.outcome !== null || seats.every(({ name }) => name === null);
  const mishap = host.wasBadLink ? say().badLink : refused.size ? say().seatRefused : "";
  redraw(byId("why"), `${mishap} ${view.outcome ? say().isOver : whyWatching(host, seats)}`.trim());
}

/** @type {(host: RemoteHost, seats: Seat[]) => string} */
function whyWatching(host, seats) {
  if (seats.some(isFree)) return say().notSeated;
  if (seats.some(({ name, stand_in }) => name === null && stand_in)) return say().botHasSeat;
  if (host.latest?.seats.some((seat) => seat.given_up)) return say().freeAtRematch;
  return seats.some(({ kind }) => kind === "human") ? say().isFull : say().onlyBots;
}
