// One whole race of each page in Firefox and in WebKit. The detailed tests run in Chromium.
// Build the server and the site first.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { By } from "selenium-webdriver";
import { serve, token } from "../web/tests/tables.js";
import { serveSite } from "./site.js";
import { firefox, webKit } from "./webdriver.js";

const PLAYABLE = '#play:not([hidden]) .card[aria-disabled="false"]';
const RESULT = "#result:not([hidden])";
/** Longer than the halves of a double click are apart. */
const PAUSE_MS = 550;

const site = await serveSite();
after(() => site.close());

const all = (driver, selector) => driver.findElements(By.css(selector));

/** Waits until an element that matches is displayed. */
function find(driver, selector) {
  async function displayed() {
    for (const element of await all(driver, selector)) if (await element.isDisplayed()) return element;
  }
  return driver.wait(displayed, 60_000, `${selector} never appeared`, 50);
}

/** Waits first, as a click on a control that has only just appeared may be dropped. */
async function click(driver, element) {
  await driver.sleep(PAUSE_MS);
  await element.click();
}

/** Plays a card, forward if it can. Returns false if the race is over instead. */
async function takeTurn(driver) {
  await find(driver, `${PLAYABLE}, ${RESULT}`);
  if ((await all(driver, RESULT)).length > 0) return false;
  const lines = (await all(driver, "#log li")).length;
  const [card] = [...(await all(driver, `${PLAYABLE}[aria-label$="+"]`)), ...(await all(driver, PLAYABLE))];
  await click(driver, card);
  const [turtle] = await all(driver, "#turtles button");
  if (turtle) await click(driver, turtle);
  await click(driver, await find(driver, '#confirm[aria-disabled="false"]'));
  await find(driver, `#log li:nth-child(${lines + 1})`);
  return true;
}

/** The board, the hand and the log, once it is the player's turn. */
async function position(driver) {
  await find(driver, PLAYABLE);
  return driver.executeScript(() => [
    document.querySelector("#track svg").getAttribute("aria-label"),
    ...[...document.querySelectorAll(".card, #log li")].map((element) => element.textContent),
  ]);
}

/** From the set-up form to the result, against the default bot. No turtle can finish in the first round. */
async function playRace(driver) {
  const spaces = await find(driver, "[name=spaces]");
  await spaces.clear();
  await spaces.sendKeys("6");
  await click(driver, await find(driver, "#setup .submit button"));
  assert.ok(await takeTurn(driver));
  const before = await position(driver);
  await driver.navigate().refresh();
  assert.deepEqual(await position(driver), before);

  while (await takeTurn(driver));
  assert.match(await (await find(driver, "#outcome h2")).getText(), /wins?!$/);
  assert.match(await (await find(driver, "#track svg")).getAttribute("aria-label"), /finish: \w+/);
  assert.equal((await all(driver, "#outcome li")).length, 5);
}

test("in Firefox with cookies blocked, a table is set up and played at", async (t) => {
  const driver = await firefox(t, { "network.cookie.cookieBehavior": 2 });
  await driver.get((await serve(t)).url);
  await (await find(driver, "#host-name")).sendKeys("Ala");
  await click(driver, await find(driver, "#setup .submit button"));
  assert.ok(await takeTurn(driver));
  await find(driver, "#tab-only");
});

for (const [name, open] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  test(name, async (t) => {
    const driver = await open(t);

    await t.test("a race at the table is played to its end, through a reload", async (t) => {
      await driver.get((await serve(t)).url);
      await (await find(driver, "#host-name")).sendKeys("Ala");
      await playRace(driver);
    });

    await t.test("Back does not bring the earlier player's page out of the cache", async (t) => {
      const server = await serve(t, { seats: ["Ala", "Olek"] });
      await driver.get(`${server.link}#seat=${token(0)}`);
      await find(driver, ".card");
      await driver.get(server.url);
      await driver.get(`${server.link}#seat=${token(1)}`);
      await find(driver, "#visitor, .card");
      const hasHand = () => [...document.querySelectorAll(".card")].some((card) => card.getClientRects().length > 0);
      await server.restart(async () => {
        await driver.executeScript(() => history.go(-2));
        await driver.sleep(2_000);
        assert.equal(await driver.executeScript(hasHand), false);
      });
      await driver.get(server.link);
      await find(driver, "#offers button");
    });

    await t.test("a race on the site is played to its end, through a reload", async () => {
      await driver.get(site.url);
      await playRace(driver);
    });
  });
}
