// The turtles and the cards. They are written here so that they need no engine, and a test holds them to it.

/** @import * as Api from "turtle-race" */

/** @type {typeof Api.TURTLES} */
export const TURTLES = Object.freeze(["red", "yellow", "green", "blue", "purple"]);

/** @type {(kind: "colour" | "any" | "last", turtle: Api.Turtle | null, steps: number) => object} */
const card = (kind, turtle, steps) => Object.freeze({ kind, turtle, steps });

const coloured = TURTLES.flatMap((turtle) => [
  [`${turtle}+`, card("colour", turtle, 1)],
  [`${turtle}++`, card("colour", turtle, 2)],
  [`${turtle}-`, card("colour", turtle, -1)],
]);

/** @type {typeof Api.CARDS} */
export const CARDS = Object.freeze({
  ...Object.fromEntries(coloured),
  "any+": card("any", null, 1),
  "any-": card("any", null, -1),
  "last+": card("last", null, 1),
  "last++": card("last", null, 2),
});
