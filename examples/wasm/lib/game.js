// A game as an ordinary value. All of its state is here, and the engine keeps nothing between calls.

/** @import * as Api from "turtle-race" */

/**
 * One point in a game's history. It never changes, so games can share it.
 * @typedef {object} Moment
 * @property {string} position In a form that only the engine reads.
 * @property {number} turn How many turns have been played.
 * @property {Api.Turn | null} played The turn that led here, unless this is the start.
 * @property {Moment} [previous]
 */

/**
 * It never changes either: a move gives the game a new one.
 * @typedef {object} State
 * @property {Moment} now
 * @property {string} seed
 * @property {Map<Moment | undefined, Moment>} [next] In a game made by `at`, what followed each moment of the original.
 *   The seed alone would not repeat its reshuffles, since a save does not hold the seed that made them.
 */

import * as engine from "../pkg/engine.js";
import { ask, run } from "./engine.js";
import { TurtleRaceError } from "./error.js";
import { checkSize, json, optionsJson } from "./json.js";

const DRAFTABLE = Symbol.for("immer-draftable");

export class Game {
  /**
   * The state is in a closure, which no console prints and no proxy wraps. A copy of the game gets the same state,
   * and its own from its next move on. `structuredClone`, which would lose the methods, refuses a function.
   * @type {() => State}
   */
  readState;

  /** It is a field, so that a spread of the game takes it along. @type {Api.Game["toJSON"]} */
  toJSON = record;

  /** MongoDB ignores `toJSON`, and would store an empty object. @type {Api.Game["toJSON"]} */
  toBSON = record;

  /** Without this mark, Immer and Redux would let one game stand in all of their snapshots. */
  static [DRAFTABLE] = true;

  /** @param {Api.GameOptions} options */
  constructor(options) {
    const [setup, seed] = optionsJson("bad_setup", options, ["players", "rules", "seed"]);
    this.readState = holding({ now: ask(() => engine.deal(setup, seed)), seed });
  }

  /** @type {(...given: Parameters<typeof Api.Game.load>) => Game} */
  static load(save, options = {}) {
    const [, seed] = optionsJson("bad_options", options, ["seed"]);
    // Some editors begin a file with a byte-order mark.
    const text = typeof save === "string" ? checkSize("bad_save", save).replace(/^\uFEFF/, "") : json("bad_save", save);
    /** @type {Moment[]} */
    const moments = ask(() => engine.load(text));
    return gameOf({ now: moments.reduce((previous, moment) => ({ ...moment, previous })), seed });
  }

  /** @type {() => Game} */
  clone() {
    return gameOf(this.readState());
  }

  /** @type {(turn: number) => Game} */
  at(turn) {
    const state = this.readState();
    const past = momentsSince(state.now, 0);
    const now = past.find((moment) => moment.turn === turn);
    if (!now) {
      const given = json("bad_turn", turn);
      throw new TurtleRaceError("bad_turn", `this game has turns ${past[0].turn} to ${state.now.turn}, not ${given}`);
    }
    const next = new Map(past.map((moment) => [moment.previous, moment]));
    for (let moment = state.next?.get(state.now); moment; moment = state.next?.get(moment)) {
      next.set(moment.previous, moment);
    }
    return gameOf({ now, seed: state.seed, next });
  }

  /** @type {Api.Game["observe"]} */
  observe(viewer) {
    return ask(() => engine.observe(this.readState().now.position, json("no_such_player", viewer)));
  }

  /** @type {Api.Game["history"]} */
  history(viewer, since = 0) {
    if (!Number.isInteger(since) || since < 0 || since >= 2 ** 32) {
      throw new TurtleRaceError("bad_turn", `expected the number of a turn, not ${json("bad_turn", since)}`);
    }
    return ask(() => engine.history(...replaySince(this.readState().now, since), json("no_such_player", viewer)));
  }

  /** @type {Api.Game["apply"]} */
  apply(player, action) {
    const { now, seed, next } = this.readState();
    /** @type {[Api.GameEvent[], Moment]} */
    const [events, moment] = ask(() =>
      engine.apply(now.position, json("no_such_player", player), json("bad_action", action), seed),
    );
    moment.previous = now;
    // The public events are the same whichever way the cards were reshuffled.
    const original = next?.get(now);
    moveOn(this, { now: original && isSameMove(original, moment) ? original : moment, seed, next });
    return events;
  }

  /** @type {Api.Game["undo"]} */
  undo() {
    const state = this.readState();
    if (!state.now.previous) return false;
    moveOn(this, { ...state, now: state.now.previous });
    return true;
  }

  /** @type {Api.Game["save"]} */
  save() {
    return saveText(this.readState());
  }

  /** What Node prints. @type {() => object} */
  [Symbol.for("nodejs.util.inspect.custom")]() {
    return { public: this.observe(null) };
  }
}

/** @type {(state: State) => () => State} */
const holding = (state) => () => state;

/** @type {(state: State) => Game} */
const gameOf = (state) =>
  Object.assign(Object.create(Game.prototype), { readState: holding(state), toJSON: record, toBSON: record });

/** @type {(game: Game, state: State) => void} */
function moveOn(game, state) {
  if (Object.isFrozen(game)) throw new TypeError("this game is frozen: play on with game.clone()");
  game.readState = holding(state);
}

/** @type {(state: State) => string} */
const saveText = ({ now }) => run(() => engine.save(...replaySince(now, 0)));

/** What this gives is stored in place of the whole object, so it refuses one that holds more. @type {(this: Game) => Api.GameRecord} */
function record() {
  const other = Object.keys(this).find((key) => !["readState", "toJSON", "toBSON"].includes(key));
  if (other !== undefined) {
    const advice = "give the game a field of its own, as in { game, id }";
    throw new TurtleRaceError("bad_save", `a game's save has no room for ${JSON.stringify(other)}: ${advice}`);
  }
  return JSON.parse(saveText(this.readState()));
}

/** @type {(one: Moment, other: Moment) => boolean} */
const isSameMove = (one, other) => JSON.stringify(one.played?.action) === JSON.stringify(other.played?.action);

/** From that turn, or from the start if that is later, up to now. @type {(now: Moment, turn: number) => Moment[]} */
function momentsSince(now, turn) {
  const moments = [now];
  for (let moment = now.previous; moment && moment.turn >= turn; moment = moment.previous) moments.push(moment);
  return moments.reverse();
}

/** As the engine takes them: the position at that turn, and the turns since. @type {(now: Moment, turn: number) => [string, string]} */
function replaySince(now, turn) {
  const [first, ...later] = momentsSince(now, turn);
  return [first.position, JSON.stringify(later.map((moment) => moment.played))];
}
