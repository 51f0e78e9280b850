// Where everything on the track is, in the units of the drawing. Every row has room for a stack of all
// the turtles, so no stack can reach the row above, and nothing shifts as the stacks grow.

/** @typedef {{x: number, y: number, facing: number}} Spot `facing` is 1 for right, and -1 for left. */

/** The width of a space. */
export const CELL = 90;
/** The turtles wait side by side on the start, which is this many cells wide. */
export const START_CELLS = 4;
/** How much higher a turtle stands than the one that carries it. */
export const LEVEL = 30;
/** From the middle of a space down to the top of its label. */
export const LABEL_DROP = 19;
/** From the middle of a space up to the row above: a stack of five, and a gap. */
const HEADROOM = 4 * LEVEL + 42;
/** Beside the rows, for the bends and the lettuce. */
const MARGIN = 34;

/** A label is readable at the smallest size, and "finish" still fits beside its neighbour at the largest. */
const LABEL_SIZE = { smallest: 19, largest: 36 };
const LABEL_LINE = 1.25;
/** A straighter track is easier to read, so one more row must draw it this much larger. */
const PRICE_OF_A_BEND = 1.1;

/** A track that winds through rows of equal length: every other row runs from right to left. */
export class Course {
  #columns;
  #rowHeight;

  /**
   * @param {number} spaces
   * @param {number} columns
   * @param {number} labelSize
   */
  constructor(spaces, columns, labelSize) {
    this.#columns = columns;
    this.#rowHeight = HEADROOM + LABEL_DROP + labelSize * LABEL_LINE;
    this.labelSize = labelSize;
    this.width = columns * CELL + 2 * MARGIN;
    this.height = Math.ceil(cellsOf(spaces) / columns) * this.#rowHeight;
  }

  /** The middle of a space. @type {(space: number) => Spot} */
  spot(space) {
    const cell = space === 0 ? (START_CELLS - 1) / 2 : START_CELLS - 1 + space;
    const row = Math.floor(cell / this.#columns);
    const along = cell % this.#columns;
    const isLeftward = row % 2 === 1;
    const column = isLeftward ? this.#columns - 1 - along : along;
    return { x: MARGIN + (column + 0.5) * CELL, y: HEADROOM + row * this.#rowHeight, facing: isLeftward ? -1 : 1 };
  }

  /** The pixels to a unit, when it fills that box. @type {(box: DOMRect) => number} */
  scaleIn(box) {
    return Math.min(box.width / this.width, box.height / this.height);
  }
}

/** @type {(spaces: number) => number} */
const cellsOf = (spaces) => START_CELLS + spaces - 1;

/**
 * The course that is drawn largest in a box, with labels as near to `labelPixels` high as there is room for.
 * @type {(spaces: number, box: DOMRect, labelPixels: number) => Course}
 */
export function fitCourse(spaces, box, labelPixels) {
  /** @type {(columns: number) => Course} */
  function withColumns(columns) {
    const scale = new Course(spaces, columns, LABEL_SIZE.largest).scaleIn(box);
    const labelSize = Math.min(Math.max(labelPixels / scale, LABEL_SIZE.smallest), LABEL_SIZE.largest);
    return new Course(spaces, columns, labelSize);
  }

  const cells = cellsOf(spaces);
  let best = withColumns(cells);
  for (let rows = 2; Math.ceil(cells / rows) > START_CELLS; rows++) {
    const course = withColumns(Math.ceil(cells / rows));
    if (course.scaleIn(box) > best.scaleIn(box) * PRICE_OF_A_BEND) best = course;
  }
  return best;
}
