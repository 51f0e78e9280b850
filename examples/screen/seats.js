// Who sits where: each seat's name, its turtle if that is known, and the last card that it laid.

/** @import {Report, Seat} from "./host.js" */
/** @import {Turn} from "./log.js" */

import { byId, html, icon, redraw, svg } from "./dom.js";
import { nameBox, robot } from "./names.js";
import { readCard, say } from "./words.js";

/** The card's own mark, and its signs in the colour of the turtle that moved. @type {(turn: Turn) => HTMLElement} */
function lastCard({ card, move }) {
  const { kind, signs, name } = readCard(card);
  const turtle = move?.turtles[0] ?? kind;
  const label = say().lastCard(turtle === kind ? name : `${name}, ${say().names[turtle]}`);
  const mark = svg(
    "svg",
    { class: kind, viewBox: "-10 -10 20 20" },
    svg("use", { href: `#mark-${kind}`, class: "mark" }),
  );
  return html(
    "span",
    { class: "last-card", role: "img", "aria-label": label, title: label },
    mark,
    html("b", { class: turtle }, signs),
  );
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
  const chips = view.identities.map((turtle, seat) => {
    const last = turns.findLast(({ player }) => player === seat);
    const identity = html("span", { class: "unseen" }, turtle ? say().names[turtle] : "");
    const pieces = html("span", { class: "pieces" }, icon(turtle ?? "any"), identity, last ? lastCard(last) : "");
    const parts = [nameBox(seats, seat), tag(seats[seat], seat === view.viewer), pieces];
    return html("li", seat === current ? { "aria-current": "true" } : {}, ...parts);
  });
  redraw(byId("seats"), ...chips);
}
