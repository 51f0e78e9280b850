// Starts the built server on a free loopback port, with a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @param {"debug" | "release"} profile
 * @param {{flags?: string[], files?: Record<string, string | Buffer>}} options `files` are put in the folder first.
 * @returns {Promise<{url: string, pid: number | undefined, data: string, restart: (meanwhile?: () => unknown) => Promise<void>, stop: () => Promise<void>}>}
 */
export async function startServer(profile, { flags = [], files = {} } = {}) {
  const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../target", import.meta.url));
  const data = mkdtempSync(join(tmpdir(), "turtle-race-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(data, name), text);
  /** @param {string} address */
  async function launch(address) {
    const program = join(target, profile, "turtle-race-web");
    const child = spawn(program, ["--listen", address, "--data", data, ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(child, "spawn");
    const [greeting] = await once(child.stdout, "data");
    return { child, url: new URL(`${greeting}`.match(/http:\S+/)?.[0] ?? "") };
  }
  let { child, url } = await launch("127.0.0.1:0");
  async function kill() {
    child.kill("SIGKILL");
    await once(child, "exit");
  }
  return {
    url: url.origin,
    pid: child.pid,
    data,
    restart: async (meanwhile) => {
      await kill();
      try {
        await meanwhile?.();
      } finally {
        ({ child } = await launch(url.host));
      }
    },
    stop: () => kill().then(() => rmSync(data, { recursive: true })),
  };
}
