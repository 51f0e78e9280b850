// Help during the race: undo, a hint, and who is who. The advice uses only what the player knows.

/** @import {Rating} from "turtle-race" */
/** @import {Report} from "./screen/host.js" */
/** @import {Screen} from "./screen/screen.js" */
/** @import {LocalHost} from "./local.js" */

import { PLAYER } from "./local.js";
import { bringIntoView, isShown } from "./screen/attention.js";
import { attempt, byId, html, icon, redraw } from "./screen/dom.js";
import { hasPlayed } from "./screen/log.js";
import { nameOf } from "./screen/names.js";
import { expectNewControls } from "./screen/presses.js";
import { say as screenSay } from "./screen/words.js";
import { analyse, suspicions } from "./thinking.js";
import { TURTLES } from "./wasm/index.js";
import { actionName, percent, say } from "./words.js";

/** The last hint, and the report that it was given for. @type {{report: Report, best: Rating} | undefined} */
let hint;

/** @type {(host: LocalHost, screen: Screen) => void} */
export function handleAdvice(host, screen) {
  byId("side").append(byId("tools"));
  byId("notes").append(byId("hinted"));
  byId("undo").onclick = () => host.undo();
  byId("hint").onclick = () => attempt(byId("hint"), () => showHint(screen));
  byId("ask-who").onclick = () => attempt(byId("ask-who"), () => showSuspicions(host, screen));
}

/** @type {(report: Report) => void} */
export function showAdvice(report) {
  const { view, history, previews } = report;
  byId("undo").ariaDisabled = `${!hasPlayed(history, PLAYER)}`;
  byId("hint").ariaDisabled = `${previews.length === 0}`;
  byId("hint").hidden = view.outcome !== null;
  byId("ask-who").hidden = !view.identities.includes(null);
  redraw(
    byId("hinted"),
    hint?.report === report ? say().hinted(actionName(hint.best.action), percent(hint.best.win_share)) : "",
  );
}

/** Whether the race has gone beyond this report, or has left the screen. @type {(screen: Screen, report: Report) => boolean} */
const hasMovedOn = (screen, report) => screen.newest !== report || !isShown(byId("race"));

/** @type {(screen: Screen) => Promise<void>} */
async function showHint(screen) {
  const { report } = screen;
  if (!report?.previews.length || hasMovedOn(screen, report)) return;
  const { choicesMade } = screen.hand;
  const [best] = await analyse(report);
  if (hasMovedOn(screen, report)) return;
  hint = { report, best };
  // A card that the player has chosen meanwhile stays chosen, and the hint is only told.
  if (screen.hand.choicesMade !== choicesMade) return showAdvice(report);
  expectNewControls();
  screen.hand.propose(best.action);
  showAdvice(report);
  bringIntoView(byId("hinted"), byId("confirm"));
}

/** A later move does not make the answer untrue. @type {(host: LocalHost, screen: Screen) => Promise<void>} */
async function showSuspicions(host, screen) {
  const report = screen.newest;
  if (!report) return;
  const { rewinds } = host;
  const chances = await suspicions(report);
  if (host.rewinds !== rewinds || !isShown(byId("race"))) return;
  const columns = TURTLES.filter((turtle) => turtle !== report.view.identities[PLAYER]);
  const heads = columns.map((turtle) => html("th", { scope: "col" }, icon(turtle), screenSay().names[turtle]));
  const rows = chances.flatMap((row, seat) => {
    if (seat === PLAYER) return [];
    const name = html("th", { scope: "row" }, nameOf(report.seats, seat));
    if (report.seats[seat].kind === "random") {
      return html("tr", {}, name, html("td", { class: "random", colspan: columns.length }, say().tellsNothing));
    }
    const cells = columns.map((turtle) => {
      const chance = row[TURTLES.indexOf(turtle)];
      const cell = html("td", { class: turtle }, percent(chance));
      cell.style.setProperty("--chance", `${100 * chance}%`);
      return cell;
    });
    return html("tr", {}, name, ...cells);
  });
  redraw(byId("chances"), html("thead", {}, html("tr", {}, html("td"), ...heads)), html("tbody", {}, ...rows));
  /** @type {HTMLDialogElement} */ (byId("who")).showModal();
}
