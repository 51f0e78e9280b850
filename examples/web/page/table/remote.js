// The host that is a server: it follows a table through breaks in the connection, and sends moves.

/** @import {Action, BotName, GameEvent} from "turtle-race" */
/** @import {Host, Listener, Preview} from "../screen/host.js" */
/** @import {TableReport} from "./api.js" */

import { call, stream } from "./api.js";
import { dropToken, recoverSeat, tokenFor } from "./seat.js";
import { shareStreams } from "./tabs.js";

/** Between two tries, and between the requests of a tab that has no stream. */
const PAUSE_MS = 1_500;
/** Why a connection is given up when nothing is wrong with it. */
const REFRESH = Symbol("refresh");

/** @implements {Host} */
export class RemoteHost {
  /** What the server said last. @type {TableReport | undefined} */
  latest;
  /** Whether the server did not know a token that this browser had. */
  wasRefused = false;
  /** @type {GameEvent[]} */
  #history = [];
  /** @type {Preview[]} */
  #previews = [];
  #connection = new AbortController();
  #mayStream = shareStreams(() => this.refresh());

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    addEventListener("online", () => this.refresh());
    addEventListener("storage", ({ key }) => key === `token:${id}` && this.refresh());
  }

  /** @type {(listener: Listener) => Promise<void>} */
  async follow(listener) {
    for (;;) {
      const connection = (this.#connection = new AbortController());
      await recoverSeat(this.id);
      const token = tokenFor(this.id);
      try {
        await this.#listen(listener, token, connection);
      } catch (/** @type {any} */ problem) {
        if (problem.code === "no_such_table") throw problem;
        if (problem.code === "bad_token") {
          if (token === tokenFor(this.id)) dropToken(this.id);
          this.wasRefused = true;
          continue;
        }
        if (problem instanceof Error) reportError(problem);
        if (connection.signal.reason !== REFRESH && problem.code !== "too_many_streams") listener.warn(problem);
      }
      if (connection.signal.reason === REFRESH) continue;
      connection.abort();
      await this.#pause();
    }
  }

  /** @type {(turn: number, action: Action) => Promise<void>} */
  async act(turn, action) {
    try {
      await this.#post("actions", { turn, action });
    } catch (/** @type {any} */ problem) {
      // A stale turn means that the move was made already.
      if (problem.code !== "stale_turn") throw problem;
    } finally {
      // The report of a move comes ahead of its reply, unless the stream is dead or there is none.
      if (this.latest?.view.turn === turn) this.refresh();
    }
  }

  /** Lets a bot stand in at a seat, or with `null` ends that. @type {(seat: number, bot: BotName | null) => Promise<void>} */
  async standIn(seat, bot) {
    await this.#post(`seats/${seat}`, { bot });
    this.refresh();
  }

  /** The id of the next table, which is the same for everyone. @type {() => Promise<string>} */
  async rematch() {
    return (await this.#post("rematch", {})).id;
  }

  /** Asks where things stand, on a new connection. @type {() => void} */
  refresh() {
    this.#connection.abort(REFRESH);
  }

  /** @type {(route: string, body: object) => Promise<any>} */
  #post(route, body) {
    return call(`/tables/${this.id}/${route}`, tokenFor(this.id), body);
  }

  /** @type {() => Promise<unknown>} */
  #pause() {
    const { signal } = (this.#connection = new AbortController());
    return new Promise((resolve) => {
      setTimeout(resolve, PAUSE_MS);
      signal.onabort = resolve;
    });
  }

  /** @type {(listener: Listener, token: string | null, connection: AbortController) => Promise<void>} */
  async #listen(listener, token, connection) {
    const [table, turn] = [`/tables/${this.id}`, () => this.latest?.view.turn ?? 0];
    // This plain request is what keeps the game going without a stream.
    const report = await call(`${table}?presence=true&since=${turn()}`, token);
    listener.warn(null);
    await this.#pass(listener, token, report);
    if (!this.#mayStream()) return;
    for await (const report of stream(`${table}/events?presence=true`, token, turn(), connection)) {
      await this.#pass(listener, token, report);
    }
  }

  /** @type {(listener: Listener, token: string | null, report: TableReport) => Promise<void>} */
  async #pass(listener, token, report) {
    const { view, events, presence } = report;
    const mayMove = view.legal_actions.length > 0 && !report.seats[view.viewer ?? 0].stand_in;
    const isKnown =
      view.turn === this.latest?.view.turn && view.viewer === this.latest.view.viewer && this.#previews.length;
    // Nothing is kept until this has come: if it fails, the same events are asked for again.
    this.#previews = !mayMove ? [] : isKnown ? this.#previews : await call(`/tables/${this.id}/previews`, token);
    this.#history = [...this.#history, ...events];
    this.latest = report;
    const seats = report.seats.map((seat, n) => ({ ...seat, connected: presence?.connected[n] }));
    await listener.show({ view, history: this.#history, seats, previews: this.#previews });
  }
}
