// People come and go, in real Chromium.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import readQr from "jsqr";
import { launch, logHas, PHONE, PLAYABLE, sees, takeTurn, texts, visitor } from "../../tests/chromium.js";
import { ID, join, playAs, serve, token } from "./tables.js";

const browser = await launch("--no-proxy-server", "--host-resolver-rules=MAP table.test 127.0.0.1");
after(() => browser.close());

async function open(t, address, options) {
  const page = await visitor(t, browser, options);
  await page.goto(address);
  return page;
}

async function scan(page, selector) {
  await page.waitForSelector(`${selector}[src]`);
  const pixels = await page.$eval(selector, async (code) => {
    await code.decode();
    const canvas = new OffscreenCanvas(300, 300).getContext("2d");
    canvas.drawImage(code, 0, 0, 300, 300);
    return canvas.getImageData(0, 0, 300, 300).data;
  });
  return readQr(pixels, 300, 300).data;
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
  await late.getByText("Go to the rematch").click();
  await zaneta.waitForSelector(PLAYABLE);
  for (const page of [ala, late]) await sees(page, "#status", "Waiting for Żaneta");
  await sees(ala, "#status", "Your turtle is");
  assert.equal(new Set([link, ala.url(), zaneta.url(), late.url()]).size, 2);
});

test("the keyboard's focus stays where it is when another player connects or sits down", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek", null, null] });
  const ala = await server.sit(await visitor(t, browser), 0);
  await ala.getByRole("button", { name: "Leave" }).focus();
  await server.sit(await visitor(t, browser), 1);
  await sees(ala, "#people li", "Olek connected");
  assert.deepEqual(await texts(ala, ":focus"), ["Leave"]);

  await ala.focus("#people li:last-child button");
  await join(await open(t, server.link), "Ewa");
  await sees(ala, "#people li", "Ewa connected");
  assert.deepEqual(await texts(ala, ":focus"), ["Let a bot take seat 4"]);
});

test("when a link's dialog closes, the keyboard's focus is on the button that opens it", async (t) => {
  const page = await host(t, (await serve(t)).url);
  await page.keyboard.press("Escape");
  await page.waitForSelector("#invite:focus");
  await page.getByRole("button", { name: "Play on another device" }).click();
  await page.waitForSelector("#private[open]");
  // This draws the button anew behind the dialog.
  await page.$eval("#language", (button) => button.click());
  await page.keyboard.press("Escape");
  await sees(page, "#own-seat :focus", "Graj na innym urządzeniu");
});

test("the invitation can be scanned, stays reachable, and warns of an address that works only here", async (t) => {
  const server = await serve(t);
  const page = await host(t, server.url.replace("127.0.0.1", "table.test"));
  assert.equal(await page.isVisible("#invitation-warning"), false);
  assert.equal(await scan(page, "#qr"), page.url());
  await page.click("#invitation-copy");
  await sees(page, "#invitation-copy", "Copied");

  await page.goto(page.url().replace("table.test", "127.0.0.1"));
  await join(page, "Olek");
  await page.waitForSelector(".card");
  await page.click("#invite");
  await sees(page, "#invitation-warning", "works only on this computer");
});

test("the links have the address that the page was opened on, or on loopback a choice of the server's", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const addresses = ["http://first.test:8080", "http://second.test:8080"];
  const page = await visitor(t, browser);
  await page.route("**/api/server", (route) => route.fulfill({ json: { addresses } }));
  const named = server.link.replace("127.0.0.1", "table.test");
  await page.goto(named);
  await page.click("#invite");
  assert.equal(await scan(page, "#qr"), named);
  assert.equal(await page.isVisible("#invitation-origin"), false);

  await server.sit(page, 0);
  for (const [button, dialog, code, path] of [
    ["#invite", "#invitation", "#qr", `/table/${ID}`],
    ["#own-seat button", "#private", "#private-qr", `/table/${ID}#seat=${token(0)}`],
  ]) {
    await page.click(button);
    assert.equal(await scan(page, code), addresses[0] + path);
    assert.equal(await page.isVisible(`${dialog}-warning`), false);
    await page.selectOption(`${dialog}-origin`, addresses[1]);
    assert.equal(await page.inputValue(`${dialog}-link`), addresses[1] + path);
    assert.equal(await scan(page, code), addresses[1] + path);
    await page.keyboard.press("Escape");
  }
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
  await sees(page, "#join .problem", "did not answer");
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
  assert.equal(await scan(ala, "#private-qr"), link);

  const phone = await open(t, server.link, PHONE);
  await sees(phone, "#lost", "Already playing?");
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

test("a private link works as a chat program passes it on", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const secret = "abcdef".repeat(6).slice(0, 32);
  const page = await visitor(t, browser);
  await page.request.post(`${server.url}/api/tables/${ID}/seats`, { data: { name: "Olek", token: secret } });
  const link = `${server.link}#seat=${secret}`;
  for (const passedOn of [`${link}.`, `${link})`, link.toUpperCase()]) {
    const friend = await open(t, passedOn);
    await sees(friend, "#status", "Your turtle is yellow");
    assert.equal(friend.url(), server.link);
  }
});

