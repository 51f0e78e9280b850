// The fields that set up a race: who plays, and by which rules.

/** @import {Seat} from "./host.js" */

import { byId, html } from "./dom.js";
import { recall, remember } from "./storage.js";
import { Track } from "./track.js";
import { showLabels } from "./words.js";

/** The form's values as they were last left, in the form of a URL's query. */
const SETTINGS_KEY = "turtle-race:setup";

const FIELDS = `
<fieldset id="kinds"><legend data-say="whoPlays"></legend></fieldset>
<fieldset>
  <legend data-say="rules"></legend>
  <label><span data-say="stackWinner"></span>
    <select name="stack_winner">
      <option value="top" data-say="topOption"></option>
      <option value="bottom" data-say="bottomOption"></option>
    </select>
  </label>
  <label><span data-say="spaces"></span><input name="spaces" type="number" min="3" max="32" value="10" required></label>
  <label class="check"><input name="open_identities" type="checkbox"><span data-say="open"></span></label>
</fieldset>`;

/**
 * Fills `#fields` in the form `#setup`, with the last settings, and draws a race at the top of `#start`.
 * @param {string[][]} seats The kinds that each seat may be, with the usual one first. `me` is the person here.
 * @returns {void}
 */
export function showSetup(seats) {
  byId("start").prepend(html("div", { id: "poster", class: "meadow" }));
  byId("setup").prepend(html("p", { "data-say": "pitch" }));
  byId("fields").innerHTML = FIELDS;
  seats.forEach((kinds, seat) => {
    const options = kinds.map((value) => html("option", { value, "data-say": value }));
    const caption = html("span", {}, html("span", { "data-say": "seat" }), ` ${seat + 1}`);
    byId("kinds").append(html("label", {}, caption, html("select", { name: "seat" }, ...options)));
  });
  new Track(byId("poster")).showBoard([["purple"], [], ["red", "blue", "green"], [], ["yellow"], []]);
  showLabels();
  restoreSettings();
  byId("fields").oninput = keepSettings;
}

/** @type {() => void} */
function keepSettings() {
  const fields = new FormData(/** @type {HTMLFormElement} */ (byId("setup")));
  const settings = new URLSearchParams();
  for (const name of ["seat", "stack_winner", "spaces", "open_identities"]) {
    for (const value of fields.getAll(name)) settings.append(name, `${value}`);
  }
  remember(SETTINGS_KEY, `${settings}`);
}

/** A stored value that a field does not offer leaves it as it is. @type {() => void} */
function restoreSettings() {
  const settings = new URLSearchParams(recall(SETTINGS_KEY) ?? "");
  const seats = settings.getAll("seat");
  for (const select of byId("fields").querySelectorAll("select")) {
    const value = select.name === "seat" ? seats.shift() : settings.get(select.name);
    for (const option of select.options) if (option.value === value) option.selected = true;
  }
  for (const input of byId("fields").querySelectorAll("input")) {
    if (input.type === "checkbox") input.checked = settings.has(input.name);
    else input.value = settings.get(input.name) ?? input.defaultValue;
    if (!input.validity.valid) input.value = input.defaultValue;
  }
}

/** @type {(fields: FormData) => {seats: Seat["kind"][], rules: {stack_winner: "top" | "bottom", spaces: number, open_identities: boolean}}} */
export const readSetup = (fields) => ({
  seats: /** @type {Seat["kind"][]} */ (
    fields.getAll("seat").flatMap((kind) => (kind === "none" ? [] : kind === "me" ? "human" : kind))
  ),
  rules: {
    stack_winner: fields.get("stack_winner") === "bottom" ? "bottom" : "top",
    spaces: Number(fields.get("spaces")),
    open_identities: fields.has("open_identities"),
  },
});
