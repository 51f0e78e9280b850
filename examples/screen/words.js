// The language of the page, and the words for the game's pieces.

/** @import {Board, Card} from "turtle-race" */
/** @import {Problem} from "./host.js" */

import { english } from "./english.js";
import { polish } from "./polish.js";
import { recall, remember } from "./storage.js";

/**
 * What a page says besides the screen's own words.
 * @typedef {object} PageWords
 * @property {Record<string, string>} labels By the `data-say` of their elements.
 * @property {Record<string, string>} problems By their codes.
 */

/** Other sites may share this one's origin, and so its storage. */
const LANGUAGE_KEY = "turtle-race:language";
/** Where releases 0.1.0 and 0.2.0 stored the choice. It is only read, as another site may use it too. */
const BARE_LANGUAGE_KEY = "language";

const chosen = [recall(LANGUAGE_KEY), recall(BARE_LANGUAGE_KEY)].find((value) => value === "en" || value === "pl");
export let language = chosen ?? (/^pl\b/.test(navigator.language) ? "pl" : "en");

/** @type {() => PageWords} */
let pageWords = () => ({ labels: {}, problems: {} });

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
  remember(LANGUAGE_KEY, language);
  for (const redraw of redraws) redraw();
}

/** @type {<Words>(en: Words, pl: Words) => () => Words} */
export const inLanguages = (en, pl) => () => (language === "pl" ? pl : en);

export const say = inLanguages(english, polish);

/** @type {(words: () => PageWords) => void} */
export function addPageWords(words) {
  pageWords = words;
}

/** Fills each element that has a `data-say`. @type {() => void} */
export function showLabels() {
  for (const [key, text] of Object.entries({ ...say().labels, ...pageWords().labels })) {
    for (const element of document.querySelectorAll(`[data-say="${key}"]`)) element.textContent = text;
  }
}

/** @type {(problem: Problem) => string} */
export function explain(problem) {
  const { code, message } = problem;
  if (typeof code === "string") return pageWords().problems[code] ?? say().refused(message ?? code);
  return problem instanceof Error ? say().fault(problem.name) : say().noAnswer;
}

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
