// The one kind of error that the package throws.

/** @import {ErrorCode} from "turtle-race" */

/** How much is kept of each end of a long message. The middle is where it quotes its input. */
const KEPT = 200;

export class TurtleRaceError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message?.length > 2 * KEPT ? `${message.slice(0, KEPT)}…${message.slice(-KEPT)}` : message);
    this.name = "TurtleRaceError";
    this.code = code;
  }
}
