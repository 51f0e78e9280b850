// Times the same games between three Search bots here and in `turtle-race play`, by turns, and prints the ratio.

import { execFileSync } from "node:child_process";
import init, { Game } from "turtle-race";
import { finish, terminalProgram } from "../tests/games.js";

const SEEDS = 10;
const ROUNDS = 3;

/** @type {(work: () => unknown) => number} */
function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const program = terminalProgram("release");

/** @type {(seed: number, seats: string) => number} */
function timeNative(seed, seats) {
  const flags = ["play", "--seed", `${seed}`, "--seats", seats];
  return milliseconds(() => execFileSync(program, flags, { stdio: "ignore" }));
}

await init();
let native = 0;
let wasm = 0;
let moves = 0;
for (let seed = 0; seed < SEEDS; seed++) {
  // Other work on the computer only ever adds time, so the best round counts.
  const best = { native: Infinity, overhead: Infinity, wasm: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    const game = new Game({ players: 3, seed });
    const time = milliseconds(() => finish(game, Array(3).fill({ seed })));
    best.wasm = Math.min(best.wasm, time);
    best.native = Math.min(best.native, timeNative(seed, "search,search,search"));
    best.overhead = Math.min(best.overhead, timeNative(seed, "greedy,greedy,greedy"));
    if (round === 0) moves += game.observe(null).turn;
  }
  // Starting a process and printing a game are not the search's time.
  native += best.native - best.overhead;
  wasm += best.wasm;
}
const [nativeMove, wasmMove] = [native, wasm].map((time) => (time / moves).toFixed(1));
console.log(
  `${moves} moves: ${nativeMove} ms each natively, ${wasmMove} ms in WebAssembly, ${(wasm / native).toFixed(2)} times`,
);
