// The track and the turtles on it. It draws the boards that it is given, and knows no rule.

/** @import {Board, Move, Turtle} from "turtle-race" */

import { figure, svg } from "./dom.js";
import { onLanguage, say, spaceName } from "./words.js";

/** In the order of the engine's lists. @type {Turtle[]} */
export const TURTLES = ["red", "yellow", "green", "blue", "purple"];
/**
 * Sizes, in the units of the drawing. Only a stack of five reaches the row above, and then no turtle
 * is left to be hidden there.
 */
const [CELL, ROW, LEVEL, MARGIN, ABOVE, BELOW] = [90, 148, 31, 30, 162, 54];
/** Where each turtle waits on the start, which is two cells wide. */
const STALLS = [
  [-44, -62],
  [42, -54],
  [-46, -22],
  [44, -14],
  [-4, 18],
];
const MOVE_MS = 700;
const SMALLEST_TEXT_PX = 12;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(board: Board, turtle: Turtle) => number} */
export const spaceOf = (board, turtle) => board.findIndex((stack) => stack.includes(turtle));

/**
 * The length of row that draws the track largest in a box.
 * @type {(cells: number, box: DOMRect) => {columns: number, width: number, height: number, scale: number}}
 */
function bestFit(cells, box) {
  const fits = Array.from({ length: cells - 3 }, (_, n) => {
    const columns = cells - n;
    const [width, height] = [columns * CELL + 2 * MARGIN, ABOVE + (Math.ceil(cells / columns) - 1) * ROW + BELOW];
    return { columns, width, height, scale: Math.min(box.width / width, box.height / height) };
  });
  // A bend must pay for itself: a straighter track is easier to read.
  return fits.reduce((best, fit) => (fit.scale > best.scale * (fit.height > best.height ? 1.1 : 1) ? fit : best));
}

export class Track {
  #scenery = svg("g");
  #ghosts = svg("g", { class: "ghost" });
  #racers = svg("g");
  #drawing = svg("svg", { role: "img" }, this.#scenery, this.#ghosts, this.#racers);
  #figures = new Map(TURTLES.map((turtle) => [turtle, svg("g", { class: "racer" }, figure(turtle))]));
  #columns = 0;
  /** The board on the screen, which lags behind the real one while moves are shown. @type {Board} */
  #shown = [];
  /** @type {Board | null} */
  #landing = null;

