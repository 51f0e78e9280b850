// What every page has around its content: the artwork, the title and the choice of language.

import { ARTWORK } from "./artwork.js";
import { byId } from "./dom.js";
import { language, onLanguage, say, showLabels, switchLanguage } from "./words.js";

/**
 * Call it once the page's elements are there, as it labels them.
 * @param {() => {labels: Record<string, string>}} ownWords The page's labels, besides the screen's.
 * @returns {void}
 */
export function openFrame(ownWords) {
  document.body.insertAdjacentHTML("afterbegin", ARTWORK);
  // A race begins with a reload, from the foot of a form, and its board must be in sight.
  history.scrollRestoration = "manual";
  byId("language").onclick = switchLanguage;
  onLanguage(() => {
    document.documentElement.lang = language;
    showLabels({ ...say().labels, ...ownWords().labels });
  });
  // A key that is held down counts once, or it would press each button that the focus moves to.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
