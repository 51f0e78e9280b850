// Playing whole games, through the package and through the terminal example.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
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

/** Builds `play`, and gives its path. @type {(profile: "dev" | "release") => string} */
export function buildPlay(profile) {
  const flags = ["--locked", "--quiet", "--example", "play", "--profile", profile, "--message-format", "json"];
  const cwd = fileURLToPath(new URL("../../..", import.meta.url));
  const lines = execFileSync("cargo", ["build", ...flags], { cwd, encoding: "utf8", maxBuffer: 1 << 26 });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).executable)
    .findLast(Boolean);
}

/**
 * Runs `play --save`, from this save if there is one, and gives what it has saved at the end.
 * @type {(play: string, flags: string[], save?: string) => string}
 */
export function saveOfPlay(play, flags, save) {
  const folder = mkdtempSync(join(tmpdir(), "turtle-race-"));
  const file = join(folder, "save.json");
  try {
    if (save) writeFileSync(file, save);
    execFileSync(play, [...flags, "--save", file], { stdio: ["ignore", "ignore", "inherit"] });
    return readFileSync(file, "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
