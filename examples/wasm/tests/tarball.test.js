// The packed package, installed in a new project outside this one.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import * as vite from "vite";

const root = realpathSync(mkdtempSync(join(tmpdir(), "turtle-race-")));
after(() => rmSync(root, { recursive: true }));
const npm = (words, cwd) => execSync(`npm ${words} --silent`, { cwd, encoding: "utf8" }).trim();
const tarball = npm(`pack --ignore-scripts --pack-destination "${root}"`, new URL("..", import.meta.url));

const race = (from) => `
  import init, { Game, choose } from "${from}";
  await init();
  const game = new Game({ players: 2 });
  for (let seat; (seat = game.observe(null).current_player) !== null; ) {
    game.apply(seat, choose(game.observe(seat), game.history(seat), { playouts: 50 }));
  }
  console.log("ranked " + game.observe(null).outcome.ranking.length);`;
const BY_PATH = race("./node_modules/turtle-race/index.js");
const html = (script) => `<!doctype html><link rel="icon" href="data:,"><script type="module">${script}</script>`;
for (const [name, text] of Object.entries({
  "package.json": '{"type": "module"}',
  "race.js": race("turtle-race"),
  "index.html": html('import "./race.js";'),
  "plain.html": html(BY_PATH),
  "worker.js": BY_PATH,
  "worker.html": html('new Worker("worker.js", { type: "module" });'),
})) {
  writeFileSync(join(root, name), text);
}
npm(`install --offline ./${tarball}`, root);

/** Opens a page of one of Vite's servers, and waits for the end of its race. */
async function raceInChromium(t, server, path = "") {
  t.after(() => server.close());
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.on("pageerror", (error) => t.diagnostic(error.message));
  page.setDefaultTimeout(120_000);
  const finish = page.waitForEvent("console", (message) => message.text() === "ranked 5");
  await Promise.all([finish, page.goto(server.resolvedUrls.local[0] + path)]);
}
const address = { host: "127.0.0.1", port: 0 };
const settings = { root, logLevel: "error", server: address, preview: address };

test("it plays a game in Node", () => {
  assert.equal(execFileSync(process.execPath, ["race.js"], { cwd: root, encoding: "utf8" }), "ranked 5\n");
});

for (const page of ["plain.html", "worker.html"]) {
  test(`it plays a game in ${page}, with no bundler`, async (t) => {
    // A preview serves files as they are.
    await raceInChromium(t, await vite.preview({ ...settings, build: { outDir: "." } }), page);
  });
}

test("it plays a game under Vite's development server", async (t) => {
  await raceInChromium(t, await (await vite.createServer(settings)).listen());
});

test("it plays a game when Vite has bundled it", async (t) => {
  await vite.build(settings);
  await raceInChromium(t, await vite.preview(settings));
});

test("the engine is at most 200 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(join(root, "node_modules/turtle-race/pkg/engine_bg.wasm")));
  assert.ok(length <= 200_000, `${length} bytes`);
});
