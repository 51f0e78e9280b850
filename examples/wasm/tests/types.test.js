// index.d.ts against what the engine really writes. The values become literals in a TypeScript file,
// where a field that either side lacks is an error.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import init, * as api from "turtle-race";
import ts from "typescript";
import { finish, turns } from "./games.js";

await init();
const { Game, analyse, suspicions } = api;
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** The compiler's complaints about this source. */
function complaints(source) {
  const file = fileURLToPath(new URL("written.ts", import.meta.url)).replaceAll("\\", "/");
  const options = {
    strict: true,
    noEmit: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) =>
    name === file ? `import type * as T from "turtle-race";\n${source}` : ts.sys.readFile(name);
  const found = ts.getPreEmitDiagnostics(ts.createProgram([file], options, host));
  return found.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

const fits = (type, value) => `(${JSON.stringify(value)}) satisfies ${type};`;
/** The union has these members, and no others. */
const isExactly = (type, names) => fits(`Record<${type}, 0>`, Object.fromEntries(names.map((name) => [name, 0])));

test("the types describe every value, and every member of their unions occurs", () => {
  const lines = [];
  const [kinds, cards, turtles] = [[], [], []];
  // The first game is long enough for a reshuffle, and the second begins with a discard.
  const other = { spaces: 4, stack_winner: "bottom", open_identities: true, deck: { back: 3 } };
  for (const [players, rules, seed] of [
    [5, { spaces: 14 }, 7],
    [2, other, 254],
  ]) {
    const game = new Game({ players, rules, seed });
    lines.push(
      fits("T.PartialRules", rules),
      fits("T.Rating[]", analyse(game.observe(0), [], { playouts: 10, seed: 1 })),
    );
    lines.push(fits("ReturnType<typeof T.suspicions>", suspicions(game.observe(null), [], { seed: 1 })));
    for (const view of turns(game, Array(5).fill({ bot: "random", seed: 1 }))) lines.push(fits("T.Observation", view));

    const record = JSON.parse(game.save());
    lines.push(
      fits("T.GameRecord", record),
      fits("T.Observation", game.observe(null)),
      fits("T.GameEvent[]", game.history(0)),
    );
    kinds.push(...game.history(0).flatMap(Object.keys));
    cards.push(...record.start.draw_pile, ...record.start.seats.flatMap((seat) => seat.hand));
    turtles.push(...record.start.board.flat());
  }
  // The library's own tests hold this list in its manual to the real codes.
  const codes = JSON.parse(/```json ActionErrors([^`]*)```/.exec(read("../../../docs/formats.md"))[1]);
  const filesIn = (folder) => readdirSync(new URL(folder, import.meta.url)).map((name) => folder + name);
  const sources = ["../index.js", ...filesIn("../lib/"), ...filesIn("../src/")];
  const ownCodes = sources.flatMap((path) => read(path).match(/(?<=")(bad_\w+|not_ready)(?=")/g) ?? []);
  const methods = Object.getOwnPropertyNames(Game.prototype).filter(
    (name) => !["constructor", "toBSON"].includes(name),
  );
  lines.push(
    isExactly("keyof T.EventKinds", kinds),
    isExactly("T.Card", cards),
    isExactly("T.Turtle", turtles),
    isExactly("T.ActionErrorCode", codes),
    isExactly("T.ErrorCode", [...codes, ...ownCodes]),
    fits("typeof T.TURTLES", api.TURTLES),
    fits("typeof T.CARDS", api.CARDS),
    isExactly("keyof T.Game & string", [...methods, "toJSON"]),
    isExactly("keyof typeof T", Object.keys(api)),
  );
  assert.deepEqual(complaints(lines.join("\n")), []);
});

test("the types describe an outcome that was stored without its number of turns", () => {
  const view = finish(new Game({ players: 2, seed: 1 }), Array(2).fill({ bot: "random", seed: 1 })).observe(0);
  const stored = [undefined, null].map((turns) => ({ ...view, outcome: { ...view.outcome, turns } }));
  for (const old of stored) assert.deepEqual(api.advance(old, []), view);
  assert.deepEqual(complaints(fits("T.Observation[]", stored)), []);
});

test("the check notices a field too many, a field too few and a wrong name", () => {
  const view = new Game({ players: 2 }).observe(0);
  const wrong = [
    { ...view, rules: { ...view.rules, more: 1 } },
    { ...view, turn: undefined },
    { ...view, hand: ["last-"] },
  ];
  assert.equal(complaints(wrong.map((view) => fits("T.Observation", view)).join("\n")).length, 3);
});
