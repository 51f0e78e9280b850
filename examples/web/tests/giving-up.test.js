// Giving a seat up, as everyone at the table sees it, in real Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertInSight, launch, logHas, PHONE, sees, takeTurn, texts, visitor } from "../../tests/chromium.js";
import { ID, join, pressAndAccept, serve, token } from "./tables.js";

const browser = await launch();
after(() => browser.close());

async function open(t, address) {
  const page = await visitor(t, browser);
  await page.goto(address);
  return page;
}

test("someone who sat down twice gives a seat up, and the friend who was locked out takes it", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Ala"] });
  const [twice, otherDevice] = [await visitor(t, browser), await visitor(t, browser)];
  for (const page of [twice, otherDevice]) await server.sit(page, 1);
  const olek = await open(t, server.link);
  await sees(olek, "#why", "Every seat is taken");
  await olek.click("#lost summary");
  await sees(olek, "#lost p", "Ask the others to let a bot finish for you");

  assert.match(await pressAndAccept(twice, "Give up my seat"), /for good/);
  await join(olek, "Olek");
  await sees(olek, "#people li:nth-child(2)", "Olek you");
  await sees(otherDevice, "#why", "was given up");
  await sees(twice, "#why", /^Every seat is taken/);
  for (const page of [twice, otherDevice]) assert.equal(await page.isVisible(".card"), false);
  assert.equal(await twice.evaluate((id) => localStorage.getItem(`token:${id}`), ID), null);
});

test("after a new deal a player's page starts afresh, and says why until they have played", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const ala = await server.sit(await visitor(t, browser, PHONE), 0);
  await takeTurn(ala);
  assert.equal(await ala.isVisible("#dealt-again"), false);
  await server.giveUp(1);
  await sees(ala, "#dealt-again", "a player gave their seat up before playing");
  await logHas(ala, 0);
  await assertInSight(ala, "#hand", "#confirm", "#dealt-again");

  await ala.goto(server.url);
  await sees(ala, "#tables small", "turn 1 ·");
  await ala.click("#tables a");
  await ala.waitForSelector("#dealt-again");
  await takeTurn(ala);
  await logHas(ala, 1);
  await ala.waitForSelector("#dealt-again", { state: "hidden" });
});

test("a seat that has played keeps its name in the log and the result, and is free at the rematch", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"], rules: { spaces: 5 } });
  const ala = await server.sit(await visitor(t, browser), 0);
  const olek = await server.sit(await visitor(t, browser), 1);
  await takeTurn(ala);
  await pressAndAccept(ala, "Give up my seat");
  await sees(ala, "#why", "free at the rematch");
  assert.equal(await ala.isVisible("#join"), false);
  await sees(olek, "#people li:first-child", "Ala gave the seat up, a bot stands in");
  assert.equal(await olek.locator("#people li:first-child button").count(), 0);

  while (await takeTurn(olek));
  assert.match((await texts(olek, "#log li")).at(-1), /^Ala plays/);
  await sees(olek, "#outcome li", "Ala");
  await olek.click("#rematch");
  await ala.getByText("Watch the rematch").click();
  await join(ala, "Ewa");
  await sees(olek, "#people li:first-child", "Ewa");
});

test("one who gave up the seat at a rematch, and comes to it again, is told nothing of a private link", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"], rules: { spaces: 3 } });
  for (const seat of [0, 1]) await server.post(seat, `seats/${seat}`, { bot: "greedy" });
  await server.until(({ view }) => view.outcome);
  await server.post(1, "rematch", {});
  const ala = await visitor(t, browser);
  await ala.goto(`${server.link}#seat=${token(0)}`);
  await ala.click("#rematch");
  await sees(ala, "#status", "Waiting for Olek");
  await pressAndAccept(ala, "Give up my seat");
  await ala.waitForSelector("#join:visible");

  await ala.goto(server.link);
  await ala.click("#rematch");
  await sees(ala, "#why", "was given up");
  assert.doesNotMatch(await ala.textContent("#why"), /private link/);
});

test("a private link that fitted no seat is not spoken of again after its reader has sat down", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const page = await open(t, `${server.link}#seat=${token(4)}`);
  await sees(page, "#why", "That private link fits no seat");
  await join(page, "Olek");
  await pressAndAccept(page, "Give up my seat");
  await sees(page, "#why", /^You have no seat yet/);
});
