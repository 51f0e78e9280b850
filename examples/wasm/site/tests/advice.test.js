// The hint, "who is who?" and the review.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertInSight,
  confirm,
  logHas,
  PHONE,
  PLAYABLE,
  sees,
  SIDEWAYS,
  takeTurn,
  texts,
} from "../../../tests/chromium.js";
import init, { Game } from "turtle-race";
import { finish } from "../../tests/games.js";
import { board, BRINK, holdBots, open, saved } from "./visit.js";

await init();

/** The save of that table after the player's first move. */
function savedAfter(table, move) {
  const { bots, record } = JSON.parse(saved(table));
  const game = Game.load(record);
  game.apply(0, move);
  return JSON.stringify({ bots, record: game.save() });
}

/** The save of a finished race in which the player made just over 80 moves. */
function longRace() {
  for (let seed = 0; ; seed++) {
    const game = new Game({ players: 2, rules: { spaces: 32 }, seed });
    const { turn } = finish(game, Array(2).fill({ bot: "random", seed })).observe(null);
    if (turn > 160 && turn < 180) return JSON.stringify({ bots: ["random"], record: game.save() });
  }
}

test("a hint finds the winning move, leaves it to be confirmed, and is no mistake", async (t) => {
  const page = await open(t, saved(BRINK));
  await page.click("#hint");
  await sees(page, "#hinted", "Hint: red +. Chance of winning: 100% among equally good players.");
  assert.deepEqual(await texts(page, "#confirm, #log li"), ["Move red: 8 → finish"]);
  await confirm(page);
  await sees(page, "#outcome h2", "You win!");
  await page.click("#open-review");
  await sees(page, "#tally", "no mistakes");
});

test("a hint replaces a card that was chosen before it was asked for, and not one chosen since", async (t) => {
  const page = await open(t, saved(BRINK));
  await page.waitForSelector(PLAYABLE);
  await holdBots(page);
  await page.click("#hint");
  await page.click(".card.blue");
  await page.evaluate(() => window.release());
  await sees(page, "#hinted", "Hint: red +");
  assert.deepEqual(await texts(page, "#confirm"), ["Move blue: start → 1"]);
  await page.click("#hint");
  await sees(page, "#confirm", "Move red");
});

for (const [when, moveOn] of [
  ["the form for a new race is open", async () => {}],
  [
    "the next race has begun",
    async (page) => {
      await page.getByText("Start the race").click();
      await page.click("#replace-race");
    },
  ],
]) {
  test(`a late answer to who is who is dropped when ${when}`, async (t) => {
    const page = await open(t, saved(BRINK));
    await page.waitForSelector(PLAYABLE);
    await holdBots(page);
    await page.click("#ask-who");
    await page.click("#new-race");
    await moveOn(page);
    await page.evaluate(() => window.release());
    await page.waitForSelector("#ask-who:not([aria-busy])", { state: "attached" });
    assert.equal(await page.locator("#who[open]").count(), 0);
  });
}

for (const [meanwhile, isShown] of [
  ["a bot moves", true],
  ["the player takes a move back", false],
]) {
  test(`the answer to who is who is ${isShown ? "shown" : "dropped"} when ${meanwhile} before it comes`, async (t) => {
    const page = await open(t, saved({ seats: ["Ala", "greedy"] }));
    await page.waitForSelector(PLAYABLE);
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message, ports) {
        const send = () => postMessage.call(this, message, ports);
        if (message[0] === "suspicions") window.release = send;
        else send();
      };
    });
    await page.click("#ask-who");
    await takeTurn(page);
    await logHas(page, 2);
    if (!isShown) await page.click("#undo");
    await page.evaluate(() => window.release());
    await page.waitForSelector("#ask-who:not([aria-busy])");
    assert.equal(await page.isVisible("#who"), isShown);
  });
}

