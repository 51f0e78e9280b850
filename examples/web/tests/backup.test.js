// The manual's command for a backup, run as it stands there. It needs `sqlite3` on the PATH.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { startServer } from "./server.js";
import { ID, serve } from "./tables.js";

const manual = readFileSync(new URL("../../../docs/browser-table.md", import.meta.url), "utf8");
const [command] = manual.match(/^.*VACUUM INTO.*$/m);

test("two backups in a row, made during play, are whole and private, and stop no move", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const folder = mkdtempSync(join(tmpdir(), "turtle-race-"));
  t.after(() => rmSync(folder, { recursive: true }));
  symlinkSync(server.data, join(folder, "turtle-race-tables"));
  await server.post(0, "actions", { turn: 0, action: { play: { card: "red+", turtle: "red" } } });

  let isBackingUp = true;
  const backUp = promisify(exec)(`${command} && ${command}`, { cwd: folder }).finally(() => (isBackingUp = false));
  while (isBackingUp) {
    for (const bot of ["greedy", null]) await server.post(0, "seats/0", { bot });
  }
  await backUp;

  const names = readdirSync(folder).filter((name) => /^backup-\d{4}-\d\d-\d\d-.*\.sqlite$/.test(name));
  assert.equal(names.length, 2);
  const now = await server.report();
  for (const backup of names.map((name) => join(folder, name))) {
    assert.equal(statSync(backup).mode & 0o777, 0o600);
    const restored = await startServer("debug", { files: { "tables.sqlite": readFileSync(backup) } });
    t.after(() => restored.stop());
    const { view, events } = await (await fetch(`${restored.url}/api/tables/${ID}`)).json();
    assert.deepEqual([view, events], [now.view, now.events]);
  }
});
