// Firefox and WebKit, through WebDriver. `geckodriver`, `WebKitWebDriver` and `xvfb-run` must be on the PATH.
// The drivers are started here, so Selenium never runs its manager, which downloads drivers and sends statistics.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** Starts a driver with a home folder of its own, and opens its browser until the end of the test. */
async function open(t, commandFor, capabilities) {
  const port = await findFreePort("127.0.0.1");
  const home = mkdtempSync(join(tmpdir(), "turtle-race-"));
  const [program, ...args] = await commandFor(port);
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" };
  // In a process group of its own, so that the display and the browser end with it.
  const child = spawn(program, args, { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const exit = once(child, "exit");
  let driver;
  t.after(async () => {
    try {
      await driver?.quit();
    } finally {
      process.kill(-child.pid);
      await exit;
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 60_000);
  driver = await WebDriver.createSession(new Executor(new HttpClient(address)), capabilities);
  return driver;
}

export function firefox(t, preferences = {}) {
  const prefs = {
    "app.update.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "toolkit.telemetry.enabled": false,
    "ui.prefersReducedMotion": 1,
    ...preferences,
  };
  const command = async (port) => [
    "geckodriver",
    `--port=${port}`,
    `--websocket-port=${await findFreePort("127.0.0.1")}`,
  ];
  return open(t, command, { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"], prefs } });
}

export const webKit = (t) =>
  open(t, (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    browserName: "MiniBrowser",
  });
