// Moves the tokens that a tab holds in the form of an earlier release to where known.js keeps them.

import { isOnlyInTab, recall, remembered, rememberInTab, withSession } from "../screen/storage.js";
import { browserTokens, keepInTab, knownTables } from "./known.js";

/** @type {(key: string) => string[]} */
function takeFromTab(key) {
  const tokens = recall(key)?.split(" ") ?? [];
  rememberInTab(key, null);
  return tokens;
}

/** @type {(id: string | undefined) => void} The id is that of the page's table. */
export function upgradeTab(id) {
  // Up to 0.4.0, each key named its table, and hid the browser's own.
  for (const key of Object.keys(remembered()).filter(isOnlyInTab)) {
    const table = key.match(/^(?:token|carried|link):(.*)/)?.[1];
    if (table) for (const token of takeFromTab(key)) keepInTab(table, token);
  }
  // 0.5.0 and 0.6.0 had one list. At the start page it is of a new table, and the browser has it too.
  const own = takeFromTab("own-token");
  if (!id) return;
  // The session of 0.6.0 does not say at which table a borrower's token belongs, so it counts at each.
  const allowed = withSession((session) => session.getItem("allowed-tokens"))?.split(" ") ?? [];
  const lent = allowed.filter((token) => !browserTokens(knownTables()).includes(token));
  for (const token of [...own, ...lent]) keepInTab(id, token);
}
