// The player's chance of winning after each of their moves, and at last the result.

/** @import {Step} from "./review.js" */

import { svg } from "./screen/dom.js";
import { percent, say } from "./words.js";

/** In the units of the drawing. */
const [WIDTH, HEIGHT, LEFT, EDGE] = [330, 100, 36, 9];

/**
 * @param {Step[]} steps
 * @param {number} result The player's share of the win.
 * @param {number} current The step to point at.
 * @param {(step: number) => void} select
 * @returns {SVGElement}
 */
export function chart(steps, result, current, select) {
  const stride = (WIDTH - LEFT - 2 * EDGE) / steps.length;
  /** @type {(step: number) => number} */
  const x = (step) => LEFT + EDGE + step * stride;
  /** @type {(chance: number) => number} */
  const y = (chance) => HEIGHT - EDGE - chance * (HEIGHT - 2 * EDGE);

  const grid = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(chance)}H${WIDTH}` }),
    svg("text", { x: LEFT - 3, y: y(chance) + 4 }, percent(chance)),
  ]);
  const points = [...steps.map(({ played }) => played.win_share), result]
    .map((chance, n) => `${x(n)},${y(chance)}`)
    .join(" ");
  const marks = steps.flatMap(({ played, best, isMistake }, n) => {
    const dot = svg("circle", {
      class: isMistake ? "mistake" : "",
      cx: x(n),
      cy: y(played.win_share),
      r: isMistake ? 4.5 : 2.5,
    });
    if (!isMistake) return dot;
    const loss = svg("path", { class: "loss", d: `M${x(n)} ${y(best.win_share)}V${y(played.win_share)}` });
    return [loss, svg("circle", { class: "missed", cx: x(n), cy: y(best.win_share), r: 3 }), dot];
  });
  // A whole column is a target, as a dot is too small for a finger.
  const targets = steps.map((_, n) => {
    const column = { x: x(n) - stride / 2, width: stride, height: HEIGHT };
    const target = svg("rect", { class: "target", ...column });
    target.onclick = () => select(n);
    return target;
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": say().labels.chances },
    svg("rect", { class: "current", x: x(current) - 7, width: 14, height: HEIGHT, rx: 5 }),
    ...grid,
    svg("polygon", { points: `${x(0)},${y(0)} ${points} ${x(steps.length)},${y(0)}` }),
    svg("polyline", { points }),
    ...marks,
    ...targets,
  );
}
