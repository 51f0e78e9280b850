// What the turtles walk on: the trail, the spaces with their labels, the lettuce and the daisies.

/** @import {Board} from "turtle-race" */
/** @import {Course, Spot} from "./course.js" */

import { CELL, LABEL_DROP, START_CELLS } from "./course.js";
import { svg } from "./dom.js";
import { spaceName } from "./words.js";

/** How far a bend swings out, to pass beside the stack below it. */
const BEND = 60;
const STONE_HEIGHT = 32;
/** The daisies stand between spaces, at these heights in turn. At `null` there is none. */
const DAISY_HEIGHTS = [null, 52, null, 104, 70, null, null, 92];

/** @type {(spots: Spot[]) => SVGElement} */
function trail([start, ...spots]) {
  let path = `M${start.x} ${start.y}`;
  let from = start;
  for (const to of spots) {
    const side = from.x + BEND * from.facing;
    if (to.y === from.y) path += `H${to.x}`;
    else path += `Q${side} ${from.y} ${side} ${from.y + BEND}V${to.y - BEND}Q${side} ${to.y} ${to.x} ${to.y}`;
    from = to;
  }
  return svg("path", { class: "trail", d: path });
}

/** @type {(spot: Spot, space: number) => SVGElement} */
function stone({ x, y }, space) {
  const shape =
    space === 0
      ? svg("rect", {
          x: x - (START_CELLS * CELL) / 2,
          y: y - STONE_HEIGHT / 2,
          width: START_CELLS * CELL,
          height: STONE_HEIGHT,
          rx: STONE_HEIGHT / 2,
        })
      : svg("ellipse", { cx: x, cy: y, rx: CELL / 2 - 6, ry: STONE_HEIGHT / 2 });
  shape.classList.add("stone");
  shape.dataset.space = `${space}`;
  return shape;
}

/** @type {(spot: Spot, space: number, spots: Spot[]) => SVGElement[]} */
function daisy({ x, y, facing }, space, spots) {
  const height = DAISY_HEIGHTS[space % DAISY_HEIGHTS.length];
  const isAtBend = spots[space - 1]?.y !== y;
  return height === null || isAtBend ? [] : [svg("use", { href: "#daisy", x: x - (facing * CELL) / 2, y: y - height })];
}

/** @type {(course: Course, board: Board) => SVGElement[]} */
export function scenery(course, board) {
  const spots = board.map((_, space) => course.spot(space));
  const finish = spots[spots.length - 1];
  const labels = spots.map(({ x, y }, space) =>
    svg("text", { x, y: y + LABEL_DROP, dy: "0.95em" }, spaceName(space, board)),
  );
  const lettuce = svg("use", { href: "#lettuce", x: finish.x + 48 * finish.facing, y: finish.y + 2 });
  return [...spots.flatMap(daisy), trail(spots), ...spots.map(stone), ...labels, lettuce];
}
