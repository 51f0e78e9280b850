// Arguments as the text that the engine reads. Each function refuses with the code that it is given.

/** @import {ErrorCode, Seed} from "turtle-race" */

import { TurtleRaceError } from "./error.js";

/** The engine's memory never shrinks, so one huge input would hold on to it for good. */
const MAX_TEXT = 16 << 20;

/** @type {(code: ErrorCode, text: string) => string} */
export function checkSize(code, text) {
  if (text.length > MAX_TEXT) throw new TurtleRaceError(code, "it is larger than 16 MiB");
  return text;
}

/** Whether an object gets data from its prototypes, such as a getter of its class. @type {(object: object) => boolean} */
function inheritsData(object) {
  const prototype = Object.getPrototypeOf(object);
  if (prototype === null || prototype === Object.prototype) return false;
  const fields = Object.entries(Object.getOwnPropertyDescriptors(prototype));
  const hasData = fields.some(([name, { value }]) => name !== "__proto__" && typeof value !== "function");
  return hasData || inheritsData(prototype);
}

/**
 * Refuses what JSON would quietly turn into something else: `NaN` into a spectator, or a `Map` into the default rules.
 * @type {(code: ErrorCode, value: unknown) => void}
 */
function checkPlain(code, value) {
  /** @type {(what: string) => never} */
  const refuse = (what) => {
    throw new TurtleRaceError(code, `${what} is not allowed: give plain data`);
  };
  if (typeof value === "number" && !Number.isFinite(value)) refuse(`${value}`);
  if (typeof value === "function" || typeof value === "symbol") refuse(`a ${typeof value}`);
  if (typeof value !== "object" || value === null) return;
  if (Array.isArray(value)) {
    if (value.includes(undefined)) refuse("a list with a gap");
  } else {
    const tag = Object.prototype.toString.call(value);
    if (tag !== "[object Object]") refuse(tag);
    if (inheritsData(value)) refuse("an object that inherits its fields");
  }
  if ("toJSON" in value) refuse("an object with toJSON");
}

/** @type {(code: ErrorCode, value: unknown) => string} */
export function json(code, value) {
  // Most calls name a seat, and this is much the quicker way to write one.
  if (Number.isInteger(value)) return `${value}`;
  let text;
  try {
    text = JSON.stringify(value, function (key) {
      // The value that JSON offers has been through `toJSON` already.
      const part = this[key];
      checkPlain(code, part);
      return part;
    });
  } catch (cause) {
    throw new TurtleRaceError(code, cause instanceof Error ? cause.message : "it has no JSON form");
  }
  if (text === undefined) throw new TurtleRaceError(code, "an argument is missing");
  return checkSize(code, text);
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
  checkPlain(code, options);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new TurtleRaceError(code, `unknown option ${JSON.stringify(unknown)}, expected ${expected}`);
  }
  const { seed, ...others } = /** @type {{seed?: unknown}} */ (options);
  return [json(code, others), seedJson(code, seed)];
}
