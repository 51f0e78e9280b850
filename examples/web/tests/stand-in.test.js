// Bots that play for people, and when they stop, in real Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertInSight,
  choose,
  confirm,
  launch,
  logHas,
  PHONE,
  sees,
  takeTurn,
  texts,
  visitor,
} from "../../tests/chromium.js";
import { finished, join, pressAndAccept, serve, token } from "./tables.js";

const browser = await launch();
after(() => browser.close());

test("a bot stands in for a friend who has gone, until they return", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] }, "--absent-after", "1");
  const [ala, olek] = [
    await server.sit(await visitor(t, browser, PHONE), 0),
    await server.sit(await visitor(t, browser), 1),
  ];
  await sees(ala, "#seats li:nth-child(2)", "here");
  await olek.goto("about:blank");
  await takeTurn(ala);
  await sees(ala, "#seats li:nth-child(2)", "away");
  await sees(ala, "#prompt", "Let a bot stand in for Olek");
  await assertInSight(ala, "#prompt");
  await ala.tap("#prompt button");
  await logHas(ala, 2);
  await ala.waitForSelector("#seats li:nth-child(2) .robot");

  await olek.goto(server.link);
  await ala.waitForSelector("#seats li:nth-child(2) .robot", { state: "detached" });
  await takeTurn(ala);
  assert.ok(await takeTurn(olek));
});

test("a bot holds the seat of a friend who never came, and gives it up when they do", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const ala = await server.sit(await visitor(t, browser), 0);
  await takeTurn(ala);
  await sees(ala, "#prompt", /Let a bot take seat\s2/);
  await ala.click("#prompt button");
  await logHas(ala, 2);
  const olek = await visitor(t, browser);
  await olek.goto(server.link);
  await sees(olek, "#why", "A bot took the free seat");
  await ala.getByText("Free the seat").click();
  await join(olek, "Olek");
  await sees(olek, "#status", "Your turtle is yellow");
});

test("a host who has waited for friends is not overdue when the first arrives", async (t) => {
  const server = await serve(t, { seats: ["Ala", null, null] }, "--absent-after", "0");
  const olek = await visitor(t, browser);
  await olek.goto(server.link);
  await join(olek, "Olek");
  await sees(olek, "#status", "Waiting for Ala");
  await olek.waitForSelector(".card");
  assert.deepEqual(await texts(olek, "#prompt button, #people button"), ["Leave", "Let a bot take seat 3"]);
  await olek.click("#people li:last-child button");
  await sees(olek, "#prompt", "Let a bot stand in for Ala");
});

test("at a rematch whose first player is absent, the free seat's button is beside the hand, with the reason", async (t) => {
  const server = await finished(t, ["Ala", "Olek", "Ewa"], "--absent-after", "0");
  await server.giveUp(2);
  await server.post(1, "seats/1", { bot: null });
  const ala = await visitor(t, browser, PHONE);
  await ala.goto(`${server.link}#seat=${token(0)}`);
  await ala.click("#rematch");
  await sees(ala, "#status", "Waiting for Olek");
  await sees(ala, "#prompt", /only when no seat is free\. Let a bot take seat\s3/);
  await assertInSight(ala, "#prompt");
  await ala.click("#prompt button");
  await sees(ala, "#prompt", "Let a bot stand in for Olek");
});

test("a bot can be called for a friend who walks away while another is late", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek", null] }, "--absent-after", "0");
  const ala = await server.sit(await visitor(t, browser), 0);
  await takeTurn(ala);
  await sees(ala, "#prompt", "Let a bot stand in for Olek");
  await ala.click("#prompt button");
  await logHas(ala, 2);
});

test("the keyboard's focus goes to the hand when the stand-in button goes away while a move is shown", async (t) => {
  const hands = [["red+"], ["blue+"]];
  const server = await serve(t, { seats: ["Ala", "Olek"], hands }, "--absent-after", "0");
  const ala = await server.sit(await visitor(t, browser, { reducedMotion: "no-preference" }), 0);
  await takeTurn(ala);
  await ala.focus("#prompt button");
  // The move is shown for ever.
  await ala.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (task, ms) => (ms < 1000 ? 0 : wait(task, ms));
  });
  await server.post(1, "actions", { turn: 1, action: { play: { card: "blue+", turtle: "blue" } } });
  await ala.waitForSelector("#prompt button", { state: "detached" });
  assert.equal(await ala.locator(".card:focus").count(), 1);
});

