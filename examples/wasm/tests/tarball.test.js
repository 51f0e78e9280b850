// The packed package, in the places where people put it.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { launch } from "../../tests/chromium.js";
import { node, root, runScript, tsc, write } from "./packed.js";

const readme = readFileSync(join(root, "node_modules/turtle-race/README.md"), "utf8");
/** The code of the README's block whose fence has this label. */
const fromReadme = (label) => readme.split(`\`\`\`${label}\n`)[1].split("```")[0];
const RECIPE = fromReadme("js recipe");
execSync(fromReadme("sh recipe"), { cwd: root });

/** A program that plays a race, and prints `ranked 5` or else its error. */
const race = (load = "await init();", from = "turtle-race") => `
  import init, { Game, choose } from "${from}";
  async function main() {
    ${load}
    const game = new Game({ players: 2 });
    for (let seat; (seat = game.observe(null).current_player) !== null; ) {
      game.apply(seat, choose(game.observe(seat), game.history(seat), { playouts: 50 }));
    }
    console.log("ranked " + game.observe(null).outcome.ranking.length);
  }
  main().catch((error) => console.log(error.name + ": " + error.message));`;
const html = (script) => `<!doctype html><link rel="icon" href="data:,"><script type="module">${script}</script>`;
const BY_PATH = race("await init();", "./node_modules/turtle-race/index.js");
write("race.js", race());
write("recipe.js", race(RECIPE));
write("index.html", html('import "./race.js";'));

const browser = await launch();
after(() => browser.close());

/** Opens a page of one of Vite's servers, and waits for the end of its race. */
async function raceInChromium(t, server, path = "") {
  const page = await browser.newPage();
  t.after(() => page.close().then(() => server.close()));
  page.on("pageerror", (error) => t.diagnostic(error.message));
  page.setDefaultTimeout(120_000);
  const end = page.waitForEvent("console", (message) => /^(ranked|\w*Error)/.test(message.text()));
  await page.goto(server.resolvedUrls.local[0] + path);
  assert.equal((await end).text(), "ranked 5");
}
const address = { host: "127.0.0.1", port: 0 };
const settings = { root, logLevel: "error", server: address, preview: address };
const serveAsItIs = () => vite.preview({ ...settings, build: { outDir: "." } });

test("the README's loop plays its games in Node", () => {
  assert.match(runScript(fromReadme("js loop")), /^(\[ [\d, ]+ \]\n){3}$/);
});

test("the README's host keeps each client right through a restart and late clicks, and shows nobody another's card", () => {
  const script = `
    import assert from "node:assert/strict";
    import init, { Game, advance } from "turtle-race";
    ${fromReadme("js host")}
    await init();
    let game = new Game({ players: 3, seed: 7 });
    const olderSave = game.save();
    const overTheWire = (value) => JSON.parse(JSON.stringify(value));
    const clients = [0, 1, 2, null].map((seat) => ({
      seat,
      jumps: 0,
      send(message) {
        const { view, events } = overTheWire(message);
        try {
          assert.deepEqual(advance(this.view, events), view);
        } catch {
          this.jumps += 1;
        }
        this.view = view;
        assert.deepEqual(view, game.observe(seat));
        const draw = events.find((event) => event.card_drawn)?.card_drawn;
        if (draw) assert.equal(draw.card !== null, draw.player === seat);
      },
    }));
    const connectAll = () => clients.forEach((client) => tell(game, client));
    const clickOf = (seat, n = 0) => overTheWire({ view: clients[seat].view, action: clients[seat].view.legal_actions[n] });
    function assertNotPlayed(seat, click) {
      const before = game.save();
      onClick(game, clients, seat, click);
      assert.equal(game.save(), before);
    }

    connectAll();
    onClick(game, clients, 0, clickOf(0));
    const late = clickOf(1);
    game = Game.load(olderSave, { seed: 7 });
    connectAll();
    onClick(game, clients, 0, clickOf(0, 1));
    assert.equal(check(game.observe(1), late.action), null);
    assertNotPlayed(1, late);
    assertNotPlayed(1, { ...clickOf(1), action: "no card" });
    for (let seat; (seat = clients[3].view.current_player) !== null; ) {
      const click = clickOf(seat);
      onClick(game, clients, seat, click);
      assertNotPlayed(seat, click);
    }
    console.log("ranked " + clients[3].view.outcome.ranking.length, "jumps " + clients.map(({ jumps }) => jumps));`;
  assert.equal(runScript(script), "ranked 5 jumps 2,2,2,2\n");
});

test("the README's game is stored, copied and compared", () => {
  const start = 'import init, { Game } from "turtle-race"; await init(); const game = new Game({ players: 2 });';
  assert.equal(runScript(start + fromReadme("js value")), "true\n");
});

test("in Node, init takes the engine's URL or its path", () => {
  const resolved = 'import.meta.resolve("turtle-race/engine.wasm")';
  for (const wasm of [resolved, `new URL(${resolved})`, JSON.stringify(join(root, "engine.wasm")), '"engine.wasm"']) {
    assert.equal(runScript(race(`await init(${wasm});`)), "ranked 5\n", wasm);
  }
});

