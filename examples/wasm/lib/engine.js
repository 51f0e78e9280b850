// Loading the engine, and calling it.

/** @import * as Api from "turtle-race" */
/** @import {InitInput} from "../pkg/engine.js" */
/** @typedef {Parameters<typeof Api.default>[0]} Source */

import instantiate from "../pkg/engine.js";
import { TurtleRaceError } from "./error.js";

/** The start of a URL. A single letter would be a drive on Windows. */
const SCHEME = /^[a-z][a-z\d+.-]+:/i;

/** @type {Promise<void> | undefined} */
let loading;
let isReady = false;

/** @type {typeof Api.default} */
export function init(wasm) {
  loading ??= load(wasm).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @type {typeof Api.default} */
async function load(wasm) {
  try {
    // Bundlers look for this very expression. One that does not know it may leave it to throw.
    wasm ??= new URL("../pkg/engine_bg.wasm", import.meta.url);
    await instantiate({ module_or_path: /** @type {InitInput} */ (await readIfFile(wasm)) });
    isReady = true;
  } catch (cause) {
    const advice = 'See "Loading the engine" in the README of turtle-race.';
    throw new TurtleRaceError("not_ready", `cannot load the engine from ${describe(wasm)} (${cause}). ${advice}`);
  }
}

/** Node cannot fetch a file, so this reads it. Anything else passes unchanged. @type {(wasm: Source) => Promise<Source>} */
async function readIfFile(wasm) {
  // The module is not imported, because a bundler for browsers would try to follow that.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (!files || !isAddress(wasm)) return wasm;
  const address = `${wasm}`;
  if (address.startsWith("file:")) return files.readFile(new URL(address));
  // In a page that has Node too, as in Electron, an address with no scheme is relative to the page.
  const isPath = !SCHEME.test(address) && !globalThis.location;
  return isPath ? files.readFile(address) : wasm;
}

/** @type {(wasm: Source) => boolean} */
const isAddress = (wasm) => typeof wasm === "string" || wasm instanceof URL;

/** @type {(wasm: Source) => string} */
function describe(wasm) {
  if (wasm === undefined || wasm === null) return "pkg/engine_bg.wasm beside the script";
  return isAddress(wasm) ? `"${wasm}"` : `the given ${wasm.constructor?.name ?? "object"}`;
}

/** Calls the engine, which throws a refusal as `CODE MESSAGE`. @type {<T>(call: () => T) => T} */
export function run(call) {
  if (!isReady) throw new TurtleRaceError("not_ready", "`await init()` comes first");
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const space = thrown.indexOf(" ");
    throw new TurtleRaceError(/** @type {Api.ErrorCode} */ (thrown.slice(0, space)), thrown.slice(space + 1));
  }
}

/** Calls the engine for an answer in JSON. @type {(call: () => string) => any} */
export const ask = (call) => JSON.parse(run(call));
