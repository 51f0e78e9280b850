// The host that is an engine in this page: it keeps the game, saves it, and lets the bots move.

/** @import {Action, Game, Observation, Turn} from "turtle-race" */
/** @import {Race} from "./saved.js" */
/** @import {Host, Listener, Preview, Report, Seat} from "./screen/host.js" */
/** @import {Knowledge} from "./thinking.js" */

import { hasUnseenSave, isSaveOnlyInTab, saveRace } from "./saved.js";
import { choose } from "./thinking.js";
import { boardAfter, place, TURTLES } from "./wasm/index.js";

/** The person's seat. The bots have the others. */
export const PLAYER = 0;

/** @type {(game: Game, seat: number) => Knowledge} */
const knowledge = (game, seat) => ({ view: game.observe(seat), history: game.history(seat) });

/** @type {(view: Observation, action: Action) => Preview} */
export const preview = ({ board }, action) => ({ action, board: boardAfter(board, action) ?? board });

/** @implements {Host} */
export class LocalHost {
  /** How often what the player had seen has ceased to hold: by an undo, or by another race. */
  rewinds = 0;
  #race;
  /** The save of this race, as this page last read or wrote it. */
  #seen;
  /** Ends the wait in `follow`. @type {(value?: undefined) => void} */
  #wake = () => {};
  #onOvertaken;

  /**
   * @param {Race} race
   * @param {string} save
   * @param {() => void} onOvertaken Called when another page has saved. This host then waits for `replace`.
   */
  constructor(race, save, onOvertaken) {
    this.#onOvertaken = onOvertaken;
    this.#race = race;
    this.#seen = save;
    // Of two tabs, the one that moved last goes on. A page that Back brings out of a cache has had no `storage` event.
    for (const event of ["storage", "pageshow"]) {
      addEventListener(event, () => {
        if (this.isOvertaken()) this.#wake();
      });
    }
  }

  /** Whether another page has saved since this one did. @type {() => boolean} */
  isOvertaken() {
    return hasUnseenSave(this.#seen);
  }

  /** Goes on with another race, which has been saved already. @type {(race: Race, save: string) => void} */
  replace(race, save) {
    this.rewinds++;
    this.#race = race;
    this.#seen = save;
    this.#wake();
  }

  /** @type {(listener: Listener) => Promise<void>} */
  async follow(listener) {
    while (true) {
      /** @type {Promise<undefined>} */
      const change = new Promise((resolve) => (this.#wake = resolve));
      if (this.isOvertaken()) {
        this.#onOvertaken();
        await change;
        continue;
      }
      listener.warn(isSaveOnlyInTab() ? { code: "tab_only" } : null);
      const { game, bots } = this.#race;
      const seat = game.observe(null).current_player ?? PLAYER;
      // A bot thinks while the last move is shown. An undo or a new race cuts both short.
      const thought = seat === PLAYER ? change : choose(knowledge(game, seat), bots[seat - 1]);
      const move = Promise.all([thought, listener.show(this.#report())]).then(([action]) => action);
      const action = await Promise.race([change, move]);
      if (action) this.#change(() => game.apply(seat, action));
    }
  }

  /** @type {(turn: number, action: Action) => Promise<void>} */
  async act(turn, action) {
    const { game } = this.#race;
    if (turn === game.observe(null).turn) this.#change(() => game.apply(PLAYER, action));
  }

  /** Takes back the player's last move, and the bots' answers to it. @type {() => void} */
  undo() {
    const { game } = this.#race;
    const last = this.#ownTurns().at(-1);
    if (!last) return;
    this.rewinds++;
    this.#change(() => (this.#race.game = game.at(last.number)));
  }

  /** Each of the player's moves, with what they knew as they made it. @type {() => (Knowledge & {action: Action})[]} */
  ownMoves() {
    const { game } = this.#race;
    return this.#ownTurns().map(({ number, action }) => ({ ...knowledge(game.at(number), PLAYER), action }));
  }

  /** @type {() => Turn[]} */
  #ownTurns() {
    return this.#race.game.toJSON().turns.filter(({ player }) => player === PLAYER);
  }

  /** In a page that has been overtaken, it only lets `follow` find that out. @type {(change: () => unknown) => void} */
  #change(change) {
    if (!this.isOvertaken()) {
      change();
      this.#seen = saveRace(this.#race, this.#seen);
    }
    this.#wake();
  }

  /** @type {() => Report} */
  #report() {
    const { view, history } = knowledge(this.#race.game, PLAYER);
    /** @type {Seat[]} */
    const seats = [{ kind: "human", name: "" }, ...this.#race.bots.map((kind) => ({ kind, name: null }))];
    const previews = view.legal_actions.map((action) => preview(view, action));
    const places = Object.fromEntries(TURTLES.map((turtle) => [turtle, place(view, turtle)]));
    return { view, history, seats, previews, places: /** @type {Report["places"]} */ (places) };
  }
}
