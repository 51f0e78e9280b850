// After the race: each of the player's moves beside the best one, on a chart and on the board.

/** @import {Action, Card, Observation, Rating} from "turtle-race" */
/** @import {Screen} from "./screen/screen.js" */
/** @import {LocalHost} from "./local.js" */

/**
 * One of the player's moves.
 * @typedef {object} Step
 * @property {Observation} view What they saw as they made it.
 * @property {number} turn Counted from 1, as in the log.
 * @property {Rating} played
 * @property {Rating} best
 * @property {number} cost In percentage points: the difference of the two chances as they are shown.
 * @property {"mistake" | "goodMove" | "bestMove"} verdict
 */

import { chart } from "./chart.js";
import { PLAYER, preview } from "./local.js";
import { bringIntoView } from "./screen/attention.js";
import { badge, caption } from "./screen/chips.js";
import { byId, html, redraw } from "./screen/dom.js";
import { onLanguage, readCard } from "./screen/words.js";
import { analyse } from "./thinking.js";
import { actionText, isMistake } from "./wasm/index.js";
import { actionName, percent, points, say } from "./words.js";

/** @type {(view: Observation, action: Action, ratings: Rating[]) => Step} */
function judge(view, action, ratings) {
  const [best] = ratings;
  const [played] = ratings.filter((rating) => actionText(rating.action) === actionText(action));
  const cost = points(best.win_share) - points(played.win_share);
  /** @type {Step["verdict"]} */
  let verdict = cost === 0 ? "bestMove" : "goodMove";
  if (isMistake(played, best)) verdict = "mistake";
  return { view, turn: view.turn + 1, played, best, cost, verdict };
}

/** The first of the steps that cost most. @type {(steps: Step[]) => number} */
function worstOf(steps) {
  const costs = steps.map(({ cost }) => cost);
  return costs.indexOf(Math.max(...costs));
}

/** @type {(card: Card) => HTMLElement} */
function heldCard(card) {
  const { kind, signs, name } = readCard(card);
  return html("span", { class: `chip ${kind}`, role: "img", "aria-label": name }, badge(kind), caption(signs));
}

export class Review {
  /** Empty while the review is closed. @type {Step[]} */
  #steps = [];
  #current = 0;
  /** Which of the step's two moves is on the board. @type {"played" | "best"} */
  #shown = "played";
  #host;
  #screen;

  /**
   * @param {LocalHost} host
   * @param {Screen} screen
   */
  constructor(host, screen) {
    this.#host = host;
    this.#screen = screen;
    byId("side").append(byId("review"));
    byId("earlier").onclick = () => this.#select(this.#current - 1);
    byId("later").onclick = () => this.#select(this.#current + 1);
    byId("next-mistake").onclick = () => this.#select(this.#mistakeAfter(this.#current));
    byId("played").onclick = () => this.#select(this.#current, "played");
    byId("best").onclick = () => this.#select(this.#current, "best");
    byId("close-review").onclick = () => {
      this.close();
      byId("result").focus({ preventScroll: true });
      bringIntoView(byId("result"));
    };
    onLanguage(() => this.#draw());
  }

  /** Rates the moves, and opens at the worst. @type {() => Promise<void>} */
  async open() {
    const { report } = this.#screen;
    const moves = this.#host.ownMoves();
    const progress = html("progress", { max: moves.length, value: 0, "aria-label": say().labels.review });
    byId("next").append(progress);
    const steps = [];
    try {
      for (const move of moves) {
        const ratings = await analyse(move);
        // An undo or a new race has taken the finish away.
        if (this.#screen.report !== report) return;
        steps.push(judge(move.view, move.action, ratings));
        progress.value = steps.length;
      }
    } finally {
      progress.remove();
    }
    this.#steps = steps;
    this.#select(worstOf(steps));
    byId("review").focus({ preventScroll: true });
    bringIntoView(byId("board"), byId("step"));
  }

  /** @type {() => void} */
  close() {
    this.#steps = [];
    this.#draw();
    if (this.#screen.report) this.#screen.track.showBoard(this.#screen.report.view.board);
  }

  /** After the last comes the first. It is -1 if there is none. @type {(step: number) => number} */
  #mistakeAfter(step) {
    const mistakes = this.#steps.flatMap(({ verdict }, n) => (verdict === "mistake" ? n : []));
    return mistakes.find((n) => n > step) ?? mistakes[0] ?? -1;
  }

  /** @type {(step: number, shown?: "played" | "best") => void} */
  #select(step, shown = "played") {
    if (!this.#steps[step]) return;
    this.#current = step;
    this.#shown = shown;
    const { view, [shown]: rating } = this.#steps[step];
    this.#screen.track.showBoard(view.board);
    this.#screen.track.showLanding(preview(view, rating.action).board);
    this.#draw();
  }

  /** @type {() => void} */
  #draw() {
    byId("review").hidden = this.#steps.length === 0;
    if (this.#steps.length === 0 || !this.#screen.report) return;
    this.#drawRace(this.#screen.report.view);
    this.#drawStep(this.#steps[this.#current]);
    byId("earlier").ariaDisabled = `${this.#current === 0}`;
    byId("later").ariaDisabled = `${this.#current === this.#steps.length - 1}`;
    byId("next-mistake").ariaDisabled = `${[-1, this.#current].includes(this.#mistakeAfter(this.#current))}`;
  }

  /** @type {(finish: Observation) => void} */
  #drawRace({ turn, outcome }) {
    const winners = outcome?.winners ?? [];
    const share = winners.includes(PLAYER) ? 1 / winners.length : 0;
    const mistakes = this.#steps.filter(({ verdict }) => verdict === "mistake");
    redraw(byId("tally"), say().mistakes(mistakes.length));
    // It is never kept from the last drawing, since its handler knows the steps of one race.
    byId("chart").replaceChildren(chart(this.#steps, { turn, share }, this.#current, (n) => this.#select(n)));
  }

  /** @type {(step: Step) => void} */
  #drawStep(step) {
    const { view, turn, cost, verdict } = step;
    const isWorst = cost > 0 && this.#current === worstOf(this.#steps);
    redraw(
      byId("verdict"),
      `${isWorst ? say().worstMove(turn) : say().turn(turn)}: `,
      html("b", { class: verdict }, say()[verdict]),
      cost > 0 ? `. ${say().cost(cost)}` : ".",
    );
    redraw(byId("held"), ...view.hand.map(heldCard));
    for (const move of /** @type {const} */ (["played", "best"])) {
      const { action, win_share } = step[move];
      redraw(byId(move), html("small", {}, `${say()[move]}: ${percent(win_share)}`), actionName(action));
      byId(move).ariaPressed = `${move === this.#shown}`;
    }
    byId("best").hidden = verdict === "bestMove";
  }
}