test("CommonJS can require it", () => {
  write(
    "required.cjs",
    race().replace(/import init, \{(.*)\} from (.*);/, "const { default: init, $1 } = require($2);"),
  );
  assert.equal(node("--no-warnings", "required.cjs"), "ranked 5\n");
});

test("a game and its views work in Vue's proxies, and pass the type checker there", () => {
  const program = `
    import init, { Game, advance, analyse, boardAfter, check, choose, place, suspicions } from "turtle-race";
    import { readonly, ref } from "vue";
    await init();
    const game = ref(new Game({ players: 2, seed: 7 }));
    const view = readonly(game.value.observe(0));
    game.value.apply(0, choose(view, [], { playouts: 10 }));
    const events = readonly(game.value.history(0));
    analyse(view, [], { playouts: 10 });
    suspicions(readonly(advance(view, events)), events);
    boardAfter(view.board, events[1]);
    const plain: Game = game.value;
    console.log(plain.at(1).observe(0).turn, check(view, view.legal_actions[0]), place(view, "red"));
    export async function unused() {
      await init((await import("turtle-race/engine.wasm")).default);
    }`;
  write("vue.ts", program);
  tsc("vue.ts --lib es2022,dom --skipLibCheck");
  assert.equal(node("vue.js"), "1 null 1\n");
});

test("the types hold in a strict Node project with no DOM, and an action narrows as an event does", () => {
  const program = `
    import init, { Game, actionText, boardAfter, place, type Action, type GameRecord } from "turtle-race";
    import { readFileSync } from "node:fs";
    await init(readFileSync("engine.wasm"));
    const record: GameRecord = JSON.parse(JSON.stringify(new Game({ players: 2, seed: 7 })));
    const { board, rules } = Game.load(record).observe(0);
    const moved = (action: Action) => (action.play ? action.play.turtle : action.discard.card);
    // @ts-expect-error A discard has no play.
    export const unchecked = (action: Action) => action.play.card;
    const action: Action = { play: { card: "any+", turtle: "blue" } };
    console.log(place({ board: boardAfter(board, actionText(action))!, rules }, "blue"), moved(action));`;
  write("strict.ts", program);
  tsc("strict.ts --lib es2022 --types node");
  assert.equal(node("strict.js"), "1 blue\n");
});

for (const [format, extension] of [
  ["esm", "mjs"],
  ["cjs", "cjs"],
]) {
  test(`a server that esbuild bundles as ${format} is pointed to the README, whose recipe works`, async () => {
    const output = { outdir: "esbuild", outExtension: { ".js": `.${extension}` }, logLevel: "error" };
    const input = { absWorkingDir: root, entryPoints: ["race.js", "recipe.js"] };
    await esbuild.build({ ...input, ...output, bundle: true, platform: "node", format });
    const failure = node(`esbuild/race.${extension}`);
    assert.match(failure, /^TurtleRaceError: cannot load the engine from .*engine_bg\.wasm.*README/);
    assert.ok(readme.includes(`### ${/See "(.*)" in/.exec(failure)[1]}\n`));
    assert.equal(node(`esbuild/recipe.${extension}`), "ranked 5\n");
  });
}

test("the recipe works in a page that esbuild bundles", async (t) => {
  await esbuild.build({ absWorkingDir: root, entryPoints: ["recipe.js"], outfile: "esbuild/page.js", bundle: true });
  write("esbuild.html", html('import "./esbuild/page.js";'));
  await raceInChromium(t, await serveAsItIs(), "esbuild.html");
});

async function runWebpack(target, filename) {
  const entry = { race: "./race.js", recipe: "./recipe.js" };
  const output = { path: join(root, "webpack"), filename };
  const stats = await promisify(webpack)({ context: root, mode: "none", target, entry, output });
  assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString());
}

test("a server that webpack bundles works with the recipe and without", async () => {
  await runWebpack("node", "[name].cjs");
  assert.deepEqual([node("webpack/race.cjs"), node("webpack/recipe.cjs")], ["ranked 5\n", "ranked 5\n"]);
});

test("it plays in a page that webpack bundles", async (t) => {
  await runWebpack("web", "[name].js");
  write("webpack.html", '<!doctype html><script src="webpack/race.js"></script>');
  await raceInChromium(t, await serveAsItIs(), "webpack.html");
});

test("it plays in a page, with no bundler", async (t) => {
  write("plain.html", html(BY_PATH));
  await raceInChromium(t, await serveAsItIs(), "plain.html");
});

test("it plays in a worker, with no bundler", async (t) => {
  write("worker.js", BY_PATH);
  write("worker.html", html('new Worker("worker.js", { type: "module" });'));
  await raceInChromium(t, await serveAsItIs(), "worker.html");
});

test("it plays under Vite's development server", async (t) => {
  await raceInChromium(t, await (await vite.createServer(settings)).listen());
});

test("it plays when Vite has bundled it", async (t) => {
  await vite.build(settings);
  await raceInChromium(t, await vite.preview(settings));
});

test("the engine is at most 300 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(join(root, "engine.wasm")));
  assert.ok(length <= 300_000, `${length} bytes`);
});
