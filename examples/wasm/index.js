// The package's functions: plain values in and out, around an engine that speaks JSON text.
// index.d.ts describes them.

/** @import * as Api from "turtle-race" */

import { ask, run } from "./lib/engine.js";
import { TurtleRaceError } from "./lib/error.js";
import { json, optionsJson } from "./lib/json.js";
import * as engine from "./pkg/engine.js";

export { init as default } from "./lib/engine.js";
export { Game } from "./lib/game.js";
export { CARDS, TURTLES } from "./lib/pieces.js";
export { TurtleRaceError };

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

/** @type {typeof Api.isMistake} */
export function isMistake(rating, best) {
  return ask(() => engine.is_mistake(json("bad_options", rating), json("bad_options", best)));
}

/** @type {typeof Api.suspicions} */
export function suspicions(view, history, options) {
  return consult(engine.suspicions, ["seed"], view, history, options);
}

/** @type {typeof Api.advance} */
export function advance(view, events) {
  return ask(() => engine.advance(json("bad_view", view), json("bad_events", events)));
}

/** @type {typeof Api.check} */
export function check(view, action) {
  try {
    run(() => engine.check(json("bad_view", view), json("bad_action", action)));
    return null;
  } catch (error) {
    const isAboutAction = error instanceof TurtleRaceError && error.code !== "bad_view" && error.code !== "not_ready";
    if (!isAboutAction) throw error;
    return /** @type {ReturnType<typeof Api.check>} */ (error.code);
  }
}

/** @type {typeof Api.place} */
export function place(view, turtle) {
  const { board, rules } = Object(view);
  return ask(() => engine.place(json("bad_view", { board, rules }), json("bad_options", turtle)));
}

/** @type {typeof Api.actionText} */
export function actionText(action) {
  return run(() => engine.action_text(json("bad_action", action)));
}

/** @type {typeof Api.boardAfter} */
export function boardAfter(board, change) {
  const before = json("bad_board", board);
  const isAction = typeof change === "string" || "play" in Object(change) || "discard" in Object(change);
  return isAction
    ? ask(() => engine.board_after_action(before, json("bad_action", change)))
    : ask(() => engine.board_after_event(before, json("bad_events", change)));
}
