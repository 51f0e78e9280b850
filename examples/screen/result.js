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
  const [first, best] = [ranking[0], identities[winners[0]]];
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

/** @type {(report: Report) => void} */
export function showResult({ view, seats }) {
  byId("result").hidden = !view.outcome;
  if (!view.outcome) return;
  const { winners, ranking, identities } = view.outcome;
  const [onStart] = view.board;

  const places = ranking.map((turtle, n) => {
    const seat = identities.indexOf(turtle);
    const isTied = onStart.length > 1 && onStart.includes(turtle);
    const owner =
      seat < 0 ? say().unowned : seat === view.viewer ? html("b", { class: "own" }, say().you) : nameOf(seats, seat);
    const place = isTied ? ranking.length - onStart.length + 1 : n + 1;
    return html(
      "li",
      { value: place },
      icon(turtle),
      ` ${say().names[turtle]}: `,
      owner,
      isTied ? ` (${say().tied})` : "",
    );
  });
  const headline =
    winners.length > 1
      ? [say().shared]
      : winners[0] === view.viewer
        ? [say().youWin]
        : say().wins(nameOf(seats, winners[0]));
  redraw(
    byId("outcome"),
    html("h2", {}, ...headline),
    html("p", {}, reasons(view, view.outcome).join(" ")),
    html("ol", {}, ...places),
  );
}
