// Playing whole games, through the package and in the terminal program.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { choose } from "turtle-race";

/** @import { BotOptions, Game, Observation } from "turtle-race" */

/**
 * Lets one bot a seat play to the finish. Each turn yields the mover's view, before their move.
 * @type {(game: Game, bots: BotOptions[]) => Generator<Observation>}
 */
export function* turns(game, bots) {
  for (let seat; (seat = game.observe(null).current_player) !== null;) {
    const view = game.observe(seat);
    yield view;
    game.apply(seat, choose(view, game.history(seat), bots[seat]));
  }
}

/** The path of the terminal program, which cargo has built already. @type {(profile: "debug" | "release") => string} */
export function terminalProgram(profile) {
  const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../target", import.meta.url));
  const program = join(target, profile, process.platform === "win32" ? "turtle-race.exe" : "turtle-race");
  const command = `cargo build -p turtle-race-terminal${profile === "release" ? " --release" : ""}`;
  if (!existsSync(program)) throw new Error(`${program} is missing. Run: ${command}`);
  return program;
}

/** Lets one bot a seat play to the finish. @type {(game: Game, bots: BotOptions[]) => Game} */
export function finish(game, bots) {
  Array.from(turns(game, bots));
  return game;
}
