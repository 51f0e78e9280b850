// Bad input throws a coded error, and changes nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, {
  Game,
  TurtleRaceError,
  advance,
  analyse,
  boardAfter,
  check,
  choose,
  isMistake,
  place,
  suspicions,
} from "turtle-race";
import { finish, turns } from "./games.js";

const refused = (code, call, message = /./) =>
  assert.throws(call, { name: "TurtleRaceError", code, message }, `${call}`);

const cycle = {};
cycle.cycle = cycle;
const NOT_COUNTS = [-1, 1.5, 2 ** 32, 2 ** 64, NaN, Infinity, "0", true, [0], {}, () => 0, Symbol(), cycle];

test("nothing works before init, which can be tried again", async () => {
  refused("not_ready", () => new Game({ players: 2 }), /init/);
  refused("not_ready", () => check({}, "red+"), /init/);
  for (const [wasm, tried] of [
    [new Uint8Array(8), /the given Uint8Array/],
    [new Response("", { status: 404 }), /the given Response.*404/],
    ["no/such.wasm", /"no\/such.wasm".*ENOENT/],
    [new URL("missing.wasm", import.meta.url), /missing.wasm.*ENOENT/],
    [`data:application/wasm,${"x".repeat(1e5)}`, /"data:application/],
    [7, /the given Number/],
  ]) {
    const error = await init(wasm).catch((error) => error);
    assert.ok(error instanceof TurtleRaceError && error.code === "not_ready");
    assert.match(error.message, tried);
    assert.match(error.message, /"Loading the engine" in the README/);
  }
  await Promise.all([init(), init()]);
  assert.equal(new Game({ players: 2 }).observe(0).turn, 0);
});

test("no number is wrapped or rounded into a seat or a turn", () => {
  const game = new Game({ players: 2, seed: 7 });
  const [save, [action]] = [game.save(), game.observe(0).legal_actions];
  for (const seat of [...NOT_COUNTS, 2, 256, 300, undefined]) {
    refused("no_such_player", () => game.observe(seat));
    refused("no_such_player", () => game.history(seat));
    refused("no_such_player", () => game.apply(seat, action));
  }
  refused("no_such_player", () => game.apply(null, action));
  for (const turn of NOT_COUNTS) refused("bad_turn", () => game.history(0, turn));
  for (const turn of [...NOT_COUNTS, 1, undefined]) refused("bad_turn", () => game.at(turn));
  assert.equal(game.save(), save);
  game.apply(0, action);
});

test("a game is set up only from options that make one", () => {
  for (const players of [...NOT_COUNTS, 1, 6, 258, undefined]) refused("bad_setup", () => new Game({ players }));
  for (const spaces of [...NOT_COUNTS, 2, 266]) refused("bad_setup", () => new Game({ players: 2, rules: { spaces } }));
  for (const seed of [-1, 1.5, NaN, 2 ** 53, 2n ** 64n, -1n, "7", null]) {
    refused("bad_setup", () => new Game({ players: 2, seed }), /seed/);
  }
  for (const options of [undefined, null, 3, "3"]) refused("bad_setup", () => new Game(options), /players/);
  refused("bad_setup", () => new Game({ players: 2, sead: 1 }), /sead/);
  refused("bad_setup", () => new Game({ players: 2, rules: { space: 5 } }), /space/);
});

test("an action is refused with the library's reason", () => {
  const game = new Game({ players: 2, seed: 7 });
  for (const action of [undefined, null, 3, "", "any+", "\ud800", { play: { card: "red+" } }, "x".repeat(17 << 20)]) {
    refused("bad_action", () => game.apply(0, action));
  }
  refused("not_your_turn", () => game.apply(1, "red+"));
  refused("not_your_turn", () => choose(game.observe(1), []));
  finish(game, Array(2).fill({ bot: "greedy", seed: 1 }));
  refused("game_over", () => game.apply(0, "red+"));
  refused("game_over", () => choose(game.observe(0), []));
});

test("a damaged save is refused with its cause", () => {
  const save = new Game({ players: 2 }).save();
  for (const text of [
    undefined,
    null,
    Buffer.from(save),
    "",
    save.slice(0, -1),
    "[".repeat(1e6),
    " ".repeat(17 << 20) + save,
  ]) {
    refused("bad_save", () => Game.load(text));
  }
  refused("bad_save", () => Game.load(save.replace('"version":1', '"version":2')), /version 2/);
  refused("bad_options", () => Game.load(save, { seed: -1 }));

  // Each kind of save is refused for its own fault.
  const record = JSON.parse(save);
  refused("bad_save", () => Game.load(JSON.stringify({ ...record, start: undefined })), /missing field `start`/);
  refused("bad_save", () => Game.load(JSON.stringify({ ...record, turns: undefined })), /missing field `turns`/);
  refused("bad_save", () => Game.load(JSON.stringify({ ...record.start, board: undefined })), /missing field `board`/);
});

test("the other functions check each argument", () => {
  const game = new Game({ players: 2, seed: 7 });
  const view = game.observe(0);
  const events = game.apply(0, view.legal_actions[0]);
  for (const think of [choose, analyse, suspicions, advance]) {
    refused("bad_view", () => think({ ...view, hand: undefined }, []), /hand/);
    refused("bad_view", () => think({ ...view, viewer: 256 }, []));
    refused("bad_events", () => think(view));
    refused("bad_events", () => think(view, [{ card_played: {} }]));
  }
  for (const playouts of [...NOT_COUNTS, 1_000_001]) {
    refused("bad_options", () => choose(view, [], { playouts }));
  }
  refused("bad_options", () => choose(view, [], { bot: "clever" }), /clever/);
  refused("bad_options", () => analyse(view, [], { bot: "greedy" }), /bot/);
  refused("bad_events", () => advance(view, events.slice(1)));
  refused("bad_board", () => boardAfter([[], [], []], events[0]));
  refused("bad_events", () => boardAfter(view.board, null));
  refused("bad_action", () => boardAfter(view.board, { play: 1 }));
  refused("bad_view", () => check({ ...view, hand: undefined }, "red+"));
  refused("bad_view", () => place(view.board, "red"));
  refused("bad_options", () => place(view, "pink"), /pink/);
  const rating = { action: view.legal_actions[0], win_share: 0.5, margin: 0 };
  refused("bad_options", () => isMistake(rating));
  refused("bad_options", () => isMistake({ ...rating, margin: undefined }, rating), /margin/);
});

test("an extra key in an event or an action is refused, wherever it stands", () => {
  const game = new Game({ players: 2, seed: 7 });
  const view = game.observe(0);
  const [action] = view.legal_actions;
  refused("bad_action", () => game.apply(0, { ...action, id: 1 }), /a single key/);
  game.apply(0, action);
  const events = game.history(0);
  for (const tag of [(event) => ({ ...event, id: 1 }), (event) => ({ id: 1, ...event })]) {
    refused("bad_events", () => advance(view, events.map(tag)), /a single key/);
    refused("bad_events", () => choose(view, [...events, tag(events[0])]), /a single key/);
    refused("bad_events", () => boardAfter(view.board, tag(events[1])), /a single key/);
  }
  refused("bad_events", () => advance(view, [null]), /invalid type: null/);
  // A field inside an event's kind is ignored, since a later release may add some.
  events[0].card_played.note = "żółw";
  assert.deepEqual(advance(view, events), game.observe(0));
  refused("bad_events", () => advance(view, [{ ...events[0], id: 1 }]), /a single key/);
});

test("a message is short and has no control characters, whatever its input", () => {
  const game = new Game({ players: 2, seed: 7 });
  const long = `\u001b[2J${"x".repeat(1e5)}`;
  for (const call of [
    () => game.history(0, long),
    () => game.at(long),
    () => new Game({ players: long }),
    () => new Game({ players: 2, [long]: 1 }),
    () => choose(game.observe(0), [], { bot: long }),
    () => Game.load(JSON.stringify({ version: long })),
  ]) {
    assert.throws(call, ({ message }) => message.length < 500 && /^\P{Cc}*x…\P{Cc}*$/u.test(message), `${call}`);
  }
});

/** Copies of a value, each with one part replaced. */
function* damaged(value) {
  yield* [undefined, null, -1, 0, 4, 255, 2 ** 32 - 1, "red", "any-", [], {}];
  if (typeof value !== "object" || !value) return;
  for (const [key, part] of Object.entries(value)) {
    for (const other of damaged(part))
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: other });
  }
}

