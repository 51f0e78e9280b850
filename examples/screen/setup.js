// The fields that set up a race: who plays, and by which rules.

/** @import {Seat} from "./host.js" */

import { byId, html } from "./dom.js";
import { Track } from "./track.js";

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
 * Fills `#fields`, and draws a race in `#poster`.
 * @param {string[][]} seats The kinds that each seat may be, with the usual one first. `me` is the person here.
 * @returns {void}
 */
export function showSetup(seats) {
  byId("fields").innerHTML = FIELDS;
  seats.forEach((kinds, seat) => {
    const options = kinds.map((value) => html("option", { value, "data-say": value }));
    const caption = html("span", {}, html("span", { "data-say": "seat" }), ` ${seat + 1}`);
    byId("kinds").append(html("label", {}, caption, html("select", { name: "seat" }, ...options)));
  });
  new Track(byId("poster")).showBoard([["purple"], [], [], ["red", "blue", "green"], [], ["yellow"], [], []]);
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
