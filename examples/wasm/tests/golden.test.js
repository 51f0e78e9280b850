// What earlier releases stored or promised. Never regenerate these files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { CARDS, Game, TURTLES } from "turtle-race";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("TURTLES and CARDS are those of 0.3.0, and need no init", () => {
  assert.deepEqual({ TURTLES, CARDS }, JSON.parse(read("pieces.json")));
});

test("a record and a saved game of version 1 open whole, with a byte-order mark or without", async () => {
  await init();
  const record = read("../../../tests/data/golden/record-v1.json");
  const save = read("../../../tests/data/golden/save-v1.json");
  for (const mark of ["", "\uFEFF"]) {
    assert.deepEqual(JSON.parse(Game.load(mark + record).save()), JSON.parse(record));
    assert.deepEqual(JSON.parse(Game.load(mark + save).save()).start, JSON.parse(save));
  }
});

test("seed 7 deals what it did in 0.2.0", async () => {
  await init();
  assert.deepEqual(JSON.parse(new Game({ players: 3, seed: 7 }).save()), JSON.parse(read("seed-7.json")));
});

test("at deals what it did in 0.3.0, after the same moves and after others", async () => {
  await init();
  const { turn, original, branch } = JSON.parse(read("at-seed-7.json"));
  function follow(game, record) {
    for (const { player, action } of record.turns.slice(game.observe(null).turn)) game.apply(player, action);
    assert.deepEqual(JSON.parse(game.save()), record);
    return game;
  }
  const game = follow(new Game({ players: 5, rules: original.start.rules, seed: 7 }), original);
  follow(game.at(turn), original);
  follow(game.at(turn), branch);
  follow(Game.load(game.save()).at(turn), original);
});
