// Who won, and why. The ranking is the engine's: this only points to what can be seen on the board.

/** @import {Observation, Outcome} from "turtle-race" */
/** @import {Report} from "./host.js" */

import { byId, html, icon, redraw } from "./dom.js";
import { nameOf } from "./names.js";
import { spaceOf } from "./track.js";
import { say } from "./words.js";

/** @type {(view: Observation, outcome: Outcome) => string[]} */
function reasons({ board, rules }, { winners, ranking, identities }) {
  const { names } = say();
  const first = ranking[0];
  const best = identities[winners[0]];
  /** @type {(order: typeof ranking) => string[]} */
  const byHeight = ([turtle, rival]) =>
    spaceOf(board, turtle) === spaceOf(board, rival)
      ? [say().byHeight(names[turtle], names[rival], rules.stack_winner)]
      : [];

  const owned = ranking.filter((turtle) => identities.includes(turtle));
  if (winners.length > 1) return [say().first(names[first]), say().allOnStart];
  if (best === first) return [say().first(names[first]), ...byHeight(ranking)];
  // Sharing the finish with a turtle that nobody owns needs a word too.
  const close = byHeight(owned).length ? byHeight(owned) : byHeight([first, best]);
  return [say().first(names[first]), say().notOwned(names[best]), ...close];
}

/** @type {(report: Report, winners: number[]) => (Node | string)[]} */
function headline({ view, seats }, winners) {
  if (winners.length > 1) return [say().shared];
  return winners[0] === view.viewer ? [say().youWin] : say().wins(nameOf(seats, winners[0]));
}

/** @type {(report: Report, seat: number) => Node | string} The seat is -1 for a turtle that nobody owns. */
function ownerName({ view, seats }, seat) {
  if (seat < 0) return say().unowned;
  return seat === view.viewer ? html("b", { class: "own" }, say().you) : nameOf(seats, seat);
}

/** @type {(report: Report) => void} */
export function showResult(report) {
  const { view, places } = report;
  byId("result").hidden = !view.outcome;
  if (!view.outcome) return;
  const { winners, ranking, identities } = view.outcome;

  const lines = ranking.map((turtle) => {
    const isTied = ranking.some((other) => other !== turtle && places[other] === places[turtle]);
    const owner = ownerName(report, identities.indexOf(turtle));
    const tie = isTied ? ` (${say().tied})` : "";
    return html("li", { value: places[turtle] }, icon(turtle), ` ${say().names[turtle]}: `, owner, tie);
  });
  redraw(
    byId("outcome"),
    html("h2", {}, ...headline(report, winners)),
    html("p", {}, reasons(view, view.outcome).join(" ")),
    html("ol", {}, ...lines),
  );
}