test("while the player's move is shown, no hint is given for the turn that it was made in", async (t) => {
  const page = await open(t, saved({ seats: ["Ala", "greedy"] }), { reducedMotion: "no-preference" });
  await page.waitForSelector(PLAYABLE);
  // This stops the page's timers too, so the move is shown for ever.
  await holdBots(page);
  await page.click("#hint");
  await page.click(".card.blue");
  await confirm(page);
  await logHas(page, 1);
  await page.evaluate(() => window.release());
  const hasEnded = () => page.waitForSelector("#hint:not([aria-busy])");
  await hasEnded();
  assert.equal(await page.getAttribute("#hint", "aria-disabled"), "true");
  await page.click("#hint", { force: true });
  await hasEnded();
  assert.deepEqual(await texts(page, "#hinted"), [""]);

  await page.click("#ask-who");
  await page.waitForSelector("#who[open]");
});

test("a phone shows the board, the hand, a wild card's hint and the tools at once, either way up", async (t) => {
  const table = {
    seats: ["Ala", "greedy", "greedy", "greedy", "greedy"],
    stacks: { 8: ["red"] },
    hands: [["any+", "blue+", "blue+", "green+", "green+"]],
  };
  const page = await open(t, saved(table), { ...PHONE, locale: "pl-PL" });
  await page.tap("#hint");
  await sees(page, "#hinted", "(czerwony)");
  for (const { viewport } of [PHONE, SIDEWAYS]) {
    await page.setViewportSize(viewport);
    await assertInSight(page, "#track", "#seats", "#hand", "#turtles", "#confirm", "#tools", "#hinted");
  }
});

test("who is who suspects the turtle that a bot has been helping", async (t) => {
  const hands = [Array(5).fill("blue+"), ["yellow++", "yellow+", "yellow+", "yellow+", "yellow+"]];
  const page = await open(t, saved({ seats: ["Ala", "greedy"], hands }));
  async function chances() {
    await page.waitForSelector(PLAYABLE);
    await page.click("#ask-who");
    await page.waitForSelector("#who[open]");
    const cells = await texts(page, "#chances tbody td");
    await page.keyboard.press("Escape");
    return cells.map((cell) => parseInt(cell));
  }
  for (const chance of await chances()) assert.ok(Math.abs(chance - 25) <= 5, `${chance}% before any move`);
  assert.deepEqual(await texts(page, "#chances thead th"), ["yellow", "green", "blue", "purple"]);
  for (let turn = 0; turn < 3; turn++) await takeTurn(page);
  const [yellow, ...others] = await chances();
  assert.ok(yellow > Math.max(...others), `${yellow}% against ${others}`);
});

test("who is who shows no chances for a bot that plays at random", async (t) => {
  const page = await open(t, saved({ seats: ["Ala", "random", "greedy"] }));
  await page.click("#ask-who");
  await page.waitForSelector("#who[open]");
  const [random, ...greedy] = await texts(page, "#chances tbody td");
  assert.equal(random, "It plays at random, so its moves tell nothing.");
  assert.match(greedy.join(), /^(\d+%,){3}\d+%$/);
});

test("the review shows a mistake on the board, beside the move that would have won", async (t) => {
  const page = await open(t, saved(BRINK));
  await page.getByRole("button", { name: /red\s−/ }).click();
  await confirm(page);
  await sees(page, "#outcome h2", "Greedy bot 2 wins!");
  const finish = await board(page);
  await page.click("#open-review");
  await sees(page, "#verdict", /^Your worst move, in turn 1: a mistake. It cost \d+ percentage points.$/);
  const held = await page.$$eval("#held > *", (cards) => cards.map((card) => card.ariaLabel.replace(/\s/, "")));
  assert.deepEqual(held, ["red+", "red−", "green+", "blue+", "purple+"]);
  assert.deepEqual(await texts(page, "#tally, #best"), ["Best: 100%red +", "1 mistake"]);
  assert.equal(await page.locator("#chart .mistake").count(), 1);
  assert.match(await board(page), /8: yellow, red$/);
  assert.equal(await page.getAttribute(".stone.target", "data-space"), "7");
  await page.click("#best");
  assert.equal(await page.getAttribute(".stone.target", "data-space"), "9");
  await page.click("#close-review");
  assert.deepEqual([await board(page), await page.locator(".ghost .racer").count()], [finish, 0]);
});

