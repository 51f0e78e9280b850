// The words around the track: who sits where, whose turn it is, what was played and who won.

import { byId, html, icon } from "./dom.js";
import { readCard, say, spaceName } from "./words.js";

/** @type {(seat: Seat) => boolean} */
export const isFree = ({ kind, name }) => kind === "human" && name === null;

/** @type {(seats: Seat[], seat: number) => string} */
function nameOf(seats, seat) {
  const { kind, name } = seats[seat];
  if (name !== null && seats.filter((other) => other.name === name).length === 1) return name;
  return `${name ?? (kind === "human" ? say().freeSeat : say().names[kind])}\u00a0${seat + 1}`;
}

/**
 * For use inside a sentence: a name in a right-to-left script must not turn the rest around.
 * @type {(seats: Seat[], seat: number) => string}
 */
const isolated = (seats, seat) => `\u2068${nameOf(seats, seat)}\u2069`;

/** @type {(report: TableReport) => void} */
export function showPlayers({ view, seats }) {
  const chips = view.identities.map((turtle, seat) => {
    const chip = html("li", seat === view.current_player ? { "aria-current": "true" } : {});
    chip.append(icon(turtle ?? "any"), html("bdi", {}, nameOf(seats, seat)));
    if (turtle) chip.title = say().names[turtle];
    if (seat === view.viewer) chip.append(`(${say().you})`);
    return chip;
  });
  byId("seats").replaceChildren(...chips);

  const own = view.viewer === null ? null : view.identities[view.viewer];
  const role = own ? say().yourTurtle(say().names[own]) : say().watching;
  const [first] = view.legal_actions;
  byId("status").textContent =
    view.current_player === null ? ""
    : isFree(seats[view.current_player]) ? `${role} ${say().waitingForGuest}`
    : !first ? `${role} ${say().waitingFor(isolated(seats, view.current_player))}`
    : `${role} ${"play" in first ? say().yourTurn : say().stuck}`;
  byId("help").textContent = `${say().help} ${say().stackRule[view.rules.stack_winner]}`;
}

/**
 * Adds an event to the list of moves, which has the newest first.
 * @type {(event: GameEvent, report: TableReport) => void}
 */
export function logEvent({ card_played, card_discarded, turtles_moved, reshuffled }, { view, seats }) {
  const [log, card] = [byId("log"), card_played ?? card_discarded];
  if (card) {
    const text = `: ${card_discarded ? `${say().discards} ` : ""}${readCard(card.card).name}`;
    log.prepend(html("li", {}, html("b", {}, isolated(seats, card.player)), text));
  } else if (turtles_moved) {
    const [from, to] = [turtles_moved.from, turtles_moved.to].map((space) => spaceName(space, view.board));
    log.firstElementChild?.append(` · ${turtles_moved.turtles.map((t) => say().names[t]).join(", ")} ${from} → ${to}`);
  } else if (reshuffled) {
    log.firstElementChild?.append(` · ${say().reshuffled}`);
  }
}

/** @type {(report: TableReport) => void} */
export function showResult({ view, seats }) {
  const panel = byId("result");
  panel.hidden = !view.outcome;
  if (!view.outcome) return;
  const { winners, ranking, identities } = view.outcome;

  const reasons = [say().first(say().names[ranking[0]])];
  if (view.board[view.board.length - 1].length > 1) reasons.unshift(say().stackRule[view.rules.stack_winner]);
  if (!identities.includes(ranking[0])) reasons.push(winners.length > 1 ? say().allOnStart : say().notOwned);
  const places = ranking.map((turtle) => {
    const seat = identities.indexOf(turtle);
    const owner = seat < 0 ? say().unowned : html("b", {}, isolated(seats, seat));
    return html("li", {}, icon(turtle), ` ${say().names[turtle]}: `, owner);
  });
  panel.replaceChildren(
    html("h2", {}, winners.length > 1 ? say().shared : say().wins(isolated(seats, winners[0]))),
    html("p", {}, reasons.join(" ")),
    html("ol", {}, ...places),
    html("a", { href: "/" }, say().again),
  );
}
