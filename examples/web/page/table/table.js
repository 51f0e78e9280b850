// A table's page: the screen, fed by the server, with the people around it.

import { attempt, byId, html } from "../screen/dom.js";
import { showTitle } from "../screen/frame.js";
import { isFree } from "../screen/names.js";
import { Screen } from "../screen/screen.js";
import { recall, rememberInTab } from "../screen/storage.js";
import { showInvitation } from "./invitation.js";
import { handleJoining, returnToSeat, showPeople } from "./people.js";
import { RemoteHost } from "./remote.js";
import { acceptPrivateLink, carryToken, forgetTable, tokenFor } from "./seat.js";

/** @type {(id: string) => Promise<void>} */
export async function openTable(id) {
  acceptPrivateLink(id);
  const host = new RemoteHost(id);
  // True from the loading of the page, or its return from the background, until a report is seen.
  let hasJustCome = true;
  const screen = new Screen(host, (report) => {
    byId("connecting").hidden = true;
    byId("invite").hidden = false;
    showPeople(host, report);
    if (hasJustCome && !document.hidden) {
      hasJustCome = false;
      returnToSeat(host, report);
    }
    // From now on any link to the rematch leads to this player's seat.
    const rematch = host.latest?.rematch;
    if (rematch && !tokenFor(rematch)) carryToken(id, rematch);
    // The host has just made the table, and will want to share it.
    if (recall("invite") === id) {
      rememberInTab("invite", null);
      if (report.seats.some(isFree)) byId("invite").click();
    }
  });
  addEventListener("visibilitychange", () => (hasJustCome = true));
  byId("actions").append(html("div", { id: "prompt" }));
  byId("side").append(byId("visitor"));
  byId("around").prepend(byId("company"));
  byId("invite").onclick = () => attempt(byId("invite"), () => showInvitation(id));
  handleJoining(host);

  byId("connecting").hidden = false;
  await host.follow(screen).catch(() => {
    forgetTable(id);
    showGone();
  });
}

/** For a wrong link, and a table that has expired. @type {() => void} */
export function showGone() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const id of ["connecting", "game", "invite"]) byId(id).hidden = true;
  byId("gone").hidden = false;
  byId("gone").focus();
  showTitle(false);
}
