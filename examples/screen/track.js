// The track and the turtles on it. It draws the boards that it is given, and knows no rule.

/** @import {Board, Move, Turtle} from "turtle-race" */
/** @import {Course} from "./course.js" */

import { CELL, fitCourse, LEVEL, START_CELLS } from "./course.js";
import { figure, svg } from "./dom.js";
import { scenery } from "./scenery.js";
import { onLanguage, say, spaceName } from "./words.js";

/** Those that the artwork has, in the order of their stalls. @type {Turtle[]} */
const TURTLES = ["red", "yellow", "green", "blue", "purple"];
/** Each turtle has a stall of its own on the start, and is drawn smaller to fit it. */
const STALL = (START_CELLS * CELL) / TURTLES.length;
/** How far below the middle of a space a turtle's feet are. */
const FEET = 5;
const MOVE_MS = 700;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(board: Board, turtle: Turtle) => number} */
export const spaceOf = (board, turtle) => board.findIndex((stack) => stack.includes(turtle));

export class Track {
  #scenery = svg("g");
  #ghosts = svg("g", { class: "ghost" });
  #racers = svg("g");
  #drawing = svg("svg", { role: "img" }, this.#scenery, this.#ghosts, this.#racers);
  #figures = new Map(TURTLES.map((turtle) => [turtle, svg("g", { class: "racer" }, figure(turtle))]));
  /** @type {Course | undefined} */
  #course;
  #meadow;
  /** The board on the screen, which lags behind the real one while moves are shown. @type {Board} */
  #shown = [];
  /** @type {Board | null} */
  #landing = null;

  /** @param {HTMLElement} meadow The box to fill. Its font size is that of the labels. */
  constructor(meadow) {
    this.#meadow = meadow;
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
    // The browser must see them where they stood once more, or they would jump.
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
        this.#position(ghost, turtle, board);
        this.#ghosts.append(ghost);
        this.#scenery.querySelector(`[data-space="${space}"]`)?.classList.add("target");
      }
    });
  }

  /** @type {() => void} */
  #draw() {
    if (!this.#shown.length) return;
    const labelPixels = parseFloat(getComputedStyle(this.#meadow).fontSize);
    const course = fitCourse(this.#shown.length, this.#drawing.getBoundingClientRect(), labelPixels);
    this.#course = course;
    this.#drawing.setAttribute("viewBox", `0 0 ${course.width} ${course.height}`);
    this.#drawing.style.fontSize = `${course.labelSize}px`;
    this.#scenery.replaceChildren(...scenery(course, this.#shown));
    // Later turtles are drawn over earlier ones, so each rider's feet rest on the shell below.
    this.#racers.replaceChildren(...this.#shown.flat().flatMap((turtle) => this.#figures.get(turtle) ?? []));
    this.#drawTurtles();
    this.showLanding(this.#landing);
  }

  /** @type {() => void} */
  #drawTurtles() {
    for (const [turtle, element] of this.#figures) this.#position(element, turtle, this.#shown);
    const stacks = this.#shown.flatMap((stack, space) =>
      stack.length ? `${spaceName(space, this.#shown)}: ${stack.map((turtle) => say().names[turtle]).join(", ")}` : [],
    );
    this.#drawing.setAttribute("aria-label", `${say().track} ${stacks.join("; ")}`);
  }

  /** @type {(element: SVGElement, turtle: Turtle, board: Board) => void} */
  #position(element, turtle, board) {
    if (!this.#course) return;
    const space = spaceOf(board, turtle);
    const { x, y, facing } = this.#course.spot(space);
    const isOnStart = space === 0;
    const stall = isOnStart ? TURTLES.indexOf(turtle) - (TURTLES.length - 1) / 2 : 0;
    const level = isOnStart ? 0 : board[space].indexOf(turtle);
    element.style.setProperty("--x", `${x + stall * STALL}px`);
    element.style.setProperty("--y", `${y + FEET - level * LEVEL}px`);
    element.style.setProperty("--facing", `${facing}`);
    element.style.setProperty("--size", `${isOnStart ? STALL / CELL : 1}`);
  }
}
