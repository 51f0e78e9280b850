// The package against the terminal example, which is built for this computer.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Game } from "turtle-race";
import { buildPlay, saveOfPlay, turns } from "./games.js";

await init();
const play = buildPlay("dev");

test("a seed gives the deal, the reshuffles and the bots' moves of play --seed", () => {
  let reshuffles = 0;
  for (const seed of [0, 7, 2n ** 64n - 1n]) {
    const game = new Game({ players: 5, seed });
    const bots = [{ bot: "search" }, { bot: "random" }, { bot: "greedy" }, { playouts: 100 }, { bot: "random" }];
    [
      ...turns(
        game,
        bots.map((bot) => ({ ...bot, seed })),
      ),
    ];
    const native = saveOfPlay(play, ["--seed", `${seed}`, "--seats", "search,random,greedy,search:100,random"]);
    assert.deepEqual(JSON.parse(game.save()), JSON.parse(native));
    reshuffles += game.history(null).filter((event) => event.reshuffled).length;
  }
  assert.ok(reshuffles > 0);
});

test("play finishes a game that was saved here, and its save opens here", () => {
  const game = new Game({ players: 2, rules: { stack_winner: "bottom" } });
  for (const view of turns(game, [{ bot: "greedy" }, { bot: "greedy" }])) if (view.turn === 3) break;

  const finished = Game.load(saveOfPlay(play, ["--seats", "greedy,greedy"], game.save()));
  assert.ok(finished.observe(null).outcome);
  while (finished.observe(null).turn > 3) finished.undo();
  assert.equal(finished.save(), game.save());
});
