// A game is an ordinary value, and so is all that goes in and out. Tried on the packed package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { format, inspect } from "node:util";
import { serialize } from "node:v8";
import { runInNewContext } from "node:vm";
import { BSON } from "bson";
import { produce } from "immer";
import lodash from "lodash";
import { computed, reactive, ref, shallowReactive } from "vue";
import { record } from "../../tests/positions.js";
import { packed, runScript } from "./packed.js";

const { default: init, CARDS, Game, actionText, boardAfter, choose, place } = packed;
await init();

/** Plays the first or the last legal action. */
function move(game, which = 0) {
  const seat = game.observe(null).current_player;
  return game.apply(seat, game.observe(seat).legal_actions.at(which));
}

function begun() {
  const game = new Game({ players: 2, seed: 7 });
  move(game);
  move(game);
  return game;
}

test("a game in JSON is its save, which loads as text or parsed", () => {
  const game = begun();
  for (const value of [game, { ...game }, reactive(game)]) assert.equal(JSON.stringify(value), game.save());
  const stored = JSON.parse(JSON.stringify({ seats: ["Ala", "Olek"], game }));
  assert.equal(Game.load(stored.game).save(), game.save());
  assert.equal(Game.load(stored.game.start).save(), game.at(0).save());
});

test("a game in a document of MongoDB is its save too", () => {
  const game = begun();
  for (const value of [game, { ...game }, game.clone(), Game.load(game.save())]) {
    assert.equal(Game.load(BSON.deserialize(BSON.serialize({ game: value })).game).save(), game.save());
  }
});

test("fields that are mixed in with a game are never dropped, nor the game for them", () => {
  class Room extends Game {
    id = "a";
  }
  for (const mixed of [
    { ...begun(), id: "a" },
    { id: "a", ...begun().at(1) },
    Object.assign(begun(), { id: "a" }),
    new Room({ players: 2 }),
  ]) {
    for (const store of [JSON.stringify, BSON.serialize]) {
      assert.throws(() => store(mixed), { code: "bad_save", message: /no room for "id"/ });
      assert.throws(() => store({ mixed }), { code: "bad_save" });
    }
  }
});

test("a clone has the same past and the same reshuffles to come, with a seed or without", () => {
  for (const seed of [7, undefined]) {
    const game = new Game({ players: 5, rules: { spaces: 32 }, seed });
    move(game);
    const clone = game.clone();
    for (const each of [game, clone]) while (each.observe(null).turn < 40) move(each);
    assert.ok(game.history(null).some((event) => event.reshuffled));
    assert.equal(clone.save(), game.save());
  }
});

test("a frozen game can be read and cloned, and says why it cannot move", () => {
  const { game } = produce({}, (draft) => void (draft.game = begun()));
  const before = game.save();
  for (const change of [move, () => game.undo()]) {
    assert.throws(() => change(game), { name: "TypeError", message: /frozen.*clone/ });
  }
  const clone = game.clone();
  move(clone);
  assert.deepEqual([clone.observe(0).turn, game.at(1).history(0).length, JSON.stringify(game)], [3, 4, before]);
});

test("a copy goes its own way, and so does the original", () => {
  for (const copyOf of [
    (game) => game.clone(),
    lodash.cloneDeep,
    lodash.clone,
    (game) => lodash.cloneDeep(reactive({ game })).game,
  ]) {
    const game = begun();
    const before = game.save();
    const copy = copyOf(game);
    move(copy, -1);
    const copied = copy.save();
    assert.equal(game.save(), before);
    move(game);
    game.undo();
    game.undo();
    assert.deepEqual([copy.observe(0).turn, game.observe(0).turn, JSON.stringify(copy)], [3, 1, copied]);
  }
});

test("a move in Immer leaves the earlier state alone", () => {
  const before = { game: begun() };
  const after = produce(before, (draft) => void move(draft.game));
  assert.deepEqual([before.game.observe(0).turn, after.game.observe(0).turn], [2, 3]);
});

test("a copy that would lose the methods is refused", () => {
  assert.throws(() => structuredClone({ game: begun() }), { name: "DataCloneError" });
  assert.throws(() => serialize(begun()), /could not be cloned/);
});

test("changing what a game has given does not change the game", () => {
  const game = begun();
  const before = game.save();
  game.toJSON().turns[0].player = 1;
  move(game)[0].card_played.card = "last++";
  game.undo();
  assert.equal(game.save(), before);
});

