// Building elements. Strings always become text nodes, so a player's name can never be markup.

import { say } from "./words.js";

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
  const mark = svg("use", { href: `#mark-${kind}`, class: "mark", y: -24 });
  return svg("g", { class: kind }, svg("use", { href: "#turtle", class: "body" }), mark);
}

/** @type {(kind: string) => SVGElement} */
export const icon = (kind) =>
  svg("svg", { class: "icon", viewBox: "-42 -40 88 43", "aria-hidden": "true" }, figure(kind));

/** @type {(problem: string | null) => void} */
export function showProblem(problem) {
  byId("problem").hidden = problem === null;
  byId("problem").textContent = problem;
}

/**
 * Handles a form, one submission at a time, and shows why it failed if it does.
 * @param {string} id
 * @param {(fields: FormData) => Promise<void>} submit
 * @returns {void}
 */
export function onSubmit(id, submit) {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  let busy = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    showProblem(null);
    await submit(new FormData(form)).catch((error) => showProblem(say().problem(error)));
    busy = false;
  };
}
