// What each function does with good input.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Game, advance, analyse, boardAfter, choose, suspicions } from "turtle-race";
import { turns } from "./games.js";

await init();
const RANDOM = Array(5).fill({ bot: "random", seed: 1 });

test("a view, advanced by its viewer's events, is their next view", () => {
  const game = new Game({ players: 3, rules: { spaces: 16 }, seed: 7 });
  let views = [0, 1, 2, null].map((viewer) => game.observe(viewer));
  const catchUp = () => {
    views = views.map((view) => advance(view, game.history(view.viewer, view.turn)));
    views.forEach((view) => assert.deepEqual(view, game.observe(view.viewer)));
  };
  for (const _ of turns(game, RANDOM)) catchUp();
  catchUp();
  assert.equal(views[3].outcome.identities.length, 3);
});

test("nobody is shown another seat's cards or turtle", () => {
  const game = new Game({ players: 2, seed: 7 });
  const drawn = (events) => events.find((event) => event.card_drawn).card_drawn.card;
  const own = drawn(game.apply(0, game.observe(0).legal_actions[0]));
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
  [...turns(game, RANDOM)];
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
  assert.equal(chances[0][["red", "yellow", "green", "blue", "purple"].indexOf(view.identities[0])], 1);
  for (const seat of chances) assert.ok(Math.abs(seat.reduce((sum, chance) => sum + chance) - 1) < 1e-6);
});

test("a record of version 1 opens whole, with a byte-order mark or without", () => {
  const text = readFileSync(new URL("../../../tests/data/golden/record-v1.json", import.meta.url), "utf8");
  for (const mark of ["", "\uFEFF"]) assert.deepEqual(JSON.parse(Game.load(mark + text).save()), JSON.parse(text));
});

// Never regenerate this file: what a seed deals is a promise.
test("seed 7 deals what it did in 0.2.0", () => {
  const saved = JSON.parse(readFileSync(new URL("seed-7.json", import.meta.url), "utf8"));
  assert.deepEqual(JSON.parse(new Game({ players: 3, seed: 7 }).save()), saved);
});
