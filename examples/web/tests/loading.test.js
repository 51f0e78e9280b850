// The page's own files, after an upgrade and when one does not come, in real Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { launch, logHas, sees, takeTurn, texts, visitor } from "../../tests/chromium.js";
import { ID, serve, token } from "./tables.js";

const browser = await launch();
after(() => browser.close());

/**
 * Passes everything on with the server's own headers, but makes each script note which release it is of.
 * Playwright's routes could do that too, but they switch the browser's cache off.
 */
async function markingProxy(t, server, release) {
  const proxy = createServer((asked, reply) => {
    const passed = request(server.url + asked.url, { method: asked.method, headers: asked.headers }, async (answer) => {
      delete answer.headers["content-length"];
      reply.writeHead(answer.statusCode, answer.headers);
      if (asked.url.endsWith(".js"))
        reply.end(`${await text(answer)}\n(window.releases ??= new Set()).add("${release()}");`);
      else answer.on("error", () => reply.destroy()).pipe(reply);
    });
    asked.pipe(passed.on("error", () => reply.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}

test("after an upgrade a browser with a warm cache runs only the new scripts, and its race goes on", async (t) => {
  const server = await serve(t, { seats: ["Ala", "greedy"] });
  let release = "old";
  const link = `${await markingProxy(t, server, () => release)}/table/${ID}`;
  const page = await visitor(t, browser);
  await page.goto(`${link}#seat=${token(0)}`);
  await takeTurn(page);
  await logHas(page, 2);
  const hand = await texts(page, ".card");

  for (const [next, comeBack] of [
    ["new", () => page.reload()],
    ["newer", () => page.goto("about:blank").then(() => page.goto(link))],
  ]) {
    await server.restart(() => (release = next));
    await comeBack();
    await logHas(page, 2);
    assert.deepEqual(await page.evaluate(() => [...window.releases]), [next]);
    assert.deepEqual(await texts(page, ".card"), hand);
  }
  assert.ok(await takeTurn(page));
});

test("any script that fails to load gets a message, whose button brings the page back", async (t) => {
  const server = await serve(t, { seats: ["Ala", "Olek"] });
  const page = await visitor(t, browser);
  const scripts = new Set();
  page.on("request", (request) => request.resourceType() === "script" && scripts.add(request.url()));
  await server.sit(page, 0);
  assert.ok(scripts.has(`${server.url}/main.js`) && scripts.size > 30);

  const failures = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 502, body: "Bad gateway" }),
    (route) => route.fulfill({ contentType: "text/javascript", body: "export function cutShort(" }),
  ];
  for (const [n, script] of [...scripts].entries()) {
    await page.route(script, failures[n % failures.length], { times: 1 });
    await page.reload();
    await sees(page, "#not-loaded", "could not be loaded");
    assert.equal(await page.isVisible("#loading"), false);
  }
  await page.click("#not-loaded button");
  await sees(page, "#status", "Your turn");
});
