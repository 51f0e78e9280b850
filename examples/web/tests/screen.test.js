// The screen at a real table, in Chromium. It is tested alone in examples/tests.
// Build the server first: `cargo build -p turtle-race-web`.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertInSight,
  confirm,
  launch,
  logHas,
  PHONE,
  PLAYABLE,
  READY,
  refuseStorage,
  sees,
  SIDEWAYS,
  takeTurn,
  texts,
  visitor,
} from "../../tests/chromium.js";
import { serve } from "./tables.js";

const FIVE = ["Ala", "greedy", "random", "greedy", "random"];
const browser = await launch();
after(() => browser.close());

/** Seat 0's page at that table. */
async function player(t, table, options) {
  const server = await serve(t, table);
  return { server, page: await server.sit(await visitor(t, browser, options), 0) };
}

const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.classList[0]);
const isReady = (page) => page.waitForSelector(READY);

for (const spaces of [10, 32]) {
  test(`a phone shows ${spaces} spaces, five seats, a wild card's choice and a message at once, either way up`, async (t) => {
    const { page } = await player(t, { seats: FIVE, rules: { spaces } }, { ...PHONE, locale: "pl-PL" });
    await page.route("**/actions", (route) => route.abort());
    await page.tap(".card.any");
    await page.locator("#turtles button").last().tap();
    await confirm(page);
    await sees(page, "#notice", "Brak odpowiedzi");
    for (const { viewport } of [PHONE, SIDEWAYS]) {
      await page.setViewportSize(viewport);
      await assertInSight(page, "#track", "#rules", "#seats", "#status", "#hand", "#turtles", "#confirm", "#notice");
      const least = spaces === 10 ? 34 : 20;
      await page.waitForFunction(
        (least) => document.querySelector("#track .racer").getBoundingClientRect().width >= least,
        least,
      );
    }
    assert.ok(await page.$eval(".card", (card) => parseFloat(getComputedStyle(card).fontSize) >= 13));
  });
}

test("a held key plays nothing, and a double click plays once", async (t) => {
  const { server, page } = await player(t, { seats: ["Ala", "Olek"] }, PHONE);
  await page.focus(".card.red");
  await page.keyboard.down("Enter");
  await isReady(page);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal(await focused(page), "confirm");
  assert.equal(await page.locator(".ghost .racer").count(), 1, "the landing is shown");
  assert.equal((await server.report()).view.turn, 0);

  await page.dblclick("#confirm");
  await logHas(page, 1);
  assert.deepEqual([(await server.report()).view.turn, await page.textContent("#notice")], [1, ""]);
});

test("a race can be played by keyboard alone, and the focus stays in the hand", async (t) => {
  const hands = [
    ["red+", "red+", "red+", "red+", "red+"],
    ["blue+", "blue+", "blue+", "blue+", "blue+"],
  ];
  const { page } = await player(
    t,
    { seats: ["Ala", "greedy"], hands, stacks: { 7: ["red"] } },
    { reducedMotion: "no-preference" },
  );
  await page.evaluate(() =>
    addEventListener("transitionrun", ({ target }) => (window.moved ||= target.matches(".racer"))),
  );
  while ((await focused(page)) !== "card") await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  assert.deepEqual([await focused(page), await page.locator(".ghost .racer").count()], ["card", 0]);
  for (const next of [`${PLAYABLE}:focus`, "#result:focus"]) {
    await page.keyboard.press("Enter");
    await isReady(page);
    await page.keyboard.press("Enter");
    await page.waitForSelector(next);
  }
  assert.ok(await page.evaluate(() => window.moved));
});

test("the page is dark where the device is", async (t) => {
  const { page } = await player(t, { seats: FIVE });
  const greens = () =>
    page.$eval(":root", (root) =>
      ["backgroundColor", "color"].map((key) => +getComputedStyle(root)[key].split(",")[1]),
    );
  const [ground, ink] = await greens();
  await page.emulateMedia({ colorScheme: "dark" });
  const [darkGround, darkInk] = await greens();
  assert.deepEqual([ground > 200, ink < 80, darkGround < 80, darkInk > 200], [true, true, true, true]);
});