test("a player who leaves stays away on every device, until they take the seat back", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const first = await server.sit(await visitor(t, browser), 0);
  await pressAndAccept(first, "Leave");
  await logHas(first, 1);
  await first.reload();
  const ala = await server.sit(await visitor(t, browser), 0);
  await sees(ala, "#status", "A bot is playing for you");
  await takeTurn(await server.sit(await visitor(t, browser), 1));
  await logHas(ala, 3);
  await ala.click("#prompt button");
  await sees(ala, "#status", "Waiting for Olek");
  assert.equal((await server.report()).seats[0].stand_in, undefined);
});

test("a player whose network comes back has the seat again, and the log says what the bot played", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] }, "--absent-after", "0");
  const ala = await server.sit(await visitor(t, browser), 0);
  await ala.route("**/api/**", (route) => route.abort());
  await server.restart();
  await sees(ala, "#notice", "The connection is lost");
  await server.post(1, "seats/0", { bot: "greedy" });
  await server.until(({ view }) => view.turn === 1);

  await ala.unrouteAll();
  await server.until(({ seats }) => !seats[0].stand_in);
  await logHas(ala, 1);
  assert.match((await texts(ala, "#log li"))[0], /^Stand-in \(Ala\) plays/);
});

test("a player who is there but slow is told that the bot moved, and keeps it until they ask", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] }, "--absent-after", "0");
  const ala = await server.sit(await visitor(t, browser), 0);
  await ala.route("**/actions", async (route) => {
    await server.post(1, "seats/0", { bot: "greedy" });
    await server.until(({ view }) => view.turn === 1);
    await route.continue();
  });
  await choose(ala);
  await Promise.all([ala.waitForResponse("**/actions"), confirm(ala)]);
  await sees(ala, "#notice", "A bot had already moved");
  await sees(ala, "#prompt", "Take my seat back");
});

test("a rematch does not undo Leave, and joining it does", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"], rules: { spaces: 3 } });
  const ala = await server.sit(await visitor(t, browser), 0);
  const olek = await server.sit(await visitor(t, browser), 1);
  assert.match(await pressAndAccept(ala, "Leave"), /A bot plays for you/);
  await olek.waitForSelector("#people li:first-child small:has-text('a bot stands in')");
  assert.match(await pressAndAccept(olek, "Leave"), /last person playing/);

  await olek.click("#rematch");
  await sees(olek, "#status", "Your turn");
  await sees(olek, "#people li:first-child", "a bot stands in");
  await sees(ala, "#rematch", "A rematch is on");
  assert.equal(await ala.getByText("Give up my seat").count(), 0);
  await ala.click("#rematch");
  await sees(ala, "#status", "Waiting for Olek");
});

test("one who has left is warned before calling a bot for the last person", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] }, "--absent-after", "0");
  const ala = await server.sit(await visitor(t, browser), 0);
  await pressAndAccept(ala, "Leave");
  await logHas(ala, 1);
  assert.match(await pressAndAccept(ala, "Let a bot stand in"), /finish the race at once/);
  await server.until(({ view }) => view.outcome);
});

test("those who wait are told when a bot can be called, and the tab's title calls the player to move", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] }, "--absent-after", "1000");
  const olek = await visitor(t, browser, PHONE);
  await olek.clock.install();
  await server.sit(olek, 1);
  await sees(olek, "#prompt", /A bot can be called in (9\d\d|1000)\ss/);
  await assertInSight(olek, "#prompt");
  await olek.clock.setSystemTime(Date.now() + 500_000);
  await sees(olek, "#prompt", /in 4\d\d\ss/);

  assert.doesNotMatch(await olek.title(), /Your turn/);
  await takeTurn(await server.sit(await visitor(t, browser), 0));
  await olek.waitForFunction(() => document.title.includes("Your turn"));
});
