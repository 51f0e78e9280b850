// What each function does with good input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import init, {
  CARDS,
  Game,
  TURTLES,
  advance,
  analyse,
  boardAfter,
  check,
  choose,
  isMistake,
  place,
  suspicions,
} from "turtle-race";
import { record } from "../../tests/positions.js";
import { finish, turns } from "./games.js";

await init();
const RANDOM = Array(5).fill({ bot: "random", seed: 1 });

test("a view, advanced by its viewer's events, is their next view", () => {
  const game = new Game({ players: 3, rules: { spaces: 16 }, seed: 7 });
  let views = [0, 1, 2, null].map((viewer) => game.observe(viewer));
  const catchUp = () => {
    views = views.map((view) => advance(view, game.history(view.viewer, view.turn)));
    views.forEach((view) => assert.deepEqual(view, game.observe(view.viewer)));
  };
  const race = turns(game, RANDOM);
  while (!race.next().done) catchUp();
  catchUp();
  assert.equal(views[3].outcome.identities.length, 3);
});

test("nobody is shown another seat's cards or turtle", () => {
  const game = new Game({ players: 2, seed: 7 });
  const drawn = (events) => events.find((event) => event.card_drawn).card_drawn.card;
  game.apply(0, game.observe(0).legal_actions[0]);
  const own = drawn(game.history(0));
  assert.ok(game.observe(0).hand.includes(own));
  assert.deepEqual(
    [0, 1, null].map((viewer) => drawn(game.history(viewer))),
    [own, null, null],
  );
  assert.deepEqual(game.observe(1).identities.map(Boolean), [false, true]);
  assert.deepEqual(game.observe(null).hand, []);
});

test("boardAfter follows events, and previews actions", () => {
  const game = new Game({ players: 2, seed: 3 });
  const start = game.observe(null).board;
  finish(game, RANDOM);
  assert.deepEqual(game.history(null).reduce(boardAfter, start), game.observe(null).board);

  assert.deepEqual(boardAfter(start, { play: { card: "red++", turtle: "red" } })[2], ["red"]);
  assert.equal(boardAfter(start, { play: { card: "red-", turtle: "red" } }), null);
  assert.equal(boardAfter(start, { turtles_moved: { turtles: ["red"], from: 1, to: 2, onto: null } }), null);
});

test("an action may be text, and undo takes one turn back", () => {
  const game = new Game({ players: 2, seed: 7 });
  const [before, { play }] = [game.save(), game.observe(0).legal_actions[0]];
  const [played] = game.apply(0, ` ${play.card} ${play.turtle}`.toUpperCase());
  assert.deepEqual(played, { card_played: { player: 0, ...play } });
  assert.deepEqual([game.undo(), game.undo(), game.save()], [true, false, before]);
});

test("only a seed makes two deals the same", () => {
  const deal = (seed) => new Game({ players: 5, seed }).save();
  assert.equal(deal(7), deal(7n));
  assert.equal(new Set([undefined, undefined, 7, 2 ** 32 + 7].map(deal)).size, 4);
});

test("analyse rates every legal action, and suspicions are chances", () => {
  const game = new Game({ players: 3, seed: 7 });
  const view = game.observe(0);
  const ratings = analyse(view, [], { playouts: 200, seed: 1 });
  const texts = (actions) => actions.map((action) => JSON.stringify(action)).sort();
  assert.deepEqual(texts(ratings.map((rating) => rating.action)), texts(view.legal_actions));
  assert.ok(ratings.every(({ win_share, margin }) => win_share >= 0 && win_share <= 1 && margin >= 0));
  assert.deepEqual(analyse(game.observe(1), []), []);
  assert.ok(texts(view.legal_actions).includes(JSON.stringify(choose(view, []))));

  const chances = suspicions(view, []);
  assert.equal(chances.length, 3);
  assert.equal(chances[0][TURTLES.indexOf(view.identities[0])], 1);
  for (const seat of chances) assert.ok(Math.abs(seat.reduce((sum, chance) => sum + chance) - 1) < 1e-6);
});

test("TURTLES is in the order of suspicions", () => {
  const view = new Game({ players: 5, rules: { open_identities: true } }).observe(null);
  assert.deepEqual(
    suspicions(view, []).map((chances) => TURTLES[chances.indexOf(1)]),
    view.identities,
  );
});

test("CARDS has every card of the deck, and says what each does in the engine", () => {
  const { start } = JSON.parse(new Game({ players: 2 }).save());
  const deck = [...start.draw_pile, ...start.seats.flatMap((seat) => seat.hand)];
  assert.deepEqual(new Set(Object.keys(CARDS)), new Set(deck));

  const board = [[], [], ["red", "yellow"], ["green"], ["blue"], ["purple"], [], [], [], []];
  const spaceOf = (board, turtle) => board.findIndex((stack) => stack.includes(turtle));
  for (const [card, { kind, turtle, steps }] of Object.entries(CARDS)) {
    const after = (turtle) => boardAfter(board, { play: { card, turtle } });
    const movable = TURTLES.filter(after);
    assert.deepEqual(movable, { colour: [turtle], any: TURTLES, last: ["red", "yellow"] }[kind], card);
    assert.equal(turtle === null, kind !== "colour");
    for (const moved of movable) assert.equal(spaceOf(after(moved), moved) - spaceOf(board, moved), steps, card);
  }
  assert.ok([TURTLES, CARDS, ...Object.values(CARDS)].every(Object.isFrozen));
});

