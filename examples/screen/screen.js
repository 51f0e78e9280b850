// A race on the screen, for any host: see host.d.ts. Nothing in this folder knows of a server.

/** @import {Action} from "turtle-race" */
/** @import {Host, Listener, Problem, Report} from "./host.js" */

import { bringIntoView, isInView, keepingFocus } from "./attention.js";
import { byId, html, redraw } from "./dom.js";
import { isEqual } from "./equal.js";
import { showTitle } from "./frame.js";
import { Hand } from "./hand.js";
import { scrollLogToNewest, showLog, turnsOf } from "./log.js";
import { isFree, nameOf } from "./names.js";
import { expectNewControls } from "./presses.js";
import { showResult } from "./result.js";
import { showSeats } from "./seats.js";
import { Track } from "./track.js";
import { explain, onLanguage, say, showLabels } from "./words.js";

/** With more turns than this to catch up on, the turtles just appear where they stand. */
const MOST_TURNS_SHOWN = 8;

/** A page adds its own controls to `#actions`, `#next` and `#side`, its messages to `#notes`, and its panels to `#around`. */
const LAYOUT = `
<div class="column">
  <div id="board"><div id="track" class="meadow"></div><p id="rules"></p></div>
  <ul id="seats"></ul>
</div>
<div class="column">
  <div id="desk">
    <div id="side">
      <p id="status" role="status" tabindex="-1"></p>
      <section id="play">
        <h2 id="hand-title" data-say="hand" hidden></h2>
        <h2 id="turtles-title" data-say="whichTurtle" hidden></h2>
        <div id="hand" role="group" aria-labelledby="hand-title"></div>
        <div id="turtles" role="group" aria-labelledby="turtles-title"></div>
        <div id="actions"><button id="confirm" type="button"></button></div>
      </section>
      <section id="result" class="panel" tabindex="-1"><div id="outcome"></div><div id="next" class="buttons"></div></section>
    </div>
    <div id="notes"><p id="notice" class="problem" role="alert"></p></div>
  </div>
  <section id="moves">
    <h2 id="moves-title" data-say="moves"></h2>
    <ol id="log" reversed aria-labelledby="moves-title" aria-live="polite" tabindex="0"></ol>
  </section>
</div>`;

const AROUND = `
<div id="around" class="panels">
  <section class="panel"><h2 data-say="howTo"></h2><ul id="help"></ul></section>
</div>`;

/** Whether a report is of the same race as an earlier one, with more moves. @type {(before: Report, report: Report) => boolean} */
const continues = (before, { view, history }) =>
  view.turn > before.view.turn &&
  isEqual(view.rules, before.view.rules) &&
  view.identities.length === before.view.identities.length &&
  isEqual(history.slice(0, before.history.length), before.history);

/**
 * Whether a stand-in played that turn. It stays news for a round, since a bot may reply at once.
 * @type {(turn: number | null, report: Report) => boolean}
 */
const wasReplaced = (turn, { view, seats, stand_in_turns = [] }) =>
  turn !== null && stand_in_turns.includes(turn) && view.turn <= turn + seats.length;

/** @implements {Listener} */
export class Screen {
  /** The report on the screen. @type {Report | undefined} */
  report;
  /** The report that came last, which is on the screen once its moves have been shown. @type {Report | undefined} */
  newest;
  /** What became of this turn's move, until the next turn is shown. @type {"sending" | "sent" | null} */
  #progress = null;
  /** The turn at which a move was last sent. @type {number | null} */
  #sentAt = null;
  /** What went wrong in this turn. It is worded when drawn, as the language may change. @type {(() => string) | null} */
  #mishap = null;
  /** @type {Problem | null} */
  #trouble = null;
  #isMoving = false;
  #host;
  #drawExtras;

