// Starts the page: the form that sets up a table, or the table that the address names.

import { call } from "./api.js";
import { byId, html, onSubmit } from "./dom.js";
import { openTable } from "./table.js";
import { showBoard } from "./track.js";
import { language, say } from "./words.js";

/** @type {() => void} */
function openSetup() {
  ["human", "search", "none", "none", "none"].forEach((usual, seat) => {
    const kinds = ["human", "search", "greedy", "random", ...(seat < 2 ? [] : ["none"])];
    const select = html("select", { name: "seat" }, ...kinds.map((value) => html("option", { value }, say().names[value])));
    select.value = usual;
    byId("kinds").append(html("label", {}, `${say().seat} ${seat + 1}`, select));
  });
  onSubmit("setup", async (fields) => {
    const { id } = await call("", null, {
      seats: fields.getAll("seat").filter((kind) => kind !== "none"),
      rules: {
        stack_winner: fields.get("stack_winner"),
        spaces: Number(fields.get("spaces")),
        open_identities: fields.has("open_identities"),
      },
    });
    location.assign(`/table/${id}`);
  });
  byId("setup").hidden = false;
  showBoard([[], [], ["purple"], [], ["red", "blue", "green"], [], [], ["yellow"], [], []]);
}

document.documentElement.lang = language();
document.title = say().labels.title;
for (const label of document.querySelectorAll("[data-say]")) {
  label.textContent = say().labels[label.getAttribute("data-say") ?? ""];
}
byId("language").textContent = say().otherLanguage;
byId("language").onclick = () => {
  localStorage.setItem("language", language() === "pl" ? "en" : "pl");
  location.reload();
};

if (location.pathname.startsWith("/table/")) openTable();
else openSetup();
