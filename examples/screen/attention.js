// Where the player looks: what is scrolled into view, and what has the keyboard's focus.

import { byId } from "./dom.js";
import { pausePresses } from "./presses.js";

/** @type {(element: Element) => boolean} */
const isShown = (element) => element.getClientRects().length > 0;

/** Scrolls no further than it must. If they do not all fit, the last one wins. @type {(...elements: Element[]) => void} */
export function bringIntoView(...elements) {
  const before = scrollY;
  for (const element of elements) element.scrollIntoView({ block: "nearest" });
  if (scrollY !== before) pausePresses();
}

/** A control that has just gone must not take the keyboard's place with it. @type {(focused: Element | null) => void} */
export function passFocusOn(focused) {
  if (!focused || isShown(focused) || document.activeElement?.matches("dialog *")) return;
  const heirs = [byId("result"), ...byId("hand").querySelectorAll("button"), byId("status")];
  const heir = heirs.find(isShown);
  heir?.focus({ preventScroll: true });
  if (heir) bringIntoView(heir);
}
