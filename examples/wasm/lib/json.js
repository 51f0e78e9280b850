// Arguments as the text that the engine reads. Each function refuses with the code that it is given.

/** @import {ErrorCode, Seed} from "turtle-race" */

import { TurtleRaceError } from "./error.js";

/** The engine's memory never shrinks, and running out of it would end every game. */
const MAX_TEXT = 16 << 20;

/** @type {(code: ErrorCode, text: unknown) => string} */
export function checkText(code, text) {
  if (typeof text !== "string") throw new TurtleRaceError(code, `expected text, not ${typeof text}`);
  if (text.length > MAX_TEXT) throw new TurtleRaceError(code, "it is larger than 16 MiB");
  return text;
}

/**
 * Refuses what JSON would quietly turn into a spectator or a default, such as `NaN`.
 * @type {(key: string, part: unknown) => unknown}
 */
function strictly(_, part) {
  if (typeof part === "number" && !Number.isFinite(part)) throw new Error(`${part} is not allowed`);
  if (typeof part === "function" || typeof part === "symbol") throw new Error(`a ${typeof part} is not allowed`);
  return part;
}

/** @type {(code: ErrorCode, value: unknown) => string} */
export function json(code, value) {
  // Most calls name a seat, and this is much the quicker way to write one.
  if (Number.isInteger(value)) return `${value}`;
  let text;
  try {
    text = JSON.stringify(value, strictly);
  } catch (cause) {
    throw new TurtleRaceError(code, cause instanceof Error ? cause.message : "it has no JSON form");
  }
  if (text === undefined) throw new TurtleRaceError(code, "an argument is missing");
  return checkText(code, text);
}

/** @type {(code: ErrorCode, seed: unknown) => string} */
function seedJson(code, seed) {
  if (seed === undefined) return JSON.stringify({ key: [...crypto.getRandomValues(new Uint8Array(32))] });
  const number = typeof seed === "bigint" || Number.isSafeInteger(seed) ? BigInt(/** @type {Seed} */ (seed)) : -1n;
  if (BigInt.asUintN(64, number) === number) return `{"number":${number}}`;
  throw new TurtleRaceError(code, "a seed is a whole number from 0 to 2^53 - 1, or a bigint up to 2^64 - 1");
}

/**
 * Options as the engine takes them: all but the seed, and the seed.
 * @type {(code: ErrorCode, options: unknown, names: string[]) => [string, string]}
 */
export function optionsJson(code, options, names) {
  const expected = `{ ${names.join(", ")} }`;
  if (typeof options !== "object" || !options) throw new TurtleRaceError(code, `the options are ${expected}`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new TurtleRaceError(code, `unknown option ${JSON.stringify(unknown)}, expected ${expected}`);
  }
  const { seed, ...others } = /** @type {{seed?: unknown}} */ (options);
  return [json(code, others), seedJson(code, seed)];
}
