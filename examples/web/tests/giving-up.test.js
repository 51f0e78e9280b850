// Giving a seat up, as everyone at the table sees it, in real Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { assertInSight, launch, logHas, PHONE, sees, takeTurn, texts, visitor } from "../../tests/chromium.js";
import { finished, join, pressAndAccept, serve, token } from "./tables.js";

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

  assert.match(
    await pressAndAccept(twice, "Give up my seat"),
    /for good\? It is free at once, and the race is dealt again for everyone\.$/,
  );
  await join(olek, "Olek");
  await sees(olek, "#people li:nth-child(2)", "Olek you");
  await sees(otherDevice, "#why", "was given up");
  await sees(twice, "#why", /^You gave your seat up. Every seat is taken/);
  for (const page of [twice, otherDevice]) assert.equal(await page.isVisible(".card"), false);
  assert.equal(await twice.isVisible("#lost"), false);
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
  assert.match(await pressAndAccept(ala, "Give up my seat"), /for good\? A bot finishes the race for you/);
  await sees(ala, "#why", "free at the rematch");
  assert.equal(await ala.isVisible("#join"), false);
  await sees(olek, "#people li:first-child", "Ala gave the seat up, a bot stands in");
  assert.equal(await olek.locator("#people li:first-child button").count(), 0);

  while (await takeTurn(olek));
  assert.match((await texts(olek, "#log li")).at(-1), /^Ala plays/);
  await sees(olek, "#outcome li", "Ala");
  await sees(ala, "#why", /^You gave your seat up. This race is over.$/);
  await olek.click("#rematch");
  await ala.getByText("Go to the rematch").click();
  await join(ala, "Ewa");
  await sees(olek, "#people li:first-child", "Ewa");
});

test("one who gave up the seat at a rematch, and comes to it again, is told nothing of a private link", async (t) => {
  const server = await finished(t);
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
  await sees(page, "#why", /^You gave your seat up. A seat is free/);
});

test("the last person playing is warned that the bots will finish at once, and one who has left is not", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek", "greedy"] });
  const [ala, olek] = [await server.sit(await visitor(t, browser), 0), await server.sit(await visitor(t, browser), 1)];
  await takeTurn(ala);
  await takeTurn(olek);
  await pressAndAccept(olek, "Leave");
  await sees(olek, "#status", "A bot is playing for you");
  assert.doesNotMatch(await pressAndAccept(olek, "Give up my seat"), /at once/);
  await sees(ala, "#people li", "gave the seat up");
  assert.match(await pressAndAccept(ala, "Give up my seat"), /the bots finish the race at once/);
  await server.until(({ view }) => view.outcome);
});

for (const [locale, giveUp, question, reason] of [
  ["en-GB", "Give up my seat", /for good\? The result keeps your name/, /^If you had a seat .*\. This race is over\.$/],
  [
    "pl-PL",
    "Oddaj miejsce",
    /na stałe\? Twoje imię zostanie w wynikach/,
    /^Jeśli było tu .*\. Ten wyścig już się skończył\.$/,
  ],
]) {
  test(`after the finish, nobody is told of a new deal or that they never had a seat, in ${locale}`, async (t) => {
    const server = await finished(t);
    const page = await visitor(t, browser, { locale });
    await page.goto(`${server.link}#seat=${token(0)}`);
    assert.match(await pressAndAccept(page, giveUp), question);
    await page.waitForSelector("#why");
    await page.reload();
    await sees(page, "#why", reason);
  });
}

test("a give-up that crosses a rematch says so, and leads to where the seat can be given up", async (t) => {
  const server = await finished(t);
  const ala = await visitor(t, browser, PHONE);
  await ala.goto(`${server.link}#seat=${token(0)}`);
  await ala.route("**/seats/0", (route) => server.post(1, "rematch", {}).then(() => route.continue()), { times: 1 });
  await pressAndAccept(ala, "Give up my seat");
  await sees(ala, "#next", "A rematch has just been dealt, so you still have your seat");
  const { y, height } = await ala.locator("#next").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height, "the message is in sight");
  await ala.click("#rematch");
  await sees(ala, "#status", "Waiting for Olek");
  await pressAndAccept(ala, "Give up my seat");
  await ala.waitForSelector("#join:visible");
});

test("when a rematch has expired, an open page no longer says that it is on, and the seat can be given up", async (t) => {
  const server = await finished(t, ["Ala", "Olek"], "--max-tables", "2");
  const { id } = await server.post(1, "rematch", {});
  const age = `UPDATE tables SET changed = 0 WHERE id = '${id}'`;
  await server.restart(() => execFileSync("sqlite3", [`${server.data}/tables.sqlite`, age]));
  const ala = await open(t, `${server.link}#seat=${token(0)}`);
  const watcher = await open(t, server.link);
  await sees(ala, "#rematch", "A rematch is on");
  await sees(watcher, "#next", "Go to the rematch");

  await ala.request.post(`${server.url}/api/tables`, { data: { seats: ["human", "human"] } });
  await sees(ala, "#rematch", /^Rematch$/);
  await sees(watcher, "#next", /^Set up a new table$/);
  await pressAndAccept(ala, "Give up my seat");
  await sees(ala, "#why", "You gave your seat up");
});

test("nobody is sent to look for a seat that was given up, nor told of one that they never got", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  await server.post(0, "actions", { turn: 0, action: { play: { card: "red+", turtle: "red" } } });
  await server.giveUp(0);
  const page = await open(t, server.link);
  await sees(page, "#why", "A seat is free");
  assert.equal(await page.isVisible("#lost"), false);

  // A question about the name would be dismissed, and then no request would be made.
  await page.route("**/seats", async (route) => {
    await page.request.post(route.request().url(), { data: { name: "Olek" } });
    await route.continue();
  });
  await join(page, "Ala");
  await sees(page, "#why", /^You can only watch this race/);
});

test("someone who has just given up reads of no error, while the reply is late or at the rematch", async (t) => {
  const server = await finished(t);
  const ala = await open(t, `${server.link}#seat=${token(0)}`);
  await ala.route("**/seats/0", (route) => route.fetch());
  await pressAndAccept(ala, "Give up my seat");
  await ala.waitForSelector("#why");
  assert.deepEqual(await texts(ala, "#why, #notice"), ["You gave your seat up. This race is over.", ""]);

  await server.post(1, "rematch", {});
  await ala.getByText("Go to the rematch").click();
  await ala.waitForSelector("#join:visible");
  assert.deepEqual(await texts(ala, "#why, #notice"), ["A seat is free, so you can sit down.", ""]);
});
