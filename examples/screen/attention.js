// Where the player looks: what is scrolled into view, and what has the keyboard's focus. The page
// scrolls only for a press, or to keep up with what the player is looking at.

import { byId } from "./dom.js";

/** @type {(element: Element) => boolean} */
export const isShown = (element) => element.getClientRects().length > 0;

/** Whether the middle of an element is in the window. @type {(element: Element) => boolean} */
export function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const middle = (top + bottom) / 2;
  return middle > 0 && middle < innerHeight;
}

/** Scrolls no further than it must. If they do not all fit, the last one wins. @type {(...elements: Element[]) => void} */
export function bringIntoView(...elements) {
  for (const element of elements) element.scrollIntoView({ block: "nearest" });
}

/** What a control has in common with itself when it is drawn again. @type {(control: Element) => string} */
const identify = (control) => control.id || `${control.getAttribute("data-seat")} ${control.textContent}`;

/**
 * Runs a drawing, in which a control that goes must not take the keyboard's focus with it. One that is
 * only drawn again keeps the focus.
 * @type {(draw: () => void) => void}
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const wasInView = focused !== null && isInView(focused);
  const part = focused?.parentElement?.closest("[id]");
  draw();
  if (!focused || isShown(focused) || document.activeElement?.matches("dialog *")) return;
  const neighbours = /** @type {HTMLElement[]} */ ([...(part?.querySelectorAll("a, button") ?? [])]);
  const twin = neighbours.find((control) => isShown(control) && identify(control) === identify(focused));
  const heir = twin ?? [byId("result"), ...byId("hand").querySelectorAll("button"), byId("status")].find(isShown);
  heir?.focus({ preventScroll: true });
  if (heir && !twin && wasInView) bringIntoView(heir);
}
