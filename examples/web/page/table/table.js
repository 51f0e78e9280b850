// A table's page: the screen, fed by the server, with the people around it.

/** @import {Listener, Report} from "../screen/host.js" */

import { keepingFocus } from "../screen/attention.js";
import { attempt, byId, clearFailure, html, redraw } from "../screen/dom.js";
import { isFree } from "../screen/names.js";
import { Screen } from "../screen/screen.js";
import { recall, rememberInTab } from "../screen/storage.js";
import { explain } from "../screen/words.js";
import { offerRematch, reloadWhenBack, showGone } from "./gone.js";
import { showInvitation } from "./invitation.js";
import { noteFound } from "./known.js";
import { showNewDeal, showPeople } from "./people.js";
import { RemoteHost } from "./remote.js";
import { returnToSeat, showPrompt } from "./stand-in.js";
import { handleJoining, showVisitor } from "./visitor.js";

/** @type {(id: string) => Promise<void>} */
export async function openTable(id) {
  const host = new RemoteHost(id);
  const screen = new Screen(host, (report) => showOwnParts(host, report));
  byId("actions").append(html("div", { id: "prompt" }));
  byId("side").append(byId("visitor"));
  byId("notes").append(byId("dealt-again"));
  byId("around").prepend(byId("company"));
  byId("invite").onclick = () => attempt(byId("invite"), () => showInvitation(id));
  handleJoining(host);
  const countdown = setInterval(() => keepingFocus(() => screen.report && showPrompt(host, screen.report)), 1000);

  byId("connecting").hidden = false;
  try {
    await host.follow(listenerFor(host, screen));
  } catch (/** @type {any} */ problem) {
    if (problem.code !== "no_such_table") throw problem;
    clearInterval(countdown);
    showGone();
    if (problem.rematch) offerRematch(problem.rematch);
    else reloadWhenBack(id);
  }
}

/** @type {(host: RemoteHost, screen: Screen) => Listener} */
function listenerFor(host, screen) {
  let wasCutOff = false;
  return {
    show(report) {
      // The bot plays on while the missed moves are shown, so this cannot wait for the screen.
      returnToSeat(host);
      noteFound(host.id);
      return screen.show(report);
    },
    warn(problem) {
      redraw(byId("why-connecting"), problem ? explain(problem) : "");
      screen.warn(problem);
      // What failed for want of a connection can now be tried again.
      if (wasCutOff && !problem) clearFailure();
      wasCutOff = problem !== null;
    },
  };
}

/** @type {(host: RemoteHost, report: Report) => void} */
function showOwnParts(host, report) {
  byId("connecting").hidden = true;
  byId("invite").hidden = !byId("gone").hidden;
  showVisitor(host, report);
  showPrompt(host, report);
  showPeople(host, report);
  showNewDeal(host, report);
  // The host has just made the table, and will want to share it.
  if (recall("invite") === host.id) {
    rememberInTab("invite", null);
    if (report.seats.some(isFree)) byId("invite").click();
  }
}
