// The player's chance of winning after each of their moves, and at last the result. A mistake is a bar and
// not a dot, so that the marks of a long race get thinner and never overlap.

/** @import {Step} from "./review.js" */

import { svg } from "./screen/dom.js";
import { percent, say } from "./words.js";

/** The drawing, and the plot inside it, in the drawing's units. */
const WIDTH = 330;
const HEIGHT = 96;
const PLOT = { left: 40, right: 320, top: 7, bottom: 78 };
const WIDEST_BAR = 7;
const MOST_LABELS = 7;

/**
 * @param {Step[]} steps
 * @param {{turn: number, share: number}} result When the race ended, and the player's share of the win.
 * @param {number} current The step to point at.
 * @param {(step: number) => void} select
 * @returns {SVGElement}
 */
export function chart(steps, result, current, select) {
  const first = steps[0].turn;
  // The result stands just after the last turn.
  const last = result.turn + 1;
  /** @type {(turn: number) => number} */
  const x = (turn) => PLOT.left + ((turn - first) / (last - first)) * (PLOT.right - PLOT.left);
  /** @type {(chance: number) => number} */
  const y = (chance) => PLOT.bottom - chance * (PLOT.bottom - PLOT.top);

  const grid = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { class: "grid", d: `M${PLOT.left} ${y(chance)}H${PLOT.right}` }),
    svg("text", { class: "chance", x: PLOT.left - 7, y: y(chance) + 4 }, percent(chance)),
  ]);
  const labels = roundTurns(first, result.turn).map((turn) =>
    svg("text", { class: "turn", x: x(turn), y: HEIGHT - 3 }, `${turn}`),
  );
  const unit = svg("text", { class: "unit", x: 0, y: HEIGHT - 3 }, say().turnAxis);

  const points = steps.map(({ turn, played }) => `${x(turn)},${y(played.win_share)}`);
  points.push(`${x(last)},${y(result.share)}`);
  const barWidth = Math.min(WIDEST_BAR, (0.7 * (PLOT.right - PLOT.left)) / steps.length);
  const bars = steps
    .filter(({ verdict }) => verdict === "mistake")
    .map(({ turn, played, best }) => {
      const d = `M${x(turn)} ${y(best.win_share)}V${y(played.win_share)}`;
      return svg("path", { class: "mistake", d, "stroke-width": barWidth });
    });
  const { turn, played } = steps[current];

  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": say().labels.chances },
    svg("rect", { class: "current", x: x(turn) - 6, width: 12, height: PLOT.bottom + 4, rx: 4 }),
    ...grid,
    unit,
    ...labels,
    ...bars,
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx: x(turn), cy: y(played.win_share), r: 3.5 }),
  );
  // The whole chart is one target, and a press picks the nearest move.
  drawing.onclick = ({ clientX }) => {
    const box = drawing.getBoundingClientRect();
    const pressed = ((clientX - box.left) / box.width) * WIDTH;
    const distances = steps.map(({ turn }) => Math.abs(x(turn) - pressed));
    select(distances.indexOf(Math.min(...distances)));
  };
  return drawing;
}

/** A few evenly spaced, round numbers from `first` to `last`. @type {(first: number, last: number) => number[]} */
function roundTurns(first, last) {
  const least = (last - first + 1) / MOST_LABELS;
  const gap = [1, 2, 5, 10, 20].find((gap) => gap >= least) ?? 50 * Math.ceil(least / 50);
  const turns = [];
  for (let turn = gap * Math.ceil(first / gap); turn <= last; turn += gap) turns.push(turn);
  return turns;
}
