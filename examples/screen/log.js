// The moves so far, as sentences.

/** @import {Card, GameEvent, Move} from "turtle-race" */
/** @import {Report} from "./host.js" */
/** @typedef {{player: number, card: Card, move?: Move, reshuffled?: boolean}} Turn A discard has no move. */

import { byId, html } from "./dom.js";
import { nameOf, standInFor } from "./names.js";
import { readCard, say, spaceName } from "./words.js";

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

/** @type {(report: Report, turn: Turn, number: number) => HTMLElement} */
function sentence({ view, seats, stand_in_turns }, { player, card, move, reshuffled }, number) {
  const isStandIn = stand_in_turns?.includes(number) ?? false;
  const isOwn = player === view.viewer && !isStandIn;
  const { name } = readCard(card);
  const deed = move
    ? say().plays(isOwn, name, move.turtles, spaceName(move.from, view.board), spaceName(move.to, view.board))
    : say().discards(isOwn, name);
  let subject = nameOf(seats, player);
  if (isOwn) subject = html("b", { class: "own" }, say().labels.me);
  if (isStandIn) subject = standInFor(seats, player);
  return html("li", {}, subject, deed, reshuffled ? ` ${say().reshuffled}` : "");
}

/**
 * The newest comes first. Lines that still hold are kept, so a screen reader reads only the new ones.
 * @param {Report} report
 * @param {number} [count] How many of its turns to show, if not all.
 * @returns {void}
 */
export function showLog(report, count) {
  const log = byId("log");
  const turns = turnsOf(report.history);
  // A race that starts from a set position may start at any turn.
  const firstNumber = report.view.turn - turns.length;
  const lines = turns.slice(0, count).map((turn, n) => sentence(report, turn, firstNumber + n));
  const written = [...log.children].reverse();
  let kept = 0;
  while (kept < lines.length && lines[kept].isEqualNode(written[kept] ?? null)) kept++;
  for (const line of written.slice(kept)) line.remove();
  for (const line of lines.slice(kept)) {
    log.prepend(line);
    log.scrollTop = 0;
  }
}
