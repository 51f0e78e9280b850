// The moves so far, as sentences. Where those would not fit, the style sheet shows a line of signs instead.

/** @import {Board, Card, GameEvent, Move} from "turtle-race" */
/** @import {Report} from "./host.js" */
/** @typedef {{player: number, card: Card, move?: Move, reshuffled?: boolean}} Turn A discard has no move. */

import { badge, caption, cardChip } from "./chips.js";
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

/** @type {(history: GameEvent[], seat: number) => boolean} */
export const hasPlayed = (history, seat) => turnsOf(history).some(({ player }) => player === seat);

/** The card, the turtle that moved, its way, and those that it carried. @type {(turn: Turn, board: Board) => HTMLElement} */
function inBrief(turn, board) {
  const brief = html("span", { class: "brief", "aria-hidden": "true" }, cardChip(turn));
  if (turn.move) {
    const { turtles, from, to } = turn.move;
    const way = `${spaceName(from, board)}\u00a0→\u00a0${spaceName(to, board)}`;
    const riders = html("span", { class: "riders" }, ...turtles.slice(1).map(badge));
    brief.append(caption(`${say().names[turtles[0]]} ${way}`), riders);
  } else {
    brief.append(caption(say().discarded));
  }
  if (turn.reshuffled) brief.append(caption("↻"));
  return brief;
}

/** @type {(report: Report, turn: Turn, number: number) => HTMLElement} */
function entry({ view, seats, stand_in_turns }, turn, number) {
  const { player, card, move, reshuffled } = turn;
  const isStandIn = stand_in_turns?.includes(number) ?? false;
  const isOwn = player === view.viewer && !isStandIn;
  const { name } = readCard(card);
  const deed = move
    ? say().plays(isOwn, name, move.turtles, spaceName(move.from, view.board), spaceName(move.to, view.board))
    : say().discards(isOwn, name);
  let subject = nameOf(seats, player);
  if (isOwn) subject = html("b", { class: "own" }, say().labels.me);
  if (isStandIn) subject = standInFor(seats, player);
  const inFull = html("span", { class: "deed" }, deed, reshuffled ? ` ${say().reshuffled}` : "");
  return html("li", {}, subject, inFull, inBrief(turn, view.board));
}

/** @type {() => void} */
export function scrollLogToNewest() {
  byId("log").scrollTop = 0;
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
  const lines = turns.slice(0, count).map((turn, n) => entry(report, turn, firstNumber + n));
  const written = [...log.children].reverse();
  let kept = 0;
  while (kept < lines.length && lines[kept].isEqualNode(written[kept] ?? null)) kept++;
  const isScrolled = log.scrollTop > 0;
  const fromOldest = log.scrollHeight - log.scrollTop;
  for (const line of written.slice(kept)) line.remove();
  for (const line of lines.slice(kept)) log.prepend(line);
  // New lines come in above those that are being read.
  if (isScrolled) log.scrollTop = log.scrollHeight - fromOldest;
  if (lines.length < written.length) scrollLogToNewest();
}
