// Starts the page: the form that sets up a table, or the table that the address names.

import { openPage } from "./screen/frame.js";
import { recall } from "./screen/storage.js";
import { showGone } from "./table/gone.js";
import { upgradeTab } from "./table/old-tab.js";
import { openStart } from "./table/start.js";
import { openTable } from "./table/table.js";
import { say } from "./table/words.js";

openPage(say, () => {
  for (const field of document.querySelectorAll("[name=nickname]")) field.setAttribute("value", recall("name") ?? "");
  const id = location.pathname.match(/^\/table\/(\w+)$/)?.[1];
  upgradeTab(id);
  if (id) return openTable(id);
  if (["/", "/index.html"].includes(location.pathname)) return openStart();
  return showGone();
});
// A page that has been left shows nothing more, even if the browser brings it back while the server is down.
addEventListener("pagehide", () => (document.body.hidden = true));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// Going back, or pasting a private link over the table's address, loads no page by itself.
addEventListener("popstate", () => location.reload());
