// A game, which lives in the engine's memory.

/** @import * as Api from "turtle-race" */

import { Host } from "../pkg/engine.js";
import { ask, run } from "./engine.js";
import { TurtleRaceError } from "./error.js";
import { checkText, json, optionsJson } from "./json.js";

/**
 * Libraries such as Vue call a game's methods on a proxy, which has none of its `#private` fields,
 * and they wrap the objects in its other fields too. A closure's variables are out of their reach,
 * so the field with this key holds a function that gives the game's state.
 */
const STATE = Symbol("state");

/** @type {(game: Game) => Host} */
function hostOf(game) {
  const { host } = game[STATE]();
  if (!host) throw new TurtleRaceError("not_ready", "this game has been freed");
  return host;
}

export class Game {
  /** @type {() => {host: Host | null}} */
  [STATE];

  /** @param {Api.GameOptions | Host} options */
  constructor(options) {
    const host =
      options instanceof Host
        ? options
        : run(() => Host.deal(...optionsJson("bad_setup", options, ["players", "rules", "seed"])));
    const state = { host };
    this[STATE] = () => state;
  }

  /** @type {(...given: Parameters<typeof Api.Game.load>) => Game} */
  static load(text, options = {}) {
    const [, seed] = optionsJson("bad_options", options, ["seed"]);
    // Some editors begin a file with a byte-order mark.
    return new Game(run(() => Host.load(checkText("bad_save", text).replace(/^\uFEFF/, ""), seed)));
  }

  /** @type {(turn: number) => Game} */
  at(turn) {
    return new Game(run(() => hostOf(this).at(json("bad_turn", turn))));
  }

  /** @type {Api.Game["observe"]} */
  observe(viewer) {
    return ask(() => hostOf(this).observe(json("no_such_player", viewer)));
  }

  /** @type {Api.Game["history"]} */
  history(viewer, since = 0) {
    return ask(() => hostOf(this).history(json("no_such_player", viewer), json("bad_turn", since)));
  }

  /** @type {Api.Game["apply"]} */
  apply(player, action) {
    return ask(() => hostOf(this).apply(json("no_such_player", player), json("bad_action", action)));
  }

  /** @type {Api.Game["undo"]} */
  undo() {
    return run(() => hostOf(this).undo());
  }

  /** @type {Api.Game["save"]} */
  save() {
    return run(() => hostOf(this).save());
  }

  /** @type {Api.Game["free"]} */
  free() {
    const state = this[STATE]();
    state.host?.free();
    state.host = null;
  }
}

if (Symbol.dispose) {
  Object.defineProperty(Game.prototype, Symbol.dispose, {
    /** @this {Game} */
    value() {
      this.free();
    },
    writable: true,
    configurable: true,
  });
}
