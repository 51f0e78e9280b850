// The start page: the tables that this browser is playing at, and the form for a new one.

/** @import {TableReport} from "./api.js" */

import { byId, html, onSubmit, redraw } from "../screen/dom.js";
import { nameOf } from "../screen/names.js";
import { readSetup, showSetup } from "../screen/setup.js";
import { remember, rememberInTab } from "../screen/storage.js";
import { onLanguage } from "../screen/words.js";
import { call } from "./api.js";
import { carryToken, forgetTable, goToTable, keepToken, knownTables, tokenFor } from "./seat.js";
import { say } from "./words.js";

const BOTS = ["search", "greedy", "random"];

/** @type {() => void} */
export function openStart() {
  const optional = ["none", "human", ...BOTS];
  showSetup([["me", ...BOTS], ["search", "human", "greedy", "random"], optional, optional, optional]);
  const name = /** @type {HTMLInputElement} */ (byId("host-name"));
  // With a bot in the first seat, the host only watches.
  const askForName = () => (name.disabled = byId("kinds").querySelector("select")?.value !== "me");
  byId("setup").onchange = askForName;
  askForName();

  onSubmit("setup", async (fields) => {
    // The host sits down as the table is made, before anyone can have its link.
    const host = name.disabled ? undefined : { name: name.value };
    const { id, token } = await call("/tables", null, { ...readSetup(fields), host });
    if (host) {
      keepToken(id, token);
      remember("name", host.name);
    }
    rememberInTab("invite", id);
    goToTable(id);
  });
  byId("start").hidden = false;
  listTables();
}

/** @type {() => Promise<void>} */
async function listTables() {
  /** @type {[string, TableReport][]} */
  const running = [];
  const ids = new Set(knownTables());
  for (const id of ids) {
    // Without the token, as looking at this list is not being at the table.
    /** @type {TableReport | null} */
    const report = await call(`/tables/${id}`, null).catch(({ code }) => {
      if (code === "no_such_table") forgetTable(id);
      return null;
    });
    if (report && !report.view.outcome) running.push([id, report]);
    if (report?.rematch && !tokenFor(report.rematch)) {
      carryToken(id, report.rematch);
      ids.add(report.rematch);
    }
  }
  byId("running").hidden = running.length === 0;
  onLanguage(() => redraw(byId("tables"), ...running.map(([id, report]) => tableLine(id, report))));
}

/** @type {(id: string, report: TableReport) => HTMLElement} */
function tableLine(id, { view, seats }) {
  const names = seats.flatMap((_, seat) => [seat ? ", " : "", nameOf(seats, seat)]);
  return html("li", {}, html("a", { href: `/table/${id}` }, ...names), html("small", {}, say().turn(view.turn + 1)));
}
