// The package's functions: plain values in and out, around an engine that speaks JSON text.
// index.d.ts describes them.

/** @import * as Api from "turtle-race" */

import instantiate, * as engine from "./pkg/engine.js";

/** The engine's memory never shrinks, and running out of it would end every game. */
const MAX_TEXT = 16 << 20;

export class TurtleRaceError extends Error {
  /**
   * @param {Api.ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "TurtleRaceError";
    this.code = code;
  }
}

/** @type {Promise<void> | undefined} */
let loading;
let isReady = false;

/** @type {typeof Api.default} */
export default function init(wasm = new URL("./pkg/engine_bg.wasm", import.meta.url)) {
  loading ??= load(wasm).catch((cause) => {
    loading = undefined;
    const advice = 'Before Vite 8, set optimizeDeps: { exclude: ["turtle-race"] }';
    throw new TurtleRaceError("not_ready", `cannot load engine_bg.wasm (${cause}). ${advice}`);
  });
  return loading;
}

/** @type {typeof Api.default} */
async function load(wasm = "") {
  // Node cannot fetch a file. Its module is not imported, because a bundler would try to follow that.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && wasm instanceof URL && wasm.protocol === "file:") wasm = await files.readFile(wasm);
  await instantiate({ module_or_path: /** @type {engine.InitInput} */ (wasm) });
  isReady = true;
}

/** Calls the engine, which throws a refusal as `CODE MESSAGE`. @type {<T>(call: () => T) => T} */
function run(call) {
  if (!isReady) throw new TurtleRaceError("not_ready", "`await init()` comes first");
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const [code, ...words] = thrown.split(" ");
    throw new TurtleRaceError(/** @type {Api.ErrorCode} */ (code), words.join(" "));
  }
}

/** @type {(call: () => string) => any} */
const ask = (call) => JSON.parse(run(call));

/** @type {(code: Api.ErrorCode, text: unknown) => string} */
function checkText(code, text) {
  if (typeof text !== "string") throw new TurtleRaceError(code, `expected text, not ${typeof text}`);
  if (text.length > MAX_TEXT) throw new TurtleRaceError(code, "it is larger than 16 MiB");
  return text;
}

/**
 * A value as JSON. What JSON would quietly turn into a spectator or a default, such as `NaN`, is refused.
 * @type {(code: Api.ErrorCode, value: unknown) => string}
 */
function json(code, value) {
  let text;
  try {
    text = JSON.stringify(value, (_, part) => {
      if (typeof part === "number" && !Number.isFinite(part)) throw new Error(`${part} is not allowed`);
      if (typeof part === "function" || typeof part === "symbol") throw new Error(`a ${typeof part} is not allowed`);
      return part;
    });
  } catch (cause) {
    throw new TurtleRaceError(code, cause instanceof Error ? cause.message : "it has no JSON form");
  }
  if (text === undefined) throw new TurtleRaceError(code, "an argument is missing");
  return checkText(code, text);
}

/** @type {(code: Api.ErrorCode, seed: unknown) => string} */
function seedJson(code, seed) {
  if (seed === undefined) return JSON.stringify({ key: [...crypto.getRandomValues(new Uint8Array(32))] });
  const number = typeof seed === "bigint" || Number.isSafeInteger(seed) ? BigInt(/** @type {Api.Seed} */ (seed)) : -1n;
  if (BigInt.asUintN(64, number) === number) return `{"number":${number}}`;
  throw new TurtleRaceError(code, "a seed is a whole number from 0 to 2^53 - 1, or a bigint up to 2^64 - 1");
}

/**
 * Options as the engine takes them: all but the seed, and the seed.
 * @type {(code: Api.ErrorCode, options: unknown, names: string[]) => [string, string]}
 */
function optionsJson(code, options, names) {
  const expected = `{ ${names.join(", ")} }`;
  if (typeof options !== "object" || !options) throw new TurtleRaceError(code, `the options are ${expected}`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new TurtleRaceError(code, `unknown option ${JSON.stringify(unknown.slice(0, 64))}, expected ${expected}`);
  }
  const { seed, ...others } = /** @type {{seed?: unknown}} */ (options);
  return [json(code, others), seedJson(code, seed)];
}

/** @implements {Api.Game} */
export class Game {
  /** @type {engine.Host | undefined} */
  #host;

  /** @param {Api.GameOptions | engine.Host} options */
  constructor(options) {
    this.#host =
      options instanceof engine.Host
        ? options
        : run(() => engine.Host.deal(...optionsJson("bad_setup", options, ["players", "rules", "seed"])));
  }

  /** @type {typeof Api.Game.load} */
  static load(text, options = {}) {
    const [, seed] = optionsJson("bad_options", options, ["seed"]);
    // Some editors begin a file with a byte-order mark.
    return new Game(run(() => engine.Host.load(checkText("bad_save", text).replace(/^\uFEFF/, ""), seed)));
  }

  get #live() {
    if (!this.#host) throw new TurtleRaceError("not_ready", "this game has been freed");
    return this.#host;
  }

  /** @type {Api.Game["observe"]} */
  observe(viewer) {
    return ask(() => this.#live.observe(json("no_such_player", viewer)));
  }

  /** @type {Api.Game["history"]} */
  history(viewer, since = 0) {
    return ask(() => this.#live.history(json("no_such_player", viewer), json("bad_turn", since)));
  }

  /** @type {Api.Game["apply"]} */
  apply(player, action) {
    return ask(() => this.#live.apply(json("no_such_player", player), json("bad_action", action)));
  }

  undo() {
    return this.#live.undo();
  }

  save() {
    return this.#live.save();
  }

  free() {
    this.#host?.free();
    this.#host = undefined;
  }
}

/** @type {(think: typeof engine.choose, names: string[], view: unknown, history: unknown, options: unknown) => any} */
function consult(think, names, view, history, options = {}) {
  return ask(() =>
    think(json("bad_view", view), json("bad_events", history), ...optionsJson("bad_options", options, names)),
  );
}

/** @type {typeof Api.choose} */
export function choose(view, history, options) {
  return consult(engine.choose, ["bot", "playouts", "seed"], view, history, options);
}

/** @type {typeof Api.analyse} */
export function analyse(view, history, options) {
  return consult(engine.analyse, ["playouts", "seed"], view, history, options);
}

/** @type {typeof Api.suspicions} */
export function suspicions(view, history, options) {
  return consult(engine.suspicions, ["seed"], view, history, options);
}

/** @type {typeof Api.advance} */
export function advance(view, events) {
  return ask(() => engine.advance(json("bad_view", view), json("bad_events", events)));
}

/** @type {typeof Api.boardAfter} */
export function boardAfter(board, change) {
  const before = json("bad_board", board);
  return "play" in Object(change) || "discard" in Object(change)
    ? ask(() => engine.board_after_action(before, json("bad_action", change)))
    : ask(() => engine.board_after_event(before, json("bad_events", change)));
}
