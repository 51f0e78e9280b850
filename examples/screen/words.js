// The language of the page, and the words for the game's pieces.

/** @import {Board, Card} from "turtle-race" */
/** @import {Problem} from "./host.js" */

import { english } from "./english.js";
import { polish } from "./polish.js";
import { recall, remember } from "./storage.js";

export let language = /^pl\b/.test(recall("language") ?? navigator.language) ? "pl" : "en";

/** @type {(() => void)[]} */
const redraws = [];

/** Calls `redraw` now and when the language changes. @type {(redraw: () => void) => void} */
export function onLanguage(redraw) {
  redraws.push(redraw);
  redraw();
}

/** @type {() => void} */
export function switchLanguage() {
  language = language === "pl" ? "en" : "pl";
  remember("language", language);
  for (const redraw of redraws) redraw();
}

/** @type {<Words>(en: Words, pl: Words) => () => Words} */
export const inLanguages = (en, pl) => () => (language === "pl" ? pl : en);

export const say = inLanguages(english, polish);

/** Fills each element whose `data-say` is among the labels. @type {(labels: Record<string, string>) => void} */
export function showLabels(labels) {
  for (const [key, text] of Object.entries(labels)) {
    for (const element of document.querySelectorAll(`[data-say="${key}"]`)) element.textContent = text;
  }
}

/** @type {(problem: Problem) => string} */
export const explain = ({ code, message }) =>
  typeof code === "string" ? (say().problems[code] ?? say().refused(message ?? code)) : say().noAnswer;

/**
 * Splits `last++` into what is pictured on the card and its signs.
 * @type {(card: Card) => {kind: string, signs: string, name: string}}
 */
export function readCard(card) {
  const kind = card.replace(/[-+]+/, "");
  const signs = card.slice(kind.length).replace("-", "−");
  return { kind, signs, name: `${say().names[kind]}\u00a0${signs}` };
}

/** @type {(space: number, board: Board) => string} */
export const spaceName = (space, board) =>
  space === 0 ? say().start : space === board.length - 1 ? say().finish : `${space}`;
