// Building elements. Strings always become text nodes, so a player's name can never be markup.

import { explain } from "./words.js";

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {E}
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A turtle with its mark, to be placed in an `<svg>`.
 * @param {string} kind A colour, or `any` or `last`.
 * @returns {SVGElement}
 */
export function figure(kind) {
  const mark = svg("use", { href: `#mark-${kind}`, class: "mark", transform: "translate(-1 -24.3) scale(1.25)" });
  return svg("g", { class: kind }, svg("use", { href: "#turtle", class: "body" }), mark);
}

/** @type {(kind: string) => SVGElement} */
export const icon = (kind) =>
  svg("svg", { class: "icon", viewBox: "-42 -40 88 43", "aria-hidden": "true" }, figure(kind));

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Replaces an element's children only if they would differ, so that a report with no news takes
 * away no focus, loses no click, and is not read aloud again.
 * @type {(element: Element, ...children: (Node | string)[]) => void}
 */
export function redraw(element, ...children) {
  const draft = html("div", {}, ...children);
  if (drawn.get(element) === draft.innerHTML) return;
  drawn.set(element, draft.innerHTML);
  element.replaceChildren(...draft.childNodes);
}

/** Takes away what `attempt` last said. @type {() => void} */
export const clearFailure = () => document.querySelector(".failure")?.remove();

/**
 * Runs a control's task, one at a time, and says right after the control why it failed.
 * @type {(control: Element, task: () => Promise<unknown>) => Promise<void>}
 */
export async function attempt(control, task) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  clearFailure();
  try {
    await task();
  } catch (/** @type {any} */ problem) {
    const failure = html("p", { class: "problem failure", role: "alert" }, explain(problem));
    control.after(failure);
    failure.scrollIntoView({ block: "nearest" });
  }
  control.ariaBusy = null;
}

/** @type {(attributes: Attributes, task: () => Promise<unknown>, ...label: (Node | string)[]) => HTMLButtonElement} */
export function button(attributes, task, ...label) {
  const element = html("button", { type: "button", ...attributes }, ...label);
  element.onclick = () => attempt(element, task);
  return element;
}

/** @type {(id: string, submit: (fields: FormData) => Promise<void>) => void} */
export function onSubmit(id, submit) {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(form.querySelector("button") ?? form, () => submit(new FormData(form)));
  };
}
