// A browser that has cached one release of the site runs the next one whole.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { logHas, PLAYABLE, takeTurn, visitor } from "../../../tests/chromium.js";
import { serveSite } from "../../../tests/site.js";
import { browser, position } from "./visit.js";

/** A copy of the site's sources, which a test may change and build. */
function sources(t) {
  const root = mkdtempSync(join(tmpdir(), "turtle-race-"));
  t.after(() => rmSync(root, { recursive: true }));
  for (const path of ["screen", "wasm/site", "wasm/lib", "wasm/pkg", "wasm/index.js", "wasm/package.json"]) {
    cpSync(new URL(`../../../${path}`, import.meta.url), join(root, path), { recursive: true });
  }
  const dist = join(root, "wasm/dist/");
  function build() {
    execFileSync(process.execPath, [join(root, "wasm/site/build.js")]);
    return readdirSync(dist);
  }
  return { dist, build, append: (path, text) => appendFileSync(join(root, path), text) };
}

test("all but the page gets a new address when any file changes, and only then", (t) => {
  const { build, append } = sources(t);
  const [folder, ...others] = build();
  assert.deepEqual([build()[0], others], [folder, ["index.html"]]);
  const folders = new Set([folder]);
  for (const path of ["wasm/site/worker.js", "wasm/pkg/engine_bg.wasm", "screen/game.css"]) {
    append(path, "\n");
    folders.add(build()[0]);
  }
  assert.equal(folders.size, 4);
});

test("after an upgrade a reload runs only the new scripts, and the race goes on", async (t) => {
  const { dist, build, append } = sources(t);
  function release(number) {
    append("wasm/lib/engine.js", `globalThis.release = ${number};`);
    build();
  }
  release(1);
  const site = await serveSite(pathToFileURL(dist).href);
  t.after(site.close);
  const page = await visitor(t, browser);
  await page.goto(site.url);
  await page.getByText("Start the race").click();
  await takeTurn(page);
  await logHas(page, 2);
  await page.waitForSelector(PLAYABLE);
  const before = await position(page);

  site.asked.length = 0;
  await page.reload();
  await page.waitForSelector(PLAYABLE);
  assert.ok(!site.asked.some((name) => name.endsWith(".js")), "the browser has cached the scripts");

  release(2);
  await page.reload();
  await page.waitForSelector(PLAYABLE);
  assert.deepEqual(await position(page), before);
  await takeTurn(page);
  await logHas(page, 4);
  const running = [page, page.workers().at(-1)].map((scope) => scope.evaluate(() => globalThis.release));
  assert.deepEqual(await Promise.all(running), [2, 2]);
});