test("the rules in force stand by the board, and a grey card says why it is grey", async (t) => {
  const { page } = await player(t, { seats: FIVE, rules: { stack_winner: "bottom", open_identities: true } });
  assert.equal(await page.textContent("#rules"), "Open turtles · bottom of a stack wins");
  assert.match(
    await page.textContent("#help"),
    /moves the turtle of that colour.*card is grey while.*lower turtle is ahead/,
  );
  await page.click(".card.grey", { force: true });
  await sees(page, "#notice", "none goes back from the start");
  assert.equal(await page.textContent("#confirm"), "Choose a card");
});

test("a player who can play no card discards one", async (t) => {
  const { page } = await player(t, { seats: ["Ala", "Olek"], hands: [["red-", "red-", "blue-", "any-", "any-"]] });
  await sees(page, "#status", "discard one");
  await takeTurn(page);
  assert.deepEqual(await texts(page, "#log li"), ["You discard “any −”."]);
});

test("each seat shows its last card, and the newest move is in sight as a sentence", async (t) => {
  const { page } = await player(t, { seats: FIVE, stacks: { 1: ["blue", "red", "green"] } }, PHONE);
  assert.equal(await page.textContent("#rules"), "Secret turtles · top of a stack wins");
  await page.tap(".card.blue");
  await confirm(page);
  await logHas(page, 5);
  await assertInSight(page, "#seats", "#log li:first-child .who");
  const lines = (await texts(page, "#log li")).reverse();
  assert.equal(lines[0], "You play “blue ++”: blue goes from 1 to 3, carrying red and green.");
  assert.match(lines[4], /^Random bot 5 plays “.+”: \w+ goes from .+\.$/);
  const marks = await page.$$eval("#seats .last-card", (cards) =>
    cards.map(({ title }) => title.match(/: (\w+\s[^,]+)/)[1]),
  );
  assert.deepEqual(
    marks.map((mark) => mark.replace("\u00a0", " ")),
    lines.map((line) => line.match(/“(.+)”/)[1]),
  );
  await page.tap("#language");
  assert.equal(
    (await texts(page, "#log li"))[4],
    "Ty zagrywasz „niebieski ++”: niebieski idzie z pola 1 na 3 i niesie czerwonego i zielonego.",
  );
});

for (const [rule, table, headline, reason, places] of [
  [
    "a stack at the finish",
    { stacks: { 8: ["blue", "red"], 2: ["yellow"] } },
    "You win!",
    "The red turtle came first. In their stack red is above blue, and the higher turtle is ahead.",
    [1, 2, 3, 4, 4],
  ],
  [
    "a stack on the track",
    { stacks: { 8: ["blue"], 2: ["yellow", "red"], 1: ["green"] }, rules: { stack_winner: "bottom" } },
    "Olek wins!",
    "The blue turtle came first. Nobody owns it, and of the players’ turtles yellow did best. " +
      "In their stack yellow is below red, and the lower turtle is ahead.",
    [1, 2, 3, 4, 5],
  ],
  [
    "a tie on the start",
    { stacks: { 8: ["blue"] } },
    "Everybody wins!",
    "The blue turtle came first. Nobody owns it, and every player’s turtle is still on the start.",
    [1, 2, 2, 2, 2],
  ],
]) {
  test(`the result explains ${rule}`, async (t) => {
    const { page } = await player(t, { seats: ["Ala", "Olek"], ...table }, PHONE);
    await page.tap(".card.blue");
    await confirm(page);
    await page.waitForSelector("#result:focus");
    assert.deepEqual(await texts(page, "#outcome :is(h2, p)"), [headline, reason]);
    assert.deepEqual(await page.$$eval("#outcome li", (lines) => lines.map(({ value }) => value)), places);
    await sees(page, "#outcome li", "red: you");
    await assertInSight(page, "#track", "#rematch");
  });
}