test("no damage to any part of a value traps", () => {
  const game = new Game({ players: 2, seed: 7 });
  const opening = game.observe(0);
  for (const view of turns(game, Array(2).fill({ bot: "random", seed: 1 }))) if (view.turn === 4) break;
  const [view, history, options] = [game.observe(0), game.history(0), { playouts: 10, seed: 1 }];
  let refusals = 0;
  for (const [value, use] of [
    [JSON.parse(game.save()), (save) => Game.load(JSON.stringify(save)).history(0)],
    [view, (view) => choose(view, history, options)],
    [JSON.parse(game.save()).start, (save) => Game.load(JSON.stringify(save)).observe(0)],
    [view, (view) => [check(view, "any+ red"), place(view, "red")]],
    [history, (history) => choose(view, history, options)],
    [history, (history) => analyse(view, history, options)],
    [history, (history) => suspicions(view, history, { seed: 1 })],
    [history, (history) => advance(opening, history)],
    [history[1], (event) => boardAfter(opening.board, event)],
  ]) {
    for (const input of damaged(value)) {
      try {
        use(input);
      } catch (error) {
        assert.ok(
          error instanceof TurtleRaceError && error.code !== "not_ready",
          `${error} for ${JSON.stringify(input)}`,
        );
        refusals++;
      }
    }
  }
  assert.ok(refusals > 1000);
  assert.deepEqual(game.observe(0), view);
});

test("a finish is refused by a view that has lost a round before it", () => {
  const game = finish(new Game({ players: 2, seed: 5 }), Array(2).fill({ bot: "greedy", seed: 5 }));
  const { turn, outcome } = game.observe(null);
  assert.equal(outcome.turns, turn);
  refused("bad_events", () => advance(game.at(turn - 3).observe(null), game.history(null, turn - 1)), /is missing/);
});
