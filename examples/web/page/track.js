// The track and the turtles on it. It draws the boards that it is given, and knows no rule.

import { byId, figure, svg } from "./dom.js";
import { say, spaceName } from "./words.js";

/** @type {Turtle[]} */
const TURTLES = ["red", "yellow", "green", "blue", "purple"];
/** Sizes, in the units of the drawing. A row has room for a stack of five. */
const [CELL, ROW, LEVEL, MARGIN] = [90, 200, 31, 30];
/** Where each turtle waits on the start, which is two cells wide. */
const STALLS = [[-44, -62], [42, -54], [-46, -22], [44, -14], [-4, 18]];
const MOVE_MS = 550;

const narrow = matchMedia("(max-width: 640px)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const [scenery, ghosts, racers] = [svg("g"), svg("g", { class: "ghost" }), svg("g")];
const figures = new Map(TURTLES.map((turtle) => [turtle, svg("g", { class: "racer" }, figure(turtle))]));

/** The board on the screen, which lags behind the real one while moves are shown. @type {Board} */
let shown = [];
/** @type {Board | null} */
let landing = null;

/** @type {() => number} */
const columns = () => Math.min(narrow.matches ? 6 : 11, Math.max(6, shown.length + 1));

/**
 * The middle of a space. The trail winds: every other row runs from right to left.
 * @type {(space: number) => {x: number, y: number, facing: number}}
 */
function spot(space) {
  const cell = space === 0 ? 0.5 : space + 1;
  const [row, along] = [Math.floor(cell / columns()), cell % columns()];
  const column = row % 2 ? columns() - 1 - along : along;
  return { x: MARGIN + (column + 0.5) * CELL, y: (row + 1) * ROW - 26, facing: row % 2 ? -1 : 1 };
}

/** @type {(element: SVGElement, turtle: Turtle, board: Board) => void} */
function place(element, turtle, board) {
  const space = board.findIndex((stack) => stack.includes(turtle));
  const { x, y, facing } = spot(space);
  const [dx, dy] = space ? [0, 5 - LEVEL * board[space].indexOf(turtle)] : STALLS[TURTLES.indexOf(turtle)];
  element.style.setProperty("--x", `${x + dx}px`);
  element.style.setProperty("--y", `${y + dy}px`);
  element.style.setProperty("--facing", `${facing}`);
}

/** @type {() => void} */
function drawScenery() {
  const spots = shown.map((_, space) => spot(space));
  const goal = spots[spots.length - 1];
  const bends = spots.slice(1).map(({ x, y }, n) => {
    const bulge = y === spots[n].y ? 0 : 48 * spots[n].facing;
    return `C${spots[n].x + bulge} ${spots[n].y} ${x + bulge} ${y} ${x} ${y}`;
  });
  const [width, height] = [columns() * CELL + 2 * MARGIN, goal.y + 52];
  const daisies = spots.map(({ x, y }, n) =>
    svg("use", { href: "#daisy", x: x - 30 + ((n * 23) % 50), y: y - 120 + (n < 2 ? 0 : (n * n * 17) % 75) }),
  );
  const stones = spots.flatMap(({ x, y }, space) => [
    svg("ellipse", { class: "stone", "data-space": space, cx: x, ...(space ? { cy: y, rx: 39, ry: 16 } : { cy: y - 30, rx: 96, ry: 58 }) }),
    svg("text", { x, y: y + 44 }, spaceName(space, shown)),
  ]);
  scenery.replaceChildren(
    ...daisies,
    svg("path", { class: "trail", d: `M${spots[0].x} ${spots[0].y}${bends.join("")}` }),
    ...stones,
    svg("use", { href: "#lettuce", x: goal.x + 34 * goal.facing, y: goal.y - 6 }),
  );
  byId("track").setAttribute("viewBox", `0 0 ${width} ${height}`);
}

/** @type {() => void} */
function drawTurtles() {
  for (const [turtle, element] of figures) place(element, turtle, shown);
  const stacks = shown.map((stack, space) => stack.length && `${spaceName(space, shown)}: ${stack.map((t) => say().names[t]).join(", ")}`);
  byId("track").setAttribute("aria-label", stacks.filter(Boolean).join("; "));
}

/** @type {(board: Board) => void} */
export function showBoard(board) {
  shown = structuredClone(board);
  if (!racers.isConnected) byId("track").append(scenery, ghosts, racers);
  // Later turtles are drawn over earlier ones, so each rider's feet rest on the shell below.
  racers.replaceChildren(...shown.flat().flatMap((turtle) => figures.get(turtle) ?? []));
  drawScenery();
  drawTurtles();
  showLanding(null);
}

/**
 * Lets the turtles of an event walk together, and resolves when they have arrived.
 * @type {(move: Move) => Promise<void>}
 */
export async function showMove({ turtles, from, to }) {
  if (calm.matches || document.hidden) return;
  racers.append(...turtles.flatMap((turtle) => figures.get(turtle) ?? []));
  // The browser must see them in their old place once more, or they would jump.
  racers.getBoundingClientRect();
  shown[from] = shown[from].filter((turtle) => !turtles.includes(turtle));
  shown[to].push(...turtles);
  drawTurtles();
  await new Promise((resolve) => setTimeout(resolve, MOVE_MS + 150));
}

/**
 * Shows pale turtles where they would stand on another board.
 * @type {(board: Board | null) => void}
 */
export function showLanding(board) {
  landing = board;
  ghosts.replaceChildren();
  scenery.querySelector(".target")?.classList.remove("target");
  board?.forEach((stack, space) => {
    for (const turtle of stack.filter((turtle) => !shown[space].includes(turtle))) {
      const ghost = svg("g", { class: "racer" }, figure(turtle));
      place(ghost, turtle, board);
      ghosts.append(ghost);
      scenery.querySelector(`[data-space="${space}"]`)?.classList.add("target");
    }
  });
}

narrow.addEventListener("change", () => {
  if (!shown.length) return;
  drawScenery();
  drawTurtles();
  showLanding(landing);
});
