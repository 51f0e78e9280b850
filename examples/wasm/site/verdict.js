// How good a move was.

/** @import {Rating} from "turtle-race" */

const TOLERANCE = 0.05;

/**
 * A mistake loses enough to matter, and more than the noise in the two ratings could explain.
 * @type {(played: Rating, best: Rating) => boolean}
 */
export const isMistake = (played, best) =>
  best.win_share - played.win_share > Math.max(TOLERANCE, best.margin + played.margin);
