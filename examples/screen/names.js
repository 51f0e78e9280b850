// What a seat is called. A name is whatever a stranger typed, so it gets a box of its own, and what
// the page says about a seat is drawn outside that box.

/** @import {Seat} from "./host.js" */

import { html, svg } from "./dom.js";
import { english } from "./english.js";
import { polish } from "./polish.js";
import { say } from "./words.js";

/** @type {(text: string) => string} */
const letters = (text) => text.normalize("NFKD").toLowerCase().replace(/\P{L}/gu, "");

const OWN_WORDS = [english, polish]
  .flatMap(({ labels, bot, freeSeat }) => [labels.search, labels.greedy, labels.random, labels.me, bot, freeSeat])
  .map(letters);

/** @type {(seat: Seat) => boolean} */
export const isFree = ({ kind, name }) => kind === "human" && name === null;

/** @type {(seats: Seat[], seat: number) => string} */
function textOf(seats, seat) {
  const { kind, name } = seats[seat];
  const number = `\u00a0${seat + 1}`;
  if (name === null) return (kind === "human" ? say().freeSeat : say().labels[kind]) + number;
  if (name === "") return say().player;
  const text = seats.filter((other) => other.name === name).length > 1 ? name + number : name;
  // The word comes first, where a narrow box cannot cut it off.
  return OWN_WORDS.includes(letters(name)) ? `${say().labels.human} “${text}”` : text;
}

/** No text looks like it, so nobody can pass for a bot. @type {() => SVGElement} */
export const robot = () =>
  svg(
    "svg",
    { class: "robot", viewBox: "0 0 20 19", role: "img", "aria-label": say().bot },
    svg("use", { href: "#robot" }),
  );

/** @type {(seats: Seat[], seat: number) => HTMLElement} */
export const nameBox = (seats, seat) => html("bdi", { class: "name" }, textOf(seats, seat));

/** For use in a sentence. @type {(seats: Seat[], seat: number) => HTMLElement} */
export const nameOf = (seats, seat) =>
  html("span", { class: "who" }, seats[seat].kind === "human" ? "" : robot(), nameBox(seats, seat));

/** The bot that played a turn in a person's seat. @type {(seats: Seat[], seat: number) => HTMLElement} */
export const standInFor = (seats, seat) =>
  html("span", { class: "who" }, robot(), `${say().standIn} (`, nameBox(seats, seat), ")");
