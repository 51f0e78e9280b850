// Builds the engine into pkg/, and then the static site into dist/.

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";

/** What a program prints, or nothing if it cannot be run. @type {(program: string, ...words: string[]) => string} */
function output(program, ...words) {
  return spawnSync(program, words, { encoding: "utf8" }).stdout?.trim() ?? "";
}

/** @type {(program: string, ...words: string[]) => void} */
function run(program, ...words) {
  if (spawnSync(program, words, { stdio: "inherit" }).status === 0) return;
  console.error(`This failed: ${[program, ...words].join(" ")}`);
  process.exit(1);
}

/** Each tool that is missing, with the way to get it. @type {() => string[]} */
function missingTools() {
  const missing = [];
  if (!output("cargo", "--version")) missing.push("Rust. Install it from https://rustup.rs");
  if (!existsSync(output(process.env.RUSTC ?? "rustc", "--print", "target-libdir", "--target", TARGET))) {
    missing.push(`Rust's WebAssembly target. Run: rustup target add ${TARGET}`);
  }
  const wanted = /^wasm-bindgen = "=(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1];
  const found = output("wasm-bindgen", "--version").split(" ")[1];
  if (found !== wanted) {
    const instead = found ? ` (you have ${found})` : "";
    missing.push(`wasm-bindgen ${wanted}${instead}. Run: cargo install wasm-bindgen-cli --version ${wanted}`);
  }
  return missing;
}

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const missing = missingTools();
if (missing.length) {
  console.error(["The build needs:", ...missing].join("\n- "));
  process.exit(1);
}

run("cargo", "build", "--locked", "--profile", "wasm", "--target", TARGET);
const { target_directory } = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version", "1"));
const compiled = join(target_directory, TARGET, "wasm", "engine.wasm");
rmSync("pkg", { recursive: true, force: true });
const trimmings = ["--remove-name-section", "--remove-producers-section", "--omit-default-module-path"];
run("wasm-bindgen", compiled, "--target", "web", "--out-dir", "pkg", ...trimmings);
copyFileSync("../../LICENSE", "pkg/LICENSE");
console.log(`pkg/engine_bg.wasm: ${gzipSync(readFileSync("pkg/engine_bg.wasm")).length} bytes gzipped`);

run(process.execPath, "site/build.js");
