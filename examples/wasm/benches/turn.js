// Times a turn, which is one `observe` and one `apply`, and shows that it does not slow down in a long game. Given the
// folder of another build of the package, it times that too, by turns, and prints the ratio:
// node benches/turn.js [FOLDER]

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as thisBuild from "turtle-race";

const GAMES = 200;
const ROUNDS = 15;
/** Under these rules a race never ends. */
const ENDLESS = {
  spaces: 32,
  deck: { forward: 0, forward_two: 0, back: 0, any_forward: 0, any_back: 5, last_forward: 6, last_forward_two: 0 },
};

/** The µs of processor time for a turn. The work says how many it has played. @type {(work: () => number) => number} */
function perTurn(work) {
  const start = process.cpuUsage();
  const turns = work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / turns;
}

/** Plays the same games each time. @type {(build: typeof thisBuild) => number} */
function timeTurn({ Game }) {
  const games = Array.from({ length: GAMES }, (_, seed) => new Game({ players: 3, seed }));
  return perTurn(() => {
    let turns = 0;
    for (const game of games) {
      for (let seat = 0; ; seat = (seat + 1) % 3) {
        const actions = game.observe(seat).legal_actions;
        const events = game.apply(seat, actions[turns % actions.length]);
        turns++;
        if (events.at(-1)?.race_finished) break;
      }
    }
    return turns;
  });
}

/** Plays that turn of an endless race over and over, and reads one client's events of it. @type {(turn: number) => number} */
function timeHostedTurn(turn) {
  const game = new thisBuild.Game({ players: 2, rules: ENDLESS, seed: 1 });
  /** @type {(seat: number) => unknown} */
  const play = (seat) => game.apply(seat, game.observe(seat).legal_actions[0]);
  for (let played = 0; played < turn; played++) play(played % 2);
  return perTurn(() => {
    const repeats = 2_000;
    for (let n = 0; n < repeats; n++) {
      play(turn % 2);
      game.history(0, turn);
      game.undo();
    }
    return repeats;
  });
}

/**
 * Runs the timings by turns. Compiling, and other work on the computer, only ever add time, so the best round counts.
 * @type {(timings: (() => number)[]) => number[]}
 */
function bestOf(timings) {
  const best = timings.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [n, time] of timings.entries()) best[n] = Math.min(best[n], time());
  }
  return best;
}

const folder = process.argv[2];
const builds = [thisBuild];
if (folder) builds.push(await import(pathToFileURL(resolve(folder, "index.js")).href));
for (const build of builds) await build.default();

const [here, there] = bestOf(builds.map((build) => () => timeTurn(build)));
console.log(`A turn takes ${here.toFixed(1)} µs.`);
if (folder) console.log(`That is ${(here / there).toFixed(2)} times the ${there.toFixed(1)} µs of ${folder}.`);

const [early, late] = bestOf([10, 1000].map((turn) => () => timeHostedTurn(turn)));
console.log(`With a client's history, turn 1,000 takes ${(late / early).toFixed(2)} times as long as turn 10.`);
