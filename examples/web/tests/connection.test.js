// A connection that breaks, hangs or is scarce, in real Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  assertInSight,
  choose,
  confirm,
  launch,
  logHas,
  PHONE,
  PLAYABLE,
  sees,
  takeTurn,
  visitor,
} from "../../tests/chromium.js";
import { serve } from "./tables.js";

const browser = await launch();
after(() => browser.close());

/** Ala's page, whose clock the test can put forward. `prepare` runs before it is opened. */
async function player(t, prepare = () => {}) {
  const [server, page] = [await serve(t, { seats: ["Ala", "Olek"] }), await visitor(t, browser, PHONE)];
  await page.clock.install();
  await prepare(page);
  return { server, page: await server.sit(page, 0) };
}

/** Longer than the page waits for a silent server. */
const beSilent = (page) => page.clock.fastForward(8_100);
const noticeGoes = (page) => page.waitForSelector("#notice", { state: "hidden" });

test("a move that is lost, refused or left hanging is reported beside the hand, and can be sent again", async (t) => {
  const { page } = await player(t);
  const refusal = { status: 500, json: { code: "not_saved", message: "the disk is full" } };
  await choose(page);
  for (const [fate, notice] of [
    [(route) => route.abort(), "Your move got no answer"],
    [(route) => route.fulfill(refusal), "Your move was not made. The server could not save this."],
    [() => sees(page, "#status", "Sending your move").then(() => beSilent(page)), "Your move got no answer"],
  ]) {
    await page.route("**/actions", fate, { times: 1 });
    await confirm(page);
    await sees(page, "#notice", notice);
    await page.waitForSelector(PLAYABLE);
    await assertInSight(page, "#hand", "#notice");
  }
  await confirm(page);
  await logHas(page, 1);
  await noticeGoes(page);
});

test("a move whose reply is lost is shown as made", async (t) => {
  const { page } = await player(t, (page) => page.route("**/events*", () => {}));
  await page.route("**/actions", (route) => route.fetch().then(() => route.abort()));
  await takeTurn(page);
  await sees(page, "#status", "Waiting for Olek");
  await noticeGoes(page);
});

test("a silent server is noticed in seconds, and the notice goes when it is back", async (t) => {
  const { server, page } = await player(t);
  await takeTurn(await server.sit(await page.context().newPage(), 0));
  await logHas(page, 1);
  process.kill(server.pid, "SIGSTOP");
  await beSilent(page);
  await sees(page, "#notice", "The connection is lost");
  await assertInSight(page, "#notice");
  process.kill(server.pid, "SIGCONT");
  await noticeGoes(page);
});

test("a button's failure goes when the connection is back", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const page = await server.sit(await visitor(t, browser), 0);
  await server.restart(async () => {
    await sees(page, "#notice", "The connection is lost");
    await page.click("#people li:last-child button");
    await sees(page, "#people .failure", "The server did not answer that");
  });
  await page.waitForSelector(".failure", { state: "detached" });
});

test("no button claims that the connection is lost, as nothing might take that back", async (t) => {
  const server = await serve(t, { seats: ["Ala", null] });
  const page = await server.sit(await visitor(t, browser), 0);
  page.on("dialog", (dialog) => dialog.accept());
  await page.route(/\/api\/(server|tables|.*\/seats\/\d)$/, (route) => route.abort());
  async function assertUnanswered(name) {
    const button = page.getByRole("button", { name });
    await button.click();
    assert.equal(await button.locator("+ .failure").textContent(), "The server did not answer that. Try again.");
  }
  for (const name of ["Invite", "Leave", "Let a bot take", "another device", "Give up"]) await assertUnanswered(name);
  await page.goto(server.url);
  await page.fill("#host-name", "Ala");
  await assertUnanswered("Set up the table");
});

test("a stream whose headers never come is given up, and the next one starts from the last turn seen", async (t) => {
  let hung;
  const { server, page } = await player(t, async (page) => {
    await page.route("**/events*", () => {});
    hung = page.waitForRequest("**/events*");
  });
  assert.equal((await hung).headers()["last-event-id"], "0");
  await takeTurn(await server.sit(await visitor(t, browser), 0));
  const next = page.waitForRequest((request) => request.headers()["last-event-id"] === "1");
  await beSilent(page);
  await next;
  await logHas(page, 1);
});

test("a game goes on while the server has no stream to spare", async (t) => {
  const refusal = { status: 503, json: { code: "too_many_streams", message: "too many" } };
  const { server, page } = await player(t, (page) => page.route("**/events*", (route) => route.fulfill(refusal)));
  await takeTurn(page);
  await takeTurn(await server.sit(await visitor(t, browser), 1));
  await logHas(page, 2);
  await noticeGoes(page);
});

test("with seven tabs open, the oldest and the newest can still move, and all of them see it", async (t) => {
  const [server, first] = [await serve(t, { seats: ["Ala", "greedy"] }), await visitor(t, browser)];
  const tabs = [await server.sit(first, 0)];
  while (tabs.length < 7) tabs.push(await server.sit(await first.context().newPage(), 0));
  await takeTurn(tabs[6]);
  await logHas(first, 2);
  await takeTurn(first);
  for (const tab of tabs) await logHas(tab, 4);
});

test("a proxy that replaces the token is reported, and is asked again only after a pause", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await server.sit(await visitor(t, browser), 0);
  const times = [];
  await page.route("**/api/**", (route) => {
    if (!route.request().headers().authorization) times.push(performance.now());
    return route.continue({ headers: { authorization: "Basic YWxhOmtvdA==" } });
  });
  await page.reload();
  await sees(page, "#connecting", "does not accept");
  await server.until(() => times.length >= 3);
  assert.ok(times[2] - times[1] > 1_000);

  await page.unrouteAll();
  await page.reload();
  await sees(page, "#status", "Your turn");
});

test("the table works where BroadcastChannel is refused, as in Firefox with cookies blocked", async (t) => {
  function refuseChannels() {
    window.BroadcastChannel = function () {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
  }
  const { page } = await player(t, (page) => page.addInitScript(refuseChannels));
  assert.ok(await takeTurn(page));
});