test("changing the language keeps what was typed and chosen, and is remembered", async (t) => {
  const [server, page] = [await serve(t), await visitor(t, browser, PHONE)];
  await page.goto(server.url);
  await page.fill("#host-name", "Ala");
  await page.locator("[name=seat]").nth(2).selectOption("random");
  await page.fill("[name=spaces]", "7");
  await page.check("[name=open_identities]");
  await page.click("#language");
  await page.getByText("Przygotuj stół").click();
  await sees(page, "#rules", "Jawne żółwie");
  assert.deepEqual(await texts(page, "#seats .name"), ["Ala", "Sprytny bot 2", "Losowy bot 3"]);
  assert.equal(await page.locator("#track .stone").count(), 7);
  await assertInSight(page, "#track", "#hand");
  assert.deepEqual(await page.$$eval("[data-say]:empty", (labels) => labels.map(({ outerHTML }) => outerHTML)), []);
});

test("with storage refused the page works, and the tab keeps its seat and language through a reload", async (t) => {
  const [server, page] = [await serve(t), await visitor(t, browser)];
  await refuseStorage(page);
  await page.goto(server.url);
  await page.fill("#host-name", "Ala");
  await page.getByText("Set up the table").click();
  await sees(page, "#tab-only", "Only this tab remembers your seat");
  await page.click("#language");
  await page.reload();
  await sees(page, "#status", "Twój żółw");
  assert.ok(await takeTurn(page));
});

test("a name stays text, in its own box, and cannot pass for a bot", async (t) => {
  const markup = `<img src=x onerror="document.title='broken'"><b>&amp;`;
  const seats = ["\u2069\u202eAla", `Z${"\u0301".repeat(40)}`, "Greedy bot 5", markup, "greedy"];
  const server = await serve(t, { seats });
  const [first, page] = [
    await server.sit(await visitor(t, browser), 0),
    await server.sit(await visitor(t, browser, PHONE), 1),
  ];
  await takeTurn(first);
  await logHas(page, 1);
  const names = await texts(page, "#seats .name");
  assert.deepEqual(names.with(1, ""), ["Ala", "", "Person “Greedy bot 5”", markup, "Greedy bot 5"]);
  assert.match((await texts(page, "#log li"))[0], /^Ala plays/);
  const boxes = await page.$$eval(".name", (names) =>
    names.map((name) => `${name.localName} ${getComputedStyle(name).overflow}`),
  );
  assert.deepEqual([...new Set(boxes)], ["bdi hidden"]);
  for (const list of ["#seats li", "#people li"]) {
    assert.deepEqual(
      await page.$$eval(list, (seats) => seats.map((seat) => +!!seat.querySelector(".robot"))),
      [0, 0, 0, 0, 1],
    );
  }
  assert.equal(await page.locator("img:not(.qr)").count(), 0);
  await assertInSight(page, "#seats", "#confirm");
});

test("a name that cannot be seen is refused beside the form", async (t) => {
  const [server, page] = [await serve(t, { seats: ["Ala", null] }), await visitor(t, browser, PHONE)];
  await page.goto(server.link);
  await page.fill("#join input", "\u200b");
  await page.keyboard.press("Enter");
  await sees(page, "#join .problem", "some must be visible");
  await assertInSight(page, "#join");
});

for (const locale of ["en-GB", "pl-PL"]) {
  test(`the button for an overdue player with a long name moves neither the board nor the page (${locale})`, async (t) => {
    const server = await serve(t, { seats: ["Ala", "W".repeat(64)] }, "--absent-after", "1");
    const page = await server.sit(await visitor(t, browser, { ...PHONE, locale }), 0);
    const measure = () =>
      page.evaluate(() => [document.getElementById("board").offsetHeight, document.documentElement.scrollWidth]);
    const [board] = await measure();
    await takeTurn(page);
    await page.waitForSelector("#prompt button");
    assert.deepEqual(await measure(), [board, PHONE.viewport.width]);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    assert.equal((await measure())[1], PHONE.viewport.width);
  });
}
