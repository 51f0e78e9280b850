// The guard against double taps. The second half of one was meant for whatever the first half pressed,
// so it must not press something that has appeared there since. Every other press counts: one on a
// control that was there already, one elsewhere, and any by keyboard. A button that is marked
// `data-repeats` is meant to be hammered, so it gets the whole burst, even if the first tap moves it.

/** The halves of a double tap or click are closer together than this. */
const PAUSE_MS = 500;
const REACH_PX = 40;
const CONTROLS = "button, a, label";

/**
 * A moment after which controls may have appeared.
 * @typedef {object} Change
 * @property {number} time
 * @property {{x: number, y: number} | null} spot The tap that caused it. With none, it is guarded everywhere.
 * @property {HTMLElement | null} [repeats] The button that was tapped, if it is meant to be hammered.
 * @property {Map<Element, DOMRect>} before Where each control was until then.
 */

/** The loading of the page counts too, as a tap on another page may have led here. @type {Change} */
let change = { time: 0, spot: null, before: new Map() };

/** @type {() => Map<Element, DOMRect>} */
function findControls() {
  const inReach = document.querySelector("dialog[open]") ?? document;
  return new Map([...inReach.querySelectorAll(CONTROLS)].map((control) => [control, control.getBoundingClientRect()]));
}

/** @type {(tap: MouseEvent) => boolean} */
function followsClosely({ timeStamp, clientX, clientY }) {
  const { time, spot } = change;
  return timeStamp - time <= PAUSE_MS && (!spot || Math.hypot(clientX - spot.x, clientY - spot.y) <= REACH_PX);
}

/** Whether the control was under this tap before the change. @type {(control: Element, tap: MouseEvent) => boolean} */
function wasUnder(control, { clientX: x, clientY: y }) {
  const box = change.before.get(control);
  return box !== undefined && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

/** @type {(event: Event) => void} */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @type {(tap: MouseEvent) => void} */
function judgeClick(tap) {
  const isByKey = tap.detail === 0;
  if (isByKey || !(tap.target instanceof Element)) return;
  const control = tap.target.closest(CONTROLS);
  if (followsClosely(tap) && change.repeats && wasUnder(change.repeats, tap)) {
    drop(tap);
    change.time = tap.timeStamp;
    change.repeats.click();
  } else if (control && followsClosely(tap) && !wasUnder(control, tap)) {
    drop(tap);
  } else if (control) {
    const spot = { x: tap.clientX, y: tap.clientY };
    const repeats = control instanceof HTMLElement && control.hasAttribute("data-repeats") ? control : null;
    change = { time: tap.timeStamp, spot, repeats, before: findControls() };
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