test("either of two moves that win on the spot is the best", async (t) => {
  const table = { ...BRINK, hands: [["red+", "red++", "blue+", "green+", "purple+"]] };
  for (const card of ["red+", "red++"]) {
    const page = await open(t, savedAfter(table, card));
    await page.click("#open-review");
    await sees(page, "#verdict", "Turn 1: the best move.");
    assert.equal(await page.isVisible("#best"), false);
  }
});

test("a review of over 80 moves opens at the worst, and stays readable on a phone", async (t) => {
  const page = await open(t, longRace(), { ...PHONE, locale: "pl-PL" });
  await page.click("#open-review");
  await page.waitForSelector("#review", { timeout: 600_000 });
  const labels = await page.$$eval("#chart :is(.unit, .turn)", (all) =>
    all.map((text) => text.getBoundingClientRect().toJSON()),
  );
  assert.ok(labels.length > 3 && labels.every((box, n) => n === 0 || box.left > labels[n - 1].right));
  for (const { viewport } of [PHONE, SIDEWAYS]) {
    await page.setViewportSize(viewport);
    await assertInSight(page, "#track", "#verdict", "#held", "#played", "#close-review", "#chart", "#legend");
  }

  // It has opened at the move that cost most.
  const opening = await page.textContent("#verdict");
  await page.click("#chart svg", { position: { x: 5, y: 30 } });
  const verdicts = await page.evaluate(() => {
    const read = () => document.getElementById("verdict").textContent;
    const later = document.getElementById("later");
    const verdicts = [read()];
    while (later.ariaDisabled === "false") {
      later.click();
      verdicts.push(read());
    }
    return verdicts;
  });
  const cost = (verdict) => Number(/Kosztował (\d+)/.exec(verdict)?.[1] ?? 0);
  assert.ok(verdicts.length > 80);
  assert.match(opening, /^Twój najgorszy ruch/);
  assert.equal(cost(opening), Math.max(...verdicts.map(cost)));
});

test("the site's own controls are 44 px, and nothing spills sideways even with enlarged text", async (t) => {
  const table = { ...BRINK, seats: ["Ala", "greedy", "random", "search", "greedy"] };
  const page = await open(t, saved(table), { ...PHONE, locale: "pl-PL" });
  /** What is too small to press, or wider than its box, in that part of the page. */
  const faultsIn = (selector) =>
    page.locator(selector).evaluate((part) => {
      const faults = [];
      for (const size of ["200%", "100%"]) {
        document.documentElement.style.fontSize = size;
        for (const button of part.querySelectorAll("button:not([hidden])")) {
          const { width, height } = button.getBoundingClientRect();
          if (Math.min(width, height) < 44) faults.push(`${button.textContent} is small at ${size}`);
        }
        for (const box of [document.documentElement, part, ...part.querySelectorAll("button, th, td")]) {
          if (box.scrollWidth > box.clientWidth + 1)
            faults.push(`${box.tagName} ${box.textContent.slice(0, 20)} spills at ${size}`);
        }
      }
      return faults;
    });

  await page.click("#ask-who");
  await page.waitForSelector("#who[open]");
  const faults = [...(await faultsIn("#who")), ...(await faultsIn("#tools"))];
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /czerwony\s\+/ }).click();
  await confirm(page);
  await page.click("#open-review");
  await page.waitForSelector("#review");
  assert.deepEqual([...faults, ...(await faultsIn("#review"))], []);
});
