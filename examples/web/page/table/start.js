// The start page: the tables that this browser is playing at, and the form for a new one.

import { byId, onSubmit } from "../screen/dom.js";
import { readSetup, showSetup } from "../screen/setup.js";
import { remember, rememberInTab } from "../screen/storage.js";
import { command } from "./api.js";
import { keepToken } from "./known.js";
import { goToTable } from "./seat.js";
import { listTables } from "./your-tables.js";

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
    const { id, token } = await command("/tables", null, { ...readSetup(fields), host });
    if (host) {
      keepToken(id, token);
      remember("name", host.name);
    }
    rememberInTab("invite", id);
    await goToTable(id);
  });
  byId("start").hidden = false;
  listTables();
}