test("a reactive proxy sees moves and undos", () => {
  for (const game of [reactive(begun()), shallowReactive(begun()), ref(begun()).value]) {
    const shown = computed(() => [game.observe(0).turn, JSON.parse(JSON.stringify(game)).turns.length]);
    assert.deepEqual(shown.value, [2, 2]);
    move(game);
    assert.deepEqual(shown.value, [3, 3]);
    game.undo();
    assert.deepEqual(shown.value, [2, 2]);
  }
});

test("printing a game shows the same whatever its secrets are", () => {
  const games = [1, 2].map((seed) => new Game({ players: 2, seed }));
  const deep = { depth: null, showHidden: true, getters: true };
  for (const print of [String, format, (game) => inspect(game, { ...deep, customInspect: false })]) {
    assert.equal(print(games[0]), print(games[1]));
  }
  assert.match(format(games[0]), /draw_pile_size: 42/);
});

test("apply returns what a spectator sees", () => {
  const game = new Game({ players: 2, rules: { spaces: 16 }, seed: 7 });
  const events = [];
  while (!game.observe(null).outcome) events.push(...move(game));
  assert.deepEqual(events, game.history(null));
  assert.ok(events.some((event) => event.reshuffled) && !events.some((event) => event.card_drawn?.card));
});

test("games that are forgotten take no memory, even in one loop", () => {
  const script = `
    import init, { Game } from "turtle-race";
    await init();
    let made = 0;
    for (let seed = 0; seed < 1000; seed++) {
      const game = new Game({ players: 2, seed });
      for (let seat, turn = 0; (seat = game.observe(null).current_player) !== null; turn++) {
        game.at(turn).history(seat);
        game.apply(seat, game.observe(seat).legal_actions[0]);
        made++;
      }
    }
    console.log(made > 20000, "free" in Game.prototype, Symbol.dispose in Game.prototype);`;
  assert.equal(runScript(script, "--wasm-max-mem-pages=40", "--max-old-space-size=16"), "true false false\n");
});

test("place works on a previewed board, even of the finish", () => {
  const { board, rules } = Game.load(record({ seats: [0, 1], stacks: { 8: ["red", "blue"] } })).observe(0);
  const finished = boardAfter(board, "red+");
  assert.deepEqual(finished[9], ["red", "blue"]);
  assert.equal(place({ board: finished, rules }, "red"), 2);
  assert.equal(place({ board: finished, rules: { ...rules, stack_winner: "bottom" }, more: new Map() }, "red"), 1);
  assert.throws(() => place({ board }, "red"), { code: "bad_view", message: /rules/ });
});

test("actionText writes what apply, check and boardAfter read", () => {
  const actions = [
    { play: { card: "red+", turtle: "red" } },
    { play: { card: "any+", turtle: "blue" } },
    { discard: { card: "red-" } },
  ];
  assert.deepEqual(actions.map(actionText), ["red+", "any+ blue", "discard red-"]);
  const { board } = begun().observe(0);
  for (const [card, { turtle }] of Object.entries(CARDS)) {
    const action = { play: { card, turtle: turtle ?? "green" } };
    assert.deepEqual(boardAfter(board, actionText(action)), boardAfter(board, action));
  }
  assert.throws(() => boardAfter(board, "any+"), { code: "bad_action", message: /needs a turtle/ });
  assert.throws(() => actionText({ play: 1 }), { code: "bad_action" });
});

test("whatever JSON would turn into something else is refused", () => {
  const fields = { spaces: 12 };
  class Getters {
    get spaces() {
      return 12;
    }
  }
  const view = begun().observe(0);
  for (const odd of [
    Promise.resolve(fields),
    new Map(Object.entries(fields)),
    new Set(),
    new Date(),
    new URLSearchParams("spaces=12"),
    new Error(),
    new Getters(),
    Object.create(fields),
    ref(fields),
    { ...fields, toJSON: () => ({}) },
    [12, "top", false, undefined],
  ]) {
    const refusal = (code) => ({ code, message: /not allowed/ });
    assert.throws(() => new Game({ players: 2, rules: odd }), refusal("bad_setup"), inspect(odd));
    assert.throws(() => new Game({ players: 2, rules: { deck: odd } }), refusal("bad_setup"));
    assert.throws(() => place({ board: view.board, rules: odd }, "red"), refusal("bad_view"));
    assert.throws(() => Game.load(odd), refusal("bad_save"));
    assert.throws(() => choose(view, [], odd), { code: "bad_options" });
  }

  class Fields {
    spaces = 12;
  }
  const bare = Object.assign(Object.create(null), fields);
  for (const rules of [new Fields(), bare, reactive(fields), runInNewContext("({ spaces: 12, deck: undefined })")]) {
    assert.equal(new Game({ players: 2, rules }).observe(0).rules.spaces, 12);
  }
});
