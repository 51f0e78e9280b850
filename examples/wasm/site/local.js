// The host that is an engine in this page: it keeps the game, saves it, and lets the bots move.

/** @import {Action, BotName, GameRecord, Observation, PartialRules} from "turtle-race" */
/** @import {Host, Listener, Preview, Report, Seat} from "./screen/host.js" */
/** @import {Knowledge} from "./thinking.js" */

import { isOnlyInTab, recall, remember } from "./screen/storage.js";
import { choose } from "./thinking.js";
import { boardAfter, Game } from "./wasm/index.js";

/** The person's seat. The bots have the others. */
export const PLAYER = 0;
/** @type {BotName[]} */
export const BOTS = ["search", "greedy", "random"];
/** Other sites may share this one's origin, and so its storage. */
const SAVED = "turtle-race:game";

/** @type {(game: Game, bots: BotName[]) => void} */
const save = (game, bots) => remember(SAVED, JSON.stringify({ bots, record: game.save() }));

/** @type {(game: Game, seat: number) => Knowledge} */
const knowledge = (game, seat) => ({ view: game.observe(seat), history: game.history(seat) });

/** @type {(view: Observation, action: Action) => Preview} */
export const preview = ({ board }, action) => ({ action, board: boardAfter(board, action) ?? board });

/** Until the page has reloaded, the old game's bots may still move. They must not save over the new one. */
let isDealtAnew = false;

/** Deals a game in place of the saved one. @type {(bots: BotName[], rules: PartialRules) => void} */
export function deal(bots, rules) {
  save(new Game({ players: bots.length + 1, rules }), bots);
  isDealtAnew = true;
}

/** @implements {Host} */
export class LocalHost {
  #game;
  #bots;
  /** Ends the wait in `follow`. @type {(value?: undefined) => void} */
  #wake = () => {};
  #isTakenOver = false;

  /** The saved game, or `null` if there is none. It throws if the save is damaged. @type {() => LocalHost | null} */
  static resume() {
    const text = recall(SAVED);
    if (text === null) return null;
    const { bots, record } = JSON.parse(text);
    const game = Game.load(record);
    const fits = bots.length === game.observe(null).identities.length - 1;
    if (!fits || !bots.every((/** @type {BotName} */ bot) => BOTS.includes(bot)))
      throw new Error("the bots do not fit the game");
    return new LocalHost(game, bots);
  }

  /**
   * @param {Game} game
   * @param {BotName[]} bots
   */
  constructor(game, bots) {
    this.#game = game;
    this.#bots = bots;
    // Two tabs must not write over each other's moves, so the one that moved last goes on.
    addEventListener("storage", ({ key }) => {
      if (key !== SAVED) return;
      this.#isTakenOver = true;
      this.#wake();
    });
  }

  /** @type {(listener: Listener) => Promise<void>} */
  async follow(listener) {
    while (!this.#isTakenOver) {
      /** @type {Promise<undefined>} */
      const change = new Promise((resolve) => (this.#wake = resolve));
      listener.warn(isOnlyInTab(SAVED) ? { code: "tab_only" } : null);
      const seat = this.#game.observe(null).current_player ?? PLAYER;
      // A bot thinks while the last move is shown. An undo meanwhile makes its answer void.
      const thought = seat === PLAYER ? change : choose(knowledge(this.#game, seat), this.#bots[seat - 1]);
      const move = Promise.race([change, thought]);
      await Promise.all([listener.show(this.#report()), move]);
      const action = await Promise.race([change, move]);
      if (action) this.#change(() => this.#game.apply(seat, action));
    }
    throw { code: "other_tab" };
  }

  /** @type {(turn: number, action: Action) => Promise<void>} */
  async act(turn, action) {
    if (turn === this.#game.observe(null).turn) this.#change(() => this.#game.apply(PLAYER, action));
  }

  /** Takes back the player's last move, and the bots' answers to it. @type {() => void} */
  undo() {
    const last = this.#record().turns.findLast(({ player }) => player === PLAYER);
    if (last) this.#change(() => rewind(this.#game, last.number));
  }

  /** Each of the player's moves, with what they knew as they made it. @type {() => (Knowledge & {action: Action})[]} */
  ownMoves() {
    const copy = Game.load(this.#game.save());
    const turns = this.#record().turns.filter(({ player }) => player === PLAYER);
    const moves = turns.reverse().map(({ number, action }) => {
      rewind(copy, number);
      return { ...knowledge(copy, PLAYER), action };
    });
    return moves.reverse();
  }

  /** @type {() => GameRecord} */
  #record() {
    return JSON.parse(this.#game.save());
  }

  /** @type {(change: () => unknown) => void} */
  #change(change) {
    change();
    if (!isDealtAnew) save(this.#game, this.#bots);
    this.#wake();
  }

  /** @type {() => Report} */
  #report() {
    const { view, history } = knowledge(this.#game, PLAYER);
    /** @type {Seat[]} */
    const seats = [{ kind: "human", name: "" }, ...this.#bots.map((kind) => ({ kind, name: null }))];
    return { view, history, seats, previews: view.legal_actions.map((action) => preview(view, action)) };
  }
}

/** @type {(game: Game, turn: number) => void} */
function rewind(game, turn) {
  for (let now = game.observe(null).turn; now > turn; now--) game.undo();
}
