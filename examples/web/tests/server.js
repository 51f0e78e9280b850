// Starts the built server on a free loopback port, with a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {(profile: "debug" | "release") => Promise<{url: string, pid: number | undefined, restart: () => Promise<void>, stop: () => Promise<void>}>} */
export async function startServer(profile) {
  const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../target", import.meta.url));
  const data = mkdtempSync(join(tmpdir(), "turtle-race-"));
  /** @param {string} address */
  async function launch(address) {
    const program = join(target, profile, "turtle-race-web");
    const child = spawn(program, ["--listen", address, "--data", data], { stdio: ["ignore", "pipe", "inherit"] });
    await once(child, "spawn");
    const [greeting] = await once(child.stdout, "data");
    return { child, url: new URL(`${greeting}`.trim().split(" ").pop() ?? "") };
  }
  let { child, url } = await launch("127.0.0.1:0");
  async function kill() {
    child.kill("SIGKILL");
    await once(child, "exit");
  }
  return {
    url: url.origin,
    pid: child.pid,
    restart: async () => {
      await kill();
      ({ child } = await launch(url.host));
    },
    stop: () => kill().then(() => rmSync(data, { recursive: true })),
  };
}
