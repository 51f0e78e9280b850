// What every page has around its content: the artwork, the choice of language, the credit, and the
// message that takes the content's place when the page cannot go on.

/** @import {Problem} from "./host.js" */
/** @import {PageWords} from "./words.js" */

import { ARTWORK } from "./artwork.js";
import { byId, redraw } from "./dom.js";
import { guardPresses } from "./presses.js";
import { addPageWords, explain, language, onLanguage, say, showLabels, switchLanguage } from "./words.js";

const LANGUAGE = `<button id="language" type="button" class="quiet" data-say="otherLanguage"></button>`;
const FOOT = `
<section id="stopped" class="panel" tabindex="-1" hidden>
  <p id="why-stopped" role="alert"></p>
  <button id="reload" type="button" data-say="reload"></button>
  <button id="go-on" type="button" data-say="goOn"></button>
</section>
<footer data-say="credit"></footer>`;

let isPlayersTurn = false;
/** @type {Problem | undefined} */
let whyStopped;

/**
 * Frames a page that has a `<header>`, a `<main>` and a `#loading` message, and then starts it.
 * @param {() => PageWords} ownWords
 * @param {() => unknown} start If it throws or rejects, however late, the page stops and says why.
 * @returns {Promise<void>}
 */
export async function openPage(ownWords, start) {
  document.body.insertAdjacentHTML("afterbegin", ARTWORK);
  document.querySelector("header")?.insertAdjacentHTML("beforeend", LANGUAGE);
  document.body.insertAdjacentHTML("beforeend", FOOT);
  byId("loading").hidden = true;
  byId("language").onclick = switchLanguage;
  byId("reload").onclick = () => location.reload();
  // A race may begin with a reload, from the foot of a form, and its board must be in sight.
  history.scrollRestoration = "manual";
  guardPresses();
  addPageWords(ownWords);
  onLanguage(() => {
    document.documentElement.lang = language;
    showLabels();
    if (whyStopped) redraw(byId("why-stopped"), explain(whyStopped));
    showTitle(isPlayersTurn);
  });
  try {
    await start();
  } catch (/** @type {any} */ problem) {
    if (problem instanceof Error) console.error(problem);
    stop(problem);
  }
}

/**
 * Replaces the page's content by the problem, and a button that reloads it.
 * @param {Problem} problem
 * @param {() => void} [goOn] If the page can go on without a reload, the button brings its content back and calls this.
 * @returns {void}
 */
export function stop(problem, goOn) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  whyStopped = problem;
  redraw(byId("why-stopped"), explain(problem));
  byId("reload").hidden = Boolean(goOn);
  byId("go-on").hidden = !goOn;
  byId("go-on").onclick = () => {
    byId("stopped").hidden = true;
    goOn?.();
  };
  byId("stopped").hidden = false;
  byId("stopped").focus();
  showTitle(false);
}

/** The tab's title calls back a player who is looking at another tab. @type {(isTurn: boolean) => void} */
export function showTitle(isTurn) {
  isPlayersTurn = isTurn && Boolean(byId("stopped").hidden);
  document.title = isPlayersTurn ? `${say().yourTurn} · ${say().labels.title}` : say().labels.title;
}
