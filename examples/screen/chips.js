// Cards and turtles in miniature. Each shows its colour's shape too, so that hue is never the only sign.

/** @import {Turn} from "./log.js" */

import { html, svg } from "./dom.js";
import { readCard } from "./words.js";

/** @type {(kind: string) => SVGElement} */
export const badge = (kind) =>
  svg(
    "svg",
    { class: `badge ${kind}`, viewBox: "-10 -10 20 20" },
    svg("use", { href: `#mark-${kind}`, class: "mark" }),
  );

/** Text that is part of a picture: the style sheet draws it, so it is not copied or found. @type {(text: string) => HTMLElement} */
export const caption = (text) => html("span", { "data-caption": text });

/** The card of a turn. A discard is struck out, and a wild card is followed by the turtle that it moved. @type {(turn: Turn) => HTMLElement} */
export function cardChip({ card, move }) {
  const { kind, signs } = readCard(card);
  const chip = html("span", { class: `chip ${kind}` }, badge(kind), caption(signs));
  if (!move) chip.classList.add("discarded");
  else if (move.turtles[0] !== kind) chip.append(badge(move.turtles[0]));
  return chip;
}
