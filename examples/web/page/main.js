// Starts the page: the form that sets up a table, or the table that the address names.

import { openFrame } from "./screen/frame.js";
import { recall } from "./screen/storage.js";
import { openStart } from "./table/start.js";
import { openTable, showGone } from "./table/table.js";
import { say } from "./table/words.js";

const id = location.pathname.match(/^\/table\/(\w+)$/)?.[1];
if (id) openTable(id);
else if (["/", "/index.html"].includes(location.pathname)) openStart();
else showGone();

openFrame(say);
for (const field of document.querySelectorAll("[name=nickname]")) field.setAttribute("value", recall("name") ?? "");
// Going back, or pasting a private link over the table's address, loads no page by itself.
addEventListener("popstate", () => location.reload());
