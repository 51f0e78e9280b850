// The packed package, installed in a new project outside this one.

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = realpathSync(mkdtempSync(join(tmpdir(), "turtle-race-")));
process.on("exit", () => rmSync(root, { recursive: true }));

export const write = (name, text) => writeFileSync(join(root, name), text);
export const node = (...words) => execFileSync(process.execPath, words, { cwd: root, encoding: "utf8" });
const npm = (words, cwd) => execSync(`npm ${words} --silent`, { cwd, encoding: "utf8" }).trim();
const tool = (path) => fileURLToPath(new URL(`../../node_modules/${path}`, import.meta.url));

export const tsc = (words) =>
  node(tool("typescript/bin/tsc"), ...`--strict --module nodenext --target es2022 ${words}`.split(" "));

export function runScript(script, ...flags) {
  write("script.js", script);
  return node(...flags, "script.js");
}

const tarball = npm(`pack --ignore-scripts --pack-destination "${root}"`, new URL("..", import.meta.url));
write("package.json", '{"type": "module"}');
npm(`install --offline ./${tarball}`, root);
for (const name of ["vue", "@types"]) symlinkSync(tool(name), join(root, "node_modules", name), "junction");

/** What that project gets by importing the package. */
export const packed = await import(pathToFileURL(join(root, "node_modules/turtle-race/index.js")));
