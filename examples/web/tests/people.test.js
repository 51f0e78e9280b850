// People come and go, in real Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import readQr from "jsqr";
import {
  assertInSight,
  launch,
  logHas,
  PHONE,
  PLAYABLE,
  sees,
  takeTurn,
  texts,
  visitor,
} from "../../tests/chromium.js";
import { ID, serve, token } from "./tables.js";

const browser = await launch("--no-proxy-server", "--host-resolver-rules=MAP table.test 127.0.0.1");
after(() => browser.close());

async function open(t, address, options) {
  const page = await visitor(t, browser, options);
  await page.goto(address);
  return page;
}

async function join(page, name) {
  await page.fill("#join input", name);
  await page.keyboard.press("Enter");
}

async function host(t, address) {
  const page = await open(t, address);
  await page.fill("#host-name", "Ala");
  await page.locator("[name=seat]").nth(1).selectOption("human");
  await page.locator("[name=spaces]").fill("4");
  await page.click("#setup button");
  await page.waitForSelector("#invitation[open]");
  return page;
}

const secrets = async (page) => [await texts(page, "#status"), await texts(page, ".card")];
const names = async (server) => (await server.report()).seats.map(({ name }) => name);

test("an evening: a host invites a friend, they play through a reload and a restart, and all meet at one rematch", async (t) => {
  const server = await serve(t);
  const ala = await host(t, server.url);
  const link = await ala.inputValue("#invitation-link");
  await ala.keyboard.press("Escape");
  await ala.waitForSelector(PLAYABLE);
  const zaneta = await open(t, link, { ...PHONE, locale: "pl-PL" });
  await join(zaneta, "Żaneta");
  await zaneta.waitForSelector(".card:focus");
  const late = await open(t, link);
  await sees(late, "#why", "Every seat is taken");
  assert.deepEqual([await late.isVisible("#join"), await late.locator(".card").count()], [false, 0]);

  await takeTurn(ala);
  await zaneta.waitForSelector(PLAYABLE);
  const before = await secrets(zaneta);
  await zaneta.reload();
  await zaneta.waitForSelector(PLAYABLE);
  assert.deepEqual(await secrets(zaneta), before);
  await server.restart();
  let turns = 1;
  while (await takeTurn([ala, zaneta][turns % 2])) turns++;

  for (const page of [ala, zaneta, late]) {
    await page.waitForSelector("#result:visible");
    await logHas(page, turns);
    await page.waitForSelector("#notice", { state: "hidden" });
  }
  await ala.click("#rematch");
  await zaneta.getByText("Rewanż czeka").click();
  await late.getByText("Watch the rematch").click();
  await zaneta.waitForSelector(PLAYABLE);
  for (const page of [ala, late]) await sees(page, "#status", "Waiting for Żaneta");
  await sees(ala, "#status", "Your turtle is");
  assert.equal(new Set([link, ala.url(), zaneta.url(), late.url()]).size, 2);
});

test("the invitation can be scanned, stays reachable, and warns of an address that works only here", async (t) => {
  const server = await serve(t);
  const page = await host(t, server.url.replace("127.0.0.1", "table.test"));
  assert.equal(await page.isVisible("#invitation-warning"), false);
  await page.waitForSelector("#qr[src]");
  const pixels = await page.$eval("#qr", async (code) => {
    await code.decode();
    const canvas = new OffscreenCanvas(240, 240).getContext("2d");
    canvas.drawImage(code, 0, 0, 240, 240);
    return canvas.getImageData(0, 0, 240, 240).data;
  });
  assert.equal(readQr(pixels, 240, 240).data, page.url());
  await page.click("#invitation-copy");
  await sees(page, "#invitation-copy", "Copied");

  await page.goto(page.url().replace("table.test", "127.0.0.1"));
  await join(page, "Olek");
  await page.waitForSelector(".card");
  await page.click("#invite");
  await sees(page, "#invitation-warning", "works only on this computer");

  await page.keyboard.press("Escape");
  await page.route("**/api/server", (route) =>
    route.fulfill({ json: { address: server.url.replace("127.0.0.1", "table.test") } }),
  );
  await page.click("#invite");
  await page.waitForSelector("#invitation[open]");
  assert.equal(await page.inputValue("#invitation-link"), page.url().replace("127.0.0.1", "table.test"));
  assert.equal(await page.isVisible("#invitation-warning"), false);
});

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
  await sees(ala, "#prompt", "Let a bot stand in");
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
  await ala.click("#prompt button");
  await logHas(ala, 2);
  const olek = await open(t, server.link);
  await sees(olek, "#why", "A bot took the free seat");
  await ala.getByText("Free the seat").click();
  await join(olek, "Olek");
  await sees(olek, "#status", "Your turtle is yellow");
});