test("check gives null, or the code that apply throws", () => {
  const actions = Object.keys(CARDS).flatMap((card) => [
    { discard: { card } },
    ...TURTLES.map((turtle) => ({ play: { card, turtle } })),
  ]);
  actions.push("red+", "any+ blue", "nonsense", { play: 1 }, undefined);
  const puzzle = { seats: [0, 1], stacks: { 3: ["red"] }, hands: [["last+", "red+", "blue-", "any+", "any-"]] };
  const game = finish(Game.load(JSON.stringify(record(puzzle)), { seed: 7 }), RANDOM);
  const answers = new Set();
  for (const turn of [0, 1, game.observe(null).turn]) {
    const then = game.at(turn);
    for (const seat of [0, 1]) {
      const view = then.observe(seat);
      for (const action of actions) {
        let code = null;
        try {
          then.apply(seat, action);
          then.undo();
        } catch (error) {
          code = error.code;
        }
        assert.equal(check(view, action), code);
        answers.add(code);
      }
    }
  }
  const codes = "bad_action game_over not_your_turn card_not_in_hand wrong_turtle not_last on_start must_play";
  assert.deepEqual(answers, new Set([null, ...codes.split(" ")]));
  assert.equal(check(game.at(0).observe(null), "red+"), "not_your_turn");
});

test("place follows the view's rule for stacks, and turtles on the start share one", () => {
  function places(stack_winner) {
    const puzzle = record({ seats: [0, 1], stacks: { 3: ["red", "blue"] }, rules: { stack_winner } });
    const view = Game.load(JSON.stringify(puzzle)).observe(null);
    return TURTLES.map((turtle) => place(view, turtle));
  }
  assert.deepEqual(places("top"), [2, 3, 3, 1, 3]);
  assert.deepEqual(places("bottom"), [1, 3, 3, 2, 3]);
});

test("a mistake is more than 0.05 worse than the best, and more than their two margins", () => {
  const action = { discard: { card: "red-" } };
  const judge = (loss, margin) =>
    isMistake({ action, win_share: 0.5 - loss, margin }, { action, win_share: 0.5, margin });
  const verdicts = [judge(-0.2, 0), judge(0.04, 0), judge(0.06, 0.02), judge(0.06, 0.04), judge(0.09, 0.04)];
  assert.deepEqual(verdicts, [false, false, true, false, true]);
});

test("a saved game with no record around it opens at its own turn", () => {
  const puzzle = { ...JSON.parse(new Game({ players: 2 }).save()).start, turn: 12 };
  const game = Game.load(JSON.stringify(puzzle));
  assert.deepEqual(JSON.parse(game.save()), { version: 1, start: puzzle, turns: [] });
  assert.equal(game.at(12).observe(0).turn, 12);
  assert.throws(() => game.at(11), { code: "bad_turn" });
});

test("at gives a separate game, with the views and the history of that turn", () => {
  const game = new Game({ players: 3, seed: 7 });
  const known = Array.from(turns(game, RANDOM), (view) => [view, game.history(view.viewer)]);
  const save = game.save();
  for (const [view, history] of known) {
    const then = game.at(view.turn);
    assert.deepEqual([then.observe(view.viewer), then.history(view.viewer)], [view, history]);
    then.apply(view.viewer, view.legal_actions.at(-1));
  }
  assert.equal(game.save(), save);
});

test("the same moves give a game from at the same reshuffles, even if the original was loaded", () => {
  const dealt = finish(new Game({ players: 5, rules: { spaces: 32 }, seed: 7 }), RANDOM);
  const played = JSON.parse(dealt.save()).turns;
  assert.ok(played.filter((turn) => turn.reshuffle).length > 1);
  const loaded = Game.load(dealt.save());
  const strayed = loaded.at(0);
  strayed.apply(
    0,
    strayed.observe(0).legal_actions.find((action) => !isDeepStrictEqual(action, played[0].action)),
  );
  strayed.undo();
  for (const copy of [dealt.at(3), loaded.at(3), loaded.at(5).at(3), strayed]) {
    for (const { player, action } of played.slice(copy.observe(null).turn)) copy.apply(player, action);
    assert.equal(copy.save(), dealt.save());
  }
});

test("a game works behind a proxy that wraps all that it holds", () => {
  const wrap = (value) =>
    Object(value) === value ? new Proxy(value, { get: (...parts) => wrap(Reflect.get(...parts)) }) : value;
  const game = new Game({ players: 2, seed: 7 });
  const proxy = wrap(game);
  proxy.apply(0, wrap(proxy.observe(0)).legal_actions[0]);
  assert.deepEqual([proxy.at(1).save(), game.observe(0).turn], [game.save(), 1]);
});
