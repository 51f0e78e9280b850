// What a wrong link shows, and a table that has expired.

import { attempt, byId } from "../screen/dom.js";
import { showTitle } from "../screen/frame.js";
import { call } from "./api.js";
import { goToTable } from "./seat.js";

const PAUSE_MS = 5_000;

/** @type {() => void} */
export function showGone() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const id of ["connecting", "game", "invite"]) byId(id).hidden = true;
  byId("gone").hidden = false;
  byId("gone").focus();
  showTitle(false);
}

/** @type {(rematch: string) => void} */
export function offerRematch(rematch) {
  byId("to-rematch").hidden = false;
  byId("to-rematch").onclick = () => attempt(byId("to-rematch"), () => goToTable(rematch));
}

/** A server that was started on the wrong folder has the table again later. @type {(id: string) => void} */
export function reloadWhenBack(id) {
  setInterval(async () => {
    if (!document.hidden && (await call(`/tables/${id}`, null).catch(() => null))) location.reload();
  }, PAUSE_MS);
}
