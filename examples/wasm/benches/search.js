// Times the same games between three Search bots here and in `play`, by turns, and prints the ratio.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import init, { Game } from "turtle-race";
import { buildPlay, turns } from "../tests/games.js";

const SEEDS = 10;
const ROUNDS = 3;

/** @type {(work: () => unknown) => number} */
function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

await init();
const play = buildPlay("release");
let [native, wasm, moves] = [0, 0, 0];
for (let seed = 0; seed < SEEDS; seed++) {
  /** @type {(seats: string) => unknown} */
  const runPlay = (seats) => execFileSync(play, ["--seed", `${seed}`, "--seats", seats], { stdio: "ignore" });
  // Other work on the computer only ever adds time, so the best round counts.
  let [bestNative, bestOverhead, bestWasm, length] = [Infinity, Infinity, Infinity, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const game = new Game({ players: 3, seed });
    bestNative = Math.min(
      bestNative,
      milliseconds(() => runPlay("search,search,search")),
    );
    bestOverhead = Math.min(
      bestOverhead,
      milliseconds(() => runPlay("greedy,greedy,greedy")),
    );
    bestWasm = Math.min(
      bestWasm,
      milliseconds(() => ({ length } = [...turns(game, Array(3).fill({ seed }))])),
    );
    assert.ok(game.observe(null).outcome);
  }
  // Starting a process and printing a game are not the search's time.
  native += bestNative - bestOverhead;
  wasm += bestWasm;
  moves += length;
}
const [nativeMove, wasmMove] = [native, wasm].map((time) => (time / moves).toFixed(1));
console.log(
  `${moves} moves: ${nativeMove} ms each natively, ${wasmMove} ms in WebAssembly, ${(wasm / native).toFixed(2)} times`,
);