  /** @param {HTMLElement} meadow The box to fill. */
  constructor(meadow) {
    meadow.append(this.#drawing);
    new ResizeObserver(() => this.#draw()).observe(meadow);
    onLanguage(() => this.#draw());
  }

  /** @type {(board: Board) => void} */
  showBoard(board) {
    this.#shown = structuredClone(board);
    this.#landing = null;
    this.#draw();
  }

  /**
   * Lets the turtles of an event walk together, and resolves when they have arrived.
   * @type {(move: Move) => Promise<void>}
   */
  async showMove({ turtles, from, to }) {
    if (calm.matches || document.hidden) return;
    this.#racers.append(...turtles.flatMap((turtle) => this.#figures.get(turtle) ?? []));
    // The browser must see them in their old place once more, or they would jump.
    this.#racers.getBoundingClientRect();
    this.#shown[from] = this.#shown[from].filter((turtle) => !turtles.includes(turtle));
    this.#shown[to].push(...turtles);
    this.#drawTurtles();
    await new Promise((resolve) => setTimeout(resolve, MOVE_MS));
  }

  /**
   * Shows pale turtles where they would stand on another board.
   * @type {(board: Board | null) => void}
   */
  showLanding(board) {
    this.#landing = board;
    this.#ghosts.replaceChildren();
    this.#scenery.querySelector(".target")?.classList.remove("target");
    board?.forEach((stack, space) => {
      for (const turtle of stack.filter((turtle) => !this.#shown[space].includes(turtle))) {
        const ghost = svg("g", { class: "racer" }, figure(turtle));
        this.#place(ghost, turtle, board);
        this.#ghosts.append(ghost);
        this.#scenery.querySelector(`[data-space="${space}"]`)?.classList.add("target");
      }
    });
  }

  /** @type {() => void} */
  #draw() {
    if (!this.#shown.length) return;
    const { columns, width, height, scale } = bestFit(this.#shown.length + 1, this.#drawing.getBoundingClientRect());
    this.#columns = columns;
    this.#drawing.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#drawing.style.fontSize = `${Math.max(17, SMALLEST_TEXT_PX / (scale || 1))}px`;
    this.#drawScenery();
    // Later turtles are drawn over earlier ones, so each rider's feet rest on the shell below.
    this.#racers.replaceChildren(...this.#shown.flat().flatMap((turtle) => this.#figures.get(turtle) ?? []));
    this.#drawTurtles();
    this.showLanding(this.#landing);
  }

  /** @type {() => void} */
  #drawScenery() {
    const spots = this.#shown.map((_, space) => this.#spot(space));
    const goal = spots[spots.length - 1];
    const bends = spots.slice(1).map(({ x, y }, n) => {
      const bulge = y === spots[n].y ? 0 : 48 * spots[n].facing;
      return `C${spots[n].x + bulge} ${spots[n].y} ${x + bulge} ${y} ${x} ${y}`;
    });
    const daisies = spots
      .filter(({ y }, n) => n > 1 && (y === ABOVE || n % 3 === 0))
      .map(({ x, y }, n) => {
        const room = y === ABOVE ? 80 : 20;
        return svg("use", { href: "#daisy", x: x - 30 + ((n * 23) % 50), y: y - 40 - ((n * n * 37) % room) });
      });
    const stones = spots.flatMap(({ x, y }, space) => {
      const shape = space ? { cy: y, rx: 39, ry: 16 } : { cy: y - 30, rx: 96, ry: 58 };
      return [
        svg("ellipse", { class: "stone", "data-space": space, cx: x, ...shape }),
        svg("text", { x, y: y + 29, dy: "0.75em" }, spaceName(space, this.#shown)),
      ];
    });
    this.#scenery.replaceChildren(
      ...daisies,
      svg("path", { class: "trail", d: `M${spots[0].x} ${spots[0].y}${bends.join("")}` }),
      ...stones,
      svg("use", { href: "#lettuce", x: goal.x + 34 * goal.facing, y: goal.y - 6 }),
    );
  }

  /** @type {() => void} */
  #drawTurtles() {
    for (const [turtle, element] of this.#figures) this.#place(element, turtle, this.#shown);
    const stacks = this.#shown.flatMap((stack, space) =>
      stack.length ? `${spaceName(space, this.#shown)}: ${stack.map((turtle) => say().names[turtle]).join(", ")}` : [],
    );
    this.#drawing.setAttribute("aria-label", stacks.join("; "));
  }

  /**
   * The middle of a space. The trail winds: every other row runs from right to left.
   * @type {(space: number) => {x: number, y: number, facing: number}}
   */
  #spot(space) {
    const cell = space === 0 ? 0.5 : space + 1;
    const [row, along] = [Math.floor(cell / this.#columns), cell % this.#columns];
    const column = row % 2 ? this.#columns - 1 - along : along;
    return { x: MARGIN + (column + 0.5) * CELL, y: ABOVE + row * ROW, facing: row % 2 ? -1 : 1 };
  }

  /** @type {(element: SVGElement, turtle: Turtle, board: Board) => void} */
  #place(element, turtle, board) {
    const space = spaceOf(board, turtle);
    const { x, y, facing } = this.#spot(space);
    const [dx, dy] = space ? [0, 5 - LEVEL * board[space].indexOf(turtle)] : STALLS[TURTLES.indexOf(turtle)];
    element.style.setProperty("--x", `${x + dx}px`);
    element.style.setProperty("--y", `${y + dy}px`);
    element.style.setProperty("--facing", `${facing}`);
  }
}
