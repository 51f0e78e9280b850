// Times a turn, which is one `observe` and one `apply`. Given the folder of another build of the package, it times
// that too, by turns, and prints the ratio: node benches/turn.js [FOLDER]

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as thisBuild from "turtle-race";

const GAMES = 200;
const ROUNDS = 15;

/** Plays the same games each time, and gives the µs of processor time for a turn. @type {(build: typeof thisBuild) => number} */
function timeTurn({ Game }) {
  const games = Array.from({ length: GAMES }, (_, seed) => new Game({ players: 3, seed }));
  let turns = 0;
  const start = process.cpuUsage();
  for (const game of games) {
    for (let seat = 0; ; seat = (seat + 1) % 3) {
      const actions = game.observe(seat).legal_actions;
      const events = game.apply(seat, actions[turns % actions.length]);
      turns++;
      if (events.at(-1)?.race_finished) break;
    }
  }
  const { user, system } = process.cpuUsage(start);
  for (const game of games) game.free();
  return (user + system) / turns;
}

const folder = process.argv[2];
const builds = [thisBuild];
if (folder) builds.push(await import(pathToFileURL(resolve(folder, "index.js")).href));
for (const build of builds) await build.default();

// Compiling, and other work on the computer, only ever add time, so the best round counts.
const best = builds.map(() => Infinity);
for (let round = 0; round < ROUNDS; round++) {
  for (const [n, build] of builds.entries()) best[n] = Math.min(best[n], timeTurn(build));
}
const [here, there] = best;
console.log(`A turn takes ${here.toFixed(1)} µs.`);
if (folder) console.log(`That is ${(here / there).toFixed(2)} times the ${there.toFixed(1)} µs of ${folder}.`);
