// Writes the site to dist/, which any static host can serve under any path. Nothing is compiled: the
// site's own files are joined by the screen and by the package.
//
// All but the page go in a folder that is named after their contents. Browsers cache files for as long
// as they see fit, and would otherwise run one release's scripts in the next one's page.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";

/** @type {(path: string) => URL} */
const here = (path) => new URL(path, import.meta.url);
/** @type {(from: string, to: string) => void} */
const copy = (from, to) =>
  cpSync(here(from), here(`../dist/files/${to}`), { recursive: true, filter: (path) => !path.endsWith(".d.ts") });

/** @type {(folder: string) => string} */
function fingerprint(folder) {
  const hash = createHash("sha256");
  for (const name of readdirSync(here(folder), { recursive: true, encoding: "utf8" }).sort()) {
    const file = here(folder + name);
    if (statSync(file).isFile()) hash.update(name).update(readFileSync(file));
  }
  return hash.digest("hex").slice(0, 12);
}

rmSync(here("../dist"), { recursive: true, force: true });
for (const file of readdirSync(here("."))) {
  if (/\.(css|js)$/.test(file) && file !== "build.js") copy(file, file);
}
copy("../../screen", "screen");
for (const file of ["index.js", "lib", "pkg/engine.js", "pkg/engine_bg.wasm"]) copy(`../${file}`, `wasm/${file}`);

const folder = `files-${fingerprint("../dist/files/")}/`;
renameSync(here("../dist/files/"), here(`../dist/${folder}`));
writeFileSync(here("../dist/index.html"), readFileSync(here("index.html"), "utf8").replaceAll("files/", folder));
console.log("The site is in dist/.");
