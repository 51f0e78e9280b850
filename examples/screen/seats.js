// Who sits where: each seat's name, its turtle if that is known, and the last card that it laid.

/** @import {Report, Seat} from "./host.js" */
/** @import {Turn} from "./log.js" */

import { cardChip } from "./chips.js";
import { byId, html, icon, redraw } from "./dom.js";
import { nameBox, robot } from "./names.js";
import { readCard, say } from "./words.js";

/** @type {(turn: Turn) => HTMLElement} */
function lastCard(turn) {
  const { kind, name } = readCard(turn.card);
  const moved = turn.move?.turtles[0];
  const detail = moved ? say().names[moved] : say().discarded;
  const label = say().lastCard(moved === kind ? name : `${name}, ${detail}`);
  return html("span", { class: "last-card", role: "img", "aria-label": label, title: label }, cardChip(turn));
}

/** @type {(seat: Seat, isOwn: boolean) => HTMLElement} */
function tag({ kind, name, stand_in, connected }, isOwn) {
  const word = isOwn ? "you" : name === null ? null : connected ? "here" : "away";
  return html(
    "span",
    { class: `tag ${word ?? ""}` },
    kind !== "human" || stand_in ? robot() : "",
    word ? say()[word] : "",
  );
}

/** @type {(report: Report, turns: Turn[], current: number | null) => void} */
export function showSeats({ view, seats }, turns, current) {
  const boxes = view.identities.map((turtle, seat) => {
    const last = turns.findLast(({ player }) => player === seat);
    const identity = html("span", { class: "unseen" }, turtle ? say().names[turtle] : "");
    const pieces = html("span", { class: "pieces" }, icon(turtle ?? "any"), identity, last ? lastCard(last) : "");
    const parts = [nameBox(seats, seat), tag(seats[seat], seat === view.viewer), pieces];
    return html("li", seat === current ? { "aria-current": "true" } : {}, ...parts);
  });
  redraw(byId("seats"), ...boxes);
}
