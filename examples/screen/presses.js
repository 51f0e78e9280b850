// The guard against double taps. The second half of one was meant for whatever the first half pressed,
// so it must neither repeat that, nor press what has appeared there since. It covers every button, link
// and checkbox, except those marked `data-repeats`, which are harmless and meant to be hammered.

/** The halves of a double tap, click or Enter are closer together than this. */
const PAUSE_MS = 500;
const REACH_PX = 40;

/** @typedef {{time: number, spot: {x: number, y: number} | null}} Press One with no spot counts everywhere. */

/** The loading of the page counts too, as a press on another page may have led here. @type {Press | null} */
let previous = { time: 0, spot: null };

/** @type {(first: Press, second: Press) => boolean} */
function isDouble(first, second) {
  if (second.time - first.time > PAUSE_MS) return false;
  if (!first.spot || !second.spot) return true;
  return Math.hypot(second.spot.x - first.spot.x, second.spot.y - first.spot.y) < REACH_PX;
}

/** @type {(event: MouseEvent) => void} */
function judgeClick(event) {
  const control = event.target instanceof Element ? event.target.closest("button, a, label, input") : null;
  if (!control || !event.isTrusted) return;
  const isByKey = event.detail === 0;
  const press = { time: event.timeStamp, spot: isByKey ? null : { x: event.clientX, y: event.clientY } };
  if (previous && isDouble(previous, press) && !control.hasAttribute("data-repeats")) {
    event.preventDefault();
    event.stopPropagation();
  }
  // A label passes its click on to its field, and that is no second press.
  if (control.matches("button, a")) previous = press;
}

/** @type {(event: KeyboardEvent) => void} */
function judgeKey(event) {
  // A key that is held down counts once, or it would press each button that the focus moves to.
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  // Whoever moves the focus or types between two presses means both.
  if (event.key !== "Enter" && event.key !== " ") previous = null;
}

/** @type {() => void} */
export function guardPresses() {
  addEventListener("click", judgeClick, { capture: true });
  addEventListener("keydown", judgeKey, { capture: true });
}

/** For controls that appear unasked: a press that is already on its way is not meant for them. @type {() => void} */
export function pausePresses() {
  previous = { time: performance.now(), spot: null };
}
