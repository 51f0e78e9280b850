// Writes the site to dist/, which any static host can serve under any path. Nothing is compiled: the
// site's own files are joined by the screen and by the package.

import { cpSync, readdirSync, rmSync } from "node:fs";

/** @type {(path: string) => URL} */
const here = (path) => new URL(path, import.meta.url);
/** @type {(from: string, to: string) => void} */
const copy = (from, to) =>
  cpSync(here(from), here(`../dist/${to}`), { recursive: true, filter: (path) => !path.endsWith(".d.ts") });

rmSync(here("../dist"), { recursive: true, force: true });
for (const file of readdirSync(here("."))) {
  if (/\.(html|css|js)$/.test(file) && file !== "build.js") copy(file, file);
}
copy("../../screen", "screen");
for (const file of ["index.js", "lib", "pkg/engine.js", "pkg/engine_bg.wasm"]) copy(`../${file}`, `wasm/${file}`);
console.log("The site is in dist/.");