test("a browser's seat is kept, whatever private links the browser opens", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await open(t, `${server.link}#seat=żółw`);
  await sees(page, "#why", "That private link fits no seat");
  await page.evaluate(([key, token]) => localStorage.setItem(key, token), [`token:${ID}`, token(0)]);
  for (const [fragment, name, text] of [
    [`#seat=${token(1)}`, "Olek", "Your turtle is yellow"],
    [`#seat=${token(4)}`, "Ala", "Your turtle is red"],
    ["", "Ala", "Your turtle is red"],
  ]) {
    const tab = await page.context().newPage();
    await tab.goto(server.link + fragment);
    await playAs(tab, name);
    await sees(tab, "#status", text);
  }
});

test("a link that is nearly right leads to its table, and a wrong one to a way on", async (t) => {
  const [server, page] = [await serve(t, { seats: ["Ala", "Olek"] }), await visitor(t, browser)];
  for (const [path, part] of [
    [`/table/${ID}/`, "#seats"],
    [`/${ID}`, "#seats"],
    [`/TABLE/${ID.toUpperCase()}).`, "#seats"],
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

test("after Back, the form asks for a name only if its host is to play", async (t) => {
  const page = await open(t, (await serve(t)).url);
  await page.locator("[name=seat]").first().selectOption("random");
  for (let table = 0; table < 2; table++) {
    await page.waitForSelector("#setup:visible");
    assert.equal(await page.isVisible("#host-name"), false);
    await page.click("#setup button");
    await page.waitForSelector("#seats li");
    await page.evaluate(() => history.back());
  }
});

test("a second tap on the form, while the new table's page is on its way, sets up no second table", async (t) => {
  const page = await open(t, (await serve(t)).url);
  let tables = 0;
  page.on("request", (request) => (tables += request.url().endsWith("/api/tables")));
  // With no content for an answer, the browser stays on the form, as it does while it waits.
  await page.route(/\/table\/\w{32}$/, (route) => route.fulfill({ status: 204 }));
  await page.fill("#host-name", "Ala");
  await Promise.all([page.waitForResponse(/\/table\/\w{32}$/), page.click("#setup button")]);
  await page.$eval("#setup button", (button) => button.click());
  await page.evaluate(() => fetch("/api/server"));
  assert.equal(tables, 1);
});

test("the field for spaces shows its range", async (t) => {
  const server = await serve(t);
  for (const locale of ["en-GB", "pl-PL"]) {
    const field = (await open(t, server.url, { locale })).locator("[name=spaces]");
    const [label, min, max] = await field.evaluate((input) => [input.labels[0].textContent, input.min, input.max]);
    assert.deepEqual(label.match(/\d+/g), [min, max]);
  }
});

test("the table's own controls are 44 px large on a phone, and spill nowhere when the text is doubled", async (t) => {
  const server = await serve(t, { seats: ["Aleksandra Wiśniewska-Kowalska", null, null] });
  const page = await open(t, server.link, { ...PHONE, locale: "pl-PL" });
  function misfits(fontSize) {
    document.documentElement.style.fontSize = fontSize;
    const own = ":is(#visitor, #company, #prompt, #running, dialog) :is(a, button, input, summary, img)";
    const isMisfit = ({ width, height, right }) => width > 0 && (Math.min(width, height) < 43.9 || right > 360);
    const found = [...document.querySelectorAll(own)].filter((control) => isMisfit(control.getBoundingClientRect()));
    return found.map(({ outerHTML }) => outerHTML);
  }
  async function assertAllFit(shown) {
    await page.waitForSelector(shown);
    for (const fontSize of ["200%", "100%"]) assert.deepEqual(await page.evaluate(misfits, fontSize), []);
  }
  await page.click("#lost summary");
  await assertAllFit("#lost a");
  await join(page, "Olek");
  await page.click("#own-seat button");
  await assertAllFit("#private-qr[src]");
  await page.goto(server.url);
  await assertAllFit("#tables a");
});

test("every refusal in the server's and the engine's source has words in both languages", async (t) => {
  const files = [...sourcesIn("../src/"), ...sourcesIn("../../../src/table/")];
  const refusal =
    /(?:(?:Refusal|Self)::(?:new|invalid|conflict|busy)\(\s*(?:[\w:]+,\s*)?|Self::\w+ => )"([a-z]+_[a-z_]+)"/g;
  const codes = new Set(files.flatMap((source) => Array.from(source.matchAll(refusal), (match) => match[1])));
  codes.add("unanswered");
  const server = await serve(t);
  for (const locale of ["en-GB", "pl-PL"]) {
    const page = await open(t, server.url, { locale });
    const worded = await page.evaluate(async () => Object.keys((await import("/table/words.js")).say().problems));
    assert.deepEqual(worded.sort(), [...codes].sort());
  }
});

function sourcesIn(path) {
  const folder = new URL(path, import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".rs"));
  return names.map((name) => readFileSync(new URL(name, folder), "utf8"));
}
