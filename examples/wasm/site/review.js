// After the race: each of the player's moves beside the best one, on a chart and on the board.

/** @import {Observation, Rating} from "turtle-race" */
/** @import {Screen} from "./screen/screen.js" */
/** @import {LocalHost} from "./local.js" */
/** @typedef {{view: Observation, played: Rating, best: Rating, isMistake: boolean}} Step */

import { chart } from "./chart.js";
import { PLAYER, preview } from "./local.js";
import { byId, html, redraw } from "./screen/dom.js";
import { isSame } from "./screen/hand.js";
import { onLanguage } from "./screen/words.js";
import { analyse } from "./thinking.js";
import { isMistake } from "./verdict.js";
import { actionName, percent, say } from "./words.js";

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
    byId("close-review").onclick = () => this.#close();
    onLanguage(() => this.#draw());
  }

  /** Rates the moves, and opens at the first mistake. @type {() => Promise<void>} */
  async open() {
    const [{ report }, moves] = [this.#screen, this.#host.ownMoves()];
    const progress = html("progress", { max: moves.length, value: 0, "aria-label": say().labels.review });
    byId("next").append(progress);
    const steps = [];
    try {
      for (const move of moves) {
        const ratings = await analyse(move);
        // An undo has taken the finish back.
        if (this.#screen.report !== report) return;
        const [best, played] = [ratings[0], ratings.filter(({ action }) => isSame(action, move.action))[0]];
        steps.push({ view: move.view, played, best, isMistake: isMistake(played, best) });
        progress.value = steps.length;
      }
    } finally {
      progress.remove();
    }
    this.#steps = steps;
    this.#select(Math.max(0, this.#mistakeAfter(-1)));
    byId("review").focus({ preventScroll: true });
  }

  /** @type {() => void} */
  #close() {
    this.#steps = [];
    this.#draw();
    if (this.#screen.report) this.#screen.track.showBoard(this.#screen.report.view.board);
    byId("result").focus({ preventScroll: true });
  }

  /** After the last comes the first. It is -1 if there is none. @type {(step: number) => number} */
  #mistakeAfter(step) {
    const mistakes = this.#steps.flatMap(({ isMistake }, n) => (isMistake ? n : []));
    return mistakes.find((n) => n > step) ?? mistakes[0] ?? -1;
  }

  /** @type {(step: number, shown?: "played" | "best") => void} */
  #select(step, shown = "played") {
    if (!this.#steps[step]) return;
    [this.#current, this.#shown] = [step, shown];
    const { view, [shown]: rating } = this.#steps[step];
    this.#screen.track.showBoard(view.board);
    this.#screen.track.showLanding(preview(view, rating.action).board);
    this.#draw();
  }

  /** @type {() => void} */
  #draw() {
    const [steps, current] = [this.#steps, this.#current];
    byId("review").hidden = steps.length === 0;
    if (steps.length === 0) return;
    const step = steps[current];
    const winners = this.#screen.report?.view.outcome?.winners ?? [];
    const result = winners.includes(PLAYER) ? 1 / winners.length : 0;
    const mistakes = steps.filter(({ isMistake }) => isMistake).length;
    const verdict = step.isMistake ? "mistake" : step.played === step.best ? "bestMove" : "goodMove";

    redraw(byId("tally"), say().mistakes(mistakes));
    redraw(
      byId("chart"),
      chart(steps, result, current, (n) => this.#select(n)),
    );
    redraw(
      byId("verdict"),
      say().moveOf(current + 1, steps.length),
      " ",
      html("b", { class: verdict }, say()[verdict]),
    );
    for (const move of /** @type {const} */ (["played", "best"])) {
      const { action, win_share } = step[move];
      redraw(byId(move), html("small", {}, `${say()[move]}: ${percent(win_share)}`), actionName(action));
      byId(move).ariaPressed = `${move === this.#shown}`;
    }
    byId("best").hidden = step.played === step.best;
    byId("earlier").ariaDisabled = `${current === 0}`;
    byId("later").ariaDisabled = `${current === steps.length - 1}`;
    byId("next-mistake").ariaDisabled = `${[-1, current].includes(this.#mistakeAfter(current))}`;
  }
}
