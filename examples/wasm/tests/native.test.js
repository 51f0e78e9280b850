// The package against the terminal program, which is built for this computer. This is the proof that a stream of
// random numbers gives the same games on 32-bit WebAssembly.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import init, { Game } from "turtle-race";
import { finish, terminalProgram, turns } from "./games.js";

await init();
const program = terminalProgram("debug");

/** Runs `play` in a new folder that holds these files, and gives what it has saved at the end. */
function saveOfPlay(flags, files) {
  const cwd = mkdtempSync(join(tmpdir(), "turtle-race-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    execFileSync(program, ["play", ...flags, "--save", "save.json"], { cwd, stdio: ["ignore", "ignore", "inherit"] });
    return readFileSync(join(cwd, "save.json"), "utf8");
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Plays one game on both sides, and gives its turns. A seat is written as for `--seats`. */
function assertSameGame(seed, seats, rules) {
  const bots = seats.map((seat) => {
    const [bot, playouts] = seat.split(":");
    return { bot, seed, playouts: playouts && Number(playouts) };
  });
  const record = JSON.parse(finish(new Game({ players: seats.length, rules, seed }), bots).save());
  const flags = ["--seed", `${seed}`, "--seats", seats.join(), "--rules", "rules.json"];
  assert.deepEqual(record, JSON.parse(saveOfPlay(flags, { "rules.json": JSON.stringify(rules) })));
  return record.turns;
}

for (const stack_winner of ["top", "bottom"]) {
  test(`a seed gives the same deals, reshuffles and random moves when the ${stack_winner} turtle wins`, () => {
    for (const [n, seed] of [0, 7, 2n ** 32n + 7n, 2n ** 64n - 1n].entries()) {
      const played = assertSameGame(seed, Array(2 + n).fill("random"), { stack_winner, spaces: 20 });
      assert.ok(played.some((turn) => turn.reshuffle));
    }
  });

  test(`a seed gives the same moves of every bot when the ${stack_winner} turtle wins`, () => {
    assertSameGame(7, ["search", "random", "greedy", "search:100", "random"], { stack_winner });
    assertSameGame(8, ["search:100", "greedy"], { stack_winner, open_identities: true });
  });
}

test("play finishes a game that was saved here, and its save opens here", () => {
  const game = new Game({ players: 2, rules: { stack_winner: "bottom" } });
  for (const view of turns(game, [{ bot: "greedy" }, { bot: "greedy" }])) if (view.turn === 3) break;

  const finished = Game.load(saveOfPlay(["--seats", "greedy,greedy"], { "save.json": game.save() }));
  assert.ok(finished.observe(null).outcome);
  assert.equal(finished.at(3).save(), game.save());
});
