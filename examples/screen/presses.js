// The guard against double taps. The second half of one was meant for whatever the first half pressed,
// so it must not press something that has appeared there since. Every other press counts: one on a
// control that was there already, one elsewhere, and any by keyboard.

/** The halves of a double tap or click are closer together than this. */
const PAUSE_MS = 500;
const REACH_PX = 40;
const CONTROLS = "button, a, label";

/**
 * A moment after which controls may have appeared.
 * @typedef {object} Change
 * @property {number} time
 * @property {{x: number, y: number} | null} spot The tap that caused it. With none, it is guarded everywhere.
 * @property {Map<Element, DOMRect>} before Where each control was until then.
 */

/** The loading of the page counts too, as a tap on another page may have led here. @type {Change} */
let change = { time: 0, spot: null, before: new Map() };

/** @type {() => Map<Element, DOMRect>} */
function findControls() {
  const inReach = document.querySelector("dialog[open]") ?? document;
  return new Map([...inReach.querySelectorAll(CONTROLS)].map((control) => [control, control.getBoundingClientRect()]));
}

/** @type {(tap: MouseEvent, control: Element) => boolean} */
function isStray({ timeStamp, clientX: x, clientY: y }, control) {
  const { time, spot, before } = change;
  if (timeStamp - time > PAUSE_MS) return false;
  if (spot && Math.hypot(x - spot.x, y - spot.y) > REACH_PX) return false;
  const box = before.get(control);
  const wasThere = box && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  return !wasThere;
}

/** @type {(event: MouseEvent) => void} */
function judgeClick(event) {
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const isByKey = event.detail === 0;
  if (!control || isByKey) return;
  if (isStray(event, control)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    change = { time: event.timeStamp, spot: { x: event.clientX, y: event.clientY }, before: findControls() };
  }
}

/** A key that is held down counts once, or it would press each button that the focus moves to. @type {(event: KeyboardEvent) => void} */
function judgeKey(event) {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}

/** @type {() => void} */
export function guardPresses() {
  addEventListener("click", judgeClick, { capture: true });
  addEventListener("keydown", judgeKey, { capture: true });
}

/** Call it before controls appear unasked: a tap that is already on its way is not meant for them. @type {() => void} */
export function expectNewControls() {
  change = { time: performance.now(), spot: null, before: findControls() };
}