  /**
   * Fills `#game`, and puts the panels of `#around` after it. Then pass the screen to the host's `follow`.
   * @param {Host} host
   * @param {(report: Report) => void} drawExtras Draws the page's own parts, in step with the screen.
   */
  constructor(host, drawExtras) {
    this.#host = host;
    this.#drawExtras = drawExtras;
    byId("game").innerHTML = LAYOUT;
    byId("game").insertAdjacentHTML("afterend", AROUND);
    showLabels();
    this.track = new Track(byId("track"));
    this.hand = new Hand(
      this.track,
      (action) => this.#play(action),
      (isGrey) => this.#tell(null, isGrey ? () => say().greyCard : null),
    );
    onLanguage(() => this.#isMoving || this.#draw());
  }

  /** @type {(report: Report) => Promise<void>} */
  async show(report) {
    const before = this.report;
    const wasMoving = this.#isMoving;
    this.newest = report;
    if (wasMoving || !isEqual(report.view, before?.view)) {
      this.#progress = null;
      this.#mishap = wasReplaced(this.#sentAt, report) ? () => say().notPlayed(say().replaced) : null;
      if (before && !wasMoving && continues(before, report)) await this.#showMoves(before, report);
      if (report !== this.newest) return;
      this.#isMoving = false;
      // The events only animate. The view is the truth.
      byId("game").hidden = false;
      this.track.showBoard(report.view.board);
    }
    const hasJustEnded = before && report.view.outcome && !isEqual(report.view, before.view);
    if (hasJustEnded) expectNewControls();
    const isWatching = isInView(byId("board"));
    this.report = report;
    this.#draw();
    if (hasJustEnded && isWatching) {
      byId("result").focus({ preventScroll: true });
      bringIntoView(byId("board"), byId("result"));
    }
  }

  /** @type {(problem: Problem | null) => void} */
  warn(problem) {
    this.#trouble = problem;
    this.#drawMessages();
  }

  /** @type {(before: Report, report: Report) => Promise<void>} */
  async #showMoves(before, report) {
    if (report.view.turn - before.view.turn > MOST_TURNS_SHOWN) return;
    this.#isMoving = true;
    keepingFocus(() => {
      this.hand.show(before.view, []);
      this.#drawMessages();
      this.#drawExtras({ ...before, previews: [] });
    });
    const turns = turnsOf(report.history);
    for (let n = turnsOf(before.history).length; n < turns.length && report === this.newest; n++) {
      const { player, move } = turns[n];
      showSeats({ ...report, view: before.view }, turns.slice(0, n + 1), player);
      showLog(report, n + 1);
      if (move) await this.track.showMove(move);
    }
  }

  /** @type {(action: Action) => Promise<void>} */
  async #play(action) {
    if (!this.report) return;
    const { view } = this.report;
    this.#sentAt = view.turn;
    this.#tell("sending", null);
    // Choosing the move may have scrolled the board away.
    bringIntoView(byId("board"), byId("hand"));
    scrollLogToNewest();
    const problem = await this.#host.act(view.turn, action).then(
      () => null,
      (/** @type {Problem} */ problem) => problem,
    );
    // A report may have overtaken the answer.
    if (!isEqual(this.newest?.view, view)) return;
    if (!problem) {
      // Only the next report can tell whether it was this move that was made, or a stand-in's.
      this.#tell("sent", null);
      this.hand.show(view, []);
    } else {
      this.#tell(null, () => (typeof problem.code === "string" ? say().notPlayed(explain(problem)) : say().unanswered));
    }
  }

  /** @type {(progress: "sending" | "sent" | null, mishap: (() => string) | null) => void} */
  #tell(progress, mishap) {
    this.#progress = progress;
    this.#mishap = mishap;
    this.#drawMessages();
  }

  /** @type {() => void} */
  #draw() {
    const { report } = this;
    if (report) keepingFocus(() => this.#drawReport(report));
  }

  /** @type {(report: Report) => void} */
  #drawReport(report) {
    const { view, history, previews } = report;
    const { open_identities, stack_winner } = view.rules;
    redraw(
      byId("rules"),
      `${open_identities ? say().openTurtles : say().secretTurtles} · ${say().stackWins[stack_winner]}`,
    );
    const owners = open_identities ? say().owners.open : say().owners.secret;
    const help = [owners, ...say().help, say().stackRule[stack_winner]];
    redraw(byId("help"), ...help.map((rule) => html("li", {}, rule)));
    showSeats(report, turnsOf(history), view.current_player);
    showLog(report);
    showResult(report);
    byId("play").hidden = view.viewer === null || view.outcome !== null;
    this.hand.show(view, this.#progress === "sent" ? [] : previews);
    this.#drawMessages();
    this.#drawExtras(report);
  }

  /** @type {() => void} */
  #drawMessages() {
    redraw(byId("notice"), this.#mishap?.() ?? (this.#trouble ? explain(this.#trouble) : ""));
    if (!this.report) return;
    const { viewer, identities, outcome } = this.report.view;
    const own = viewer === null ? null : identities[viewer];
    showTitle(this.report.previews.length > 0 && !this.#progress && !this.#isMoving);
    byId("status").hidden = outcome !== null;
    redraw(
      byId("status"),
      own ? say().yourTurtle(say().names[own]) : say().watching,
      " ",
      html("b", {}, ...this.#situation(this.report)),
    );
  }

  /** @type {(report: Report) => (Node | string)[]} */
  #situation({ view: { viewer, current_player }, seats, previews }) {
    if (this.#progress) return [say()[this.#progress]];
    if (current_player === null || this.#isMoving) return [];
    if (viewer !== null && seats[viewer].stand_in) return [say().standingIn];
    if (previews.length) return [previews[0].action.play ? say().yourTurn : say().stuck];
    return isFree(seats[current_player]) ? [say().waitingForGuest] : say().waitingFor(nameOf(seats, current_player));
  }
}
