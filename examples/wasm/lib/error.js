// The one kind of error that the package throws.

/** @import {ErrorCode} from "turtle-race" */

/** How much is kept of each end of a long message. The middle is where it quotes its input. */
const KEPT = 200;

/** A message may quote any input, so it is cut short and loses its control characters. @type {(message: string) => string} */
function safeToShow(message) {
  const short = message.length > 2 * KEPT ? `${message.slice(0, KEPT)}…${message.slice(-KEPT)}` : message;
  return short.replace(/\p{Cc}/gu, "\uFFFD");
}

export class TurtleRaceError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message = "") {
    super(safeToShow(message));
    this.name = "TurtleRaceError";
    this.code = code;
  }
}