test("a player who leaves stays away through a reload, until they take the seat back", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const ala = await server.sit(await visitor(t, browser), 0);
  ala.once("dialog", (question) => question.accept());
  await ala.getByRole("button", { name: "Leave" }).click();
  await logHas(ala, 1);
  await ala.reload();
  await sees(ala, "#status", "A bot is playing for you");
  await takeTurn(await server.sit(await visitor(t, browser), 1));
  await logHas(ala, 3);
  await ala.click("#prompt button");
  await sees(ala, "#status", "Waiting for Olek");
  assert.equal((await server.report()).seats[0].stand_in, undefined);
});

for (const mishap of ["the reply is lost", "the page reloads meanwhile"]) {
  test(`joining gives one seat when ${mishap}`, async (t) => {
    const server = await serve(t, { seats: ["Ala", null, null] });
    const page = await open(t, server.link);
    await page.route("**/seats", async (route) => {
      await route.fetch();
      await (mishap === "the reply is lost" ? route.abort() : page.reload({ waitUntil: "commit" }));
    });
    await join(page, "Olek");
    await sees(page, "#status", "Your turtle is yellow");
    assert.deepEqual(await names(server), ["Ala", "Olek", null]);
  });
}

test("a request for a seat that arrives after it was repeated takes no second seat", async (t) => {
  const server = await serve(t, { seats: ["Ala", null, null] });
  const page = await open(t, server.link);
  let delayed;
  await page.route("**/seats", (route) => ((delayed = route.request()), route.abort()), { times: 1 });
  await join(page, "Olek");
  await sees(page, "#join .problem", "connection is lost");
  const data = delayed.postDataJSON();
  await page.reload();
  await join(page, "Olek");
  await page.waitForSelector(".card");
  assert.ok((await page.request.post(delayed.url(), { data })).ok());
  assert.deepEqual(await names(server), ["Ala", "Olek", null]);
});

test("a private link brings a player to their seat, and its token is in no address afterwards", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const ala = await server.sit(await visitor(t, browser), 0);
  await ala.getByRole("button", { name: "Play on another device" }).click();
  await ala.waitForSelector("#private[open]");
  const link = await ala.inputValue("#private-link");

  const phone = await open(t, server.link, PHONE);
  await sees(phone, "#why", "Already playing?");
  const question = phone.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await join(phone, "ala");
  assert.match(await question, /use your private link/);

  const requests = [];
  phone.on("request", (request) => requests.push(request.url()));
  await phone.goto(link);
  await phone.waitForSelector(PLAYABLE);
  assert.deepEqual(await secrets(phone), await secrets(ala));
  assert.equal(phone.url(), server.link);
  assert.deepEqual(
    requests.filter((url) => url.includes(token(0))),
    [],
  );
  assert.deepEqual(await names(server), ["Ala", null]);
});

test("a seat stored by 0.1.0 is kept, whatever private links the browser opens", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await open(t, `${server.link}#seat=żółw`);
  await sees(page, "#why", "That private link fits no seat");
  await page.evaluate(([key, token]) => localStorage.setItem(key, token), [`token:${ID}`, token(0)]);
  for (const [fragment, turtle] of [
    [`#seat=${token(1)}`, "yellow"],
    [`#seat=${token(4)}`, "red"],
    ["", "red"],
  ]) {
    const tab = await page.context().newPage();
    await tab.goto(server.link + fragment);
    await sees(tab, "#status", `Your turtle is ${turtle}`);
  }
});

test("the start page lists this browser's running tables, and forgets those that are gone", async (t) => {
  const server = await serve(t, { seats: ["Ala", "greedy"] });
  const page = await server.sit(await visitor(t, browser), 0);
  await page.evaluate(() => localStorage.setItem("token:gone", "0"));
  await page.click("h1 a");
  await page.waitForSelector("#tables li");
  assert.deepEqual(await texts(page, "#tables a"), ["Ala, Greedy bot 2"]);
  assert.equal(await page.evaluate(() => localStorage.getItem("token:gone")), null);
  await page.click("#tables a");
  await sees(page, "#status", "Your turn");
});

test("a link that is nearly right leads to its table, and a wrong one to a way on", async (t) => {
  const [server, page] = [await serve(t, { seats: ["Ala", "Olek"] }), await visitor(t, browser)];
  for (const [path, part] of [
    [`/table/${ID}/`, "#seats"],
    [`/${ID}`, "#seats"],
    ["/table/", "#setup"],
    ["/table/gone", "#gone"],
    ["/a/b%20c/", "#gone"],
  ]) {
    await page.goto(server.url + path);
    await page.waitForSelector(`${part}:visible`);
  }
  await page.click("#gone a");
  await page.waitForSelector("#setup:visible");
});

test("a table that expires while it is open stops asking for a card", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await server.sit(await visitor(t, browser), 0);
  await server.restart("--expire-after", "1");
  await sees(page, "#gone", "There is no such table");
  assert.deepEqual([await page.isVisible("#hand"), await page.isVisible("#status")], [false, false]);
});
