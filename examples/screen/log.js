// The moves so far, as sentences.

/** @import {Card, GameEvent, Move} from "turtle-race" */
/** @import {Report} from "./host.js" */
/** @typedef {{player: number, card: Card, move?: Move, reshuffled?: boolean}} Turn A discard has no move. */

import { byId, html } from "./dom.js";
import { nameOf } from "./names.js";
import { language, readCard, say, spaceName } from "./words.js";

/** @type {(history: GameEvent[]) => Turn[]} */
export function turnsOf(history) {
  /** @type {Turn[]} */
  const turns = [];
  for (const { card_played, card_discarded, turtles_moved, reshuffled } of history) {
    const laid = card_played ?? card_discarded;
    if (laid) turns.push({ player: laid.player, card: laid.card });
    else if (turtles_moved) turns[turns.length - 1].move = turtles_moved;
    else if (reshuffled) turns[turns.length - 1].reshuffled = true;
  }
  return turns;
}

/** @type {(report: Report, turn: Turn) => HTMLElement} */
function sentence({ view, seats }, { player, card, move, reshuffled }) {
  const [isOwn, { name }] = [player === view.viewer, readCard(card)];
  const deed = move
    ? say().plays(isOwn, name, move.turtles, spaceName(move.from, view.board), spaceName(move.to, view.board))
    : say().discards(isOwn, name);
  const subject = isOwn ? html("b", { class: "own" }, say().labels.me) : nameOf(seats, player);
  return html("li", {}, subject, deed, reshuffled ? ` ${say().reshuffled}` : "");
}

/** What the lines on the screen depend on, besides their turns. */
let writtenFor = "";

/**
 * The newest comes first. Lines that still hold are kept, so a screen reader reads only the new ones.
 * @type {(report: Report, turns: Turn[]) => void}
 */
export function showLog(report, turns) {
  const log = byId("log");
  const wording = JSON.stringify([language, report.view.viewer, report.seats.map(({ kind, name }) => [kind, name])]);
  if (wording !== writtenFor || turns.length < log.children.length) log.replaceChildren();
  writtenFor = wording;
  for (const turn of turns.slice(log.children.length)) {
    log.prepend(sentence(report, turn));
    log.scrollTop = 0;
  }
}
