// The screen shows whatever its host reports, and says what went wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, sees, texts } from "./chromium.js";
import { phone, report, show, STAGE, stage } from "./stage.js";

const TWO = {
  seats: ["Ala", "Olek"],
  hands: [
    ["red+", "blue+"],
    ["green+", "yellow+"],
  ],
};
const OTHER = { seats: ["Ala", "greedy", "random"], hands: [["purple+"], ["blue++"], ["red++"]], rules: { spaces: 5 } };

const shown = async (page) => [
  await page.getAttribute("#track svg", "aria-label"),
  await texts(page, "#track text, #seats li, .card, #confirm, #log li"),
];

test("a shorter or a different history is shown just as a new page would show it", async (t) => {
  const page = await stage(t, report(TWO, "red+", "green+"));
  const fresh = await phone(t);
  const reports = [
    report(TWO, "blue+", "yellow+"),
    report(TWO),
    report(OTHER),
    report(TWO, "red+"),
    report(OTHER, "purple+", "blue++", "red++"),
  ];
  for (const next of reports) {
    await page.locator(".card").first().click({ force: true });
    await show(page, next);
    await fresh.goto(STAGE);
    await show(fresh, next);
    assert.deepEqual(await shown(page), await shown(fresh));
  }
});

test("a report that comes while moves are being shown cuts them short", async (t) => {
  const page = await stage(t, report(TWO), { reducedMotion: "no-preference" });
  const reports = [report(TWO, "red+", "green+"), report(OTHER)];
  await page.evaluate((reports) => Promise.all(reports.map((next) => window.stage.screen.show(next))), reports);
  assert.deepEqual(await shown(page), await shown(await stage(t, report(OTHER))));
});

test("a stand-in's move is logged as the bot's, and a move that it replaced is not said to be made", async (t) => {
  const page = await stage(t, report(TWO));
  await page.click(".card.red");
  await confirm(page);
  await sees(page, "#status", "Your move is sent.");
  await show(page, { ...report(TWO, "blue+", "green+"), stand_in_turns: [0] });
  assert.equal(await page.textContent("#notice"), "Your move was not made. A bot had already moved for you.");
  assert.deepEqual(await texts(page, "#log .who"), ["Olek", "Stand-in (Ala)"]);
  assert.match((await texts(page, "#log li"))[1], /\) plays “blue \+”/);
});

test("the news of a replaced move outlasts a bot's quick reply, but not the round", async (t) => {
  const page = await stage(t, report(TWO));
  await page.click(".card.red");
  await confirm(page);
  await sees(page, "#status", "Your move is sent.");
  const after = (...moves) => show(page, { ...report(TWO, ...moves), stand_in_turns: [0] });
  await after("blue+");
  await after("blue+", "green+");
  assert.match(await page.textContent("#notice"), /already moved/);
  await after("blue+", "green+", "red+");
  assert.equal(await page.textContent("#notice"), "");
});

test("the tab's title says when it is the player's turn", async (t) => {
  const page = await stage(t, report(TWO));
  assert.equal(await page.title(), "Your turn! · Turtle race");
  await page.click("#language");
  assert.equal(await page.title(), "Twoja kolej! · Pędzące żółwie");
  await show(page, report(TWO, "red+"));
  assert.equal(await page.title(), "Pędzące żółwie");
});

test("a refusal with no translation leaves no English in a Polish sentence", async (t) => {
  const page = await stage(t, report(TWO));
  await page.evaluate(() => (window.stage.act = () => Promise.reject({ code: "rain", message: "it is raining" })));
  await page.click(".card.red");
  await confirm(page);
  await sees(page, "#notice", "Your move was not made. Sorry: it is raining.");
  await page.click("#language");
  assert.equal(await page.textContent("#notice"), "Ruch nie został wykonany. Nie udało się tego zrobić.");
});

test("a page that fails to start says so", async (t) => {
  const page = await phone(t);
  await page.addInitScript(() => {
    window.beforeStart = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
  });
  await page.goto(STAGE);
  await sees(page, "#why-stopped", "The page has run into an error (SecurityError).");
  assert.ok(await page.isVisible("#reload"));
});

test("a language stored by 0.1.0 or 0.2.0 holds, and a new choice leaves its bare key alone", async (t) => {
  const page = await phone(t);
  await page.goto(STAGE);
  await page.evaluate(() => localStorage.setItem("language", "pl"));
  await page.reload();
  await sees(page, "h1", "Pędzące żółwie");
  await page.click("#language");
  await page.reload();
  await sees(page, "h1", "Turtle race");
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { language: "pl", "turtle-race:language": "en" });
});

test("the form has the last settings, as far as it offers them", async (t) => {
  const page = await phone(t);
  const values = () => page.$eval("#setup", (form) => [...new FormData(form).values()]);
  await page.goto(`${STAGE}#setup`);
  await page.locator("[name=seat]").nth(2).selectOption("random");
  await page.selectOption("[name=stack_winner]", "bottom");
  await page.fill("[name=spaces]", "7");
  await page.check("[name=open_identities]");
  await page.reload();
  assert.deepEqual(await values(), ["me", "search", "random", "bottom", "7", "on"]);

  // As 0.3.0 stores them, but with a seat and a length that this form does not offer.
  const stored = "seat=me&seat=greedy&seat=human&stack_winner=bottom&spaces=99";
  await page.evaluate((stored) => localStorage.setItem("turtle-race:setup", stored), stored);
  await page.reload();
  assert.deepEqual(await values(), ["me", "greedy", "none", "bottom", "10"]);
});
