// The host that is a server: it follows a table through breaks in the connection, and sends moves.

/** @import {Action, BotName} from "turtle-race" */
/** @import {Host, Listener, Preview} from "../screen/host.js" */
/** @import {TableReport} from "./api.js" */
/** @import {Offer} from "./seat.js" */

import { isEqual } from "../screen/equal.js";
import { call, command, stream } from "./api.js";
import { keyOf, passOn } from "./known.js";
import { findSeat, readPrivateLink } from "./seat.js";
import { shareStreams } from "./tabs.js";

/** Between two tries, and between the requests of a tab that has no stream. */
const PAUSE_MS = 1_500;
/** Why a connection is given up when nothing is wrong with it. */
const REFRESH = Symbol("refresh");

/** @implements {Host} */
export class RemoteHost {
  /** What the server said last, with all the events since the deal. @type {TableReport | undefined} */
  latest;
  /** The token that it was said to. @type {string | null} */
  token = null;
  /** While the page only watches: the seats that it may take up. @type {Offer[]} */
  offers = [];
  /** When the person to move will be overdue, by this device's clock. @type {number | null} */
  overdueAt = null;
  /** Why the seat that this page has had would be gone. @type {"seatRefused" | "youGaveUp" | null} */
  whyUnseated = null;
  /** Whether the player's give-up came too late, because a rematch had been dealt. */
  hasCrossedRematch = false;
  /** Set when the page loads, is hidden or loses its connection. Whoever acts on it clears it. */
  hasBeenAway = true;
  /** @type {Preview[]} */
  #previews = [];
  #connection = new AbortController();
  #mayStream = shareStreams(() => this.refresh());

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.link = readPrivateLink(id);
    addEventListener("visibilitychange", () => (this.hasBeenAway = true));
    addEventListener("online", () => {
      this.hasBeenAway = true;
      this.refresh();
    });
    addEventListener("storage", ({ key }) => key?.startsWith(keyOf(id)) && this.refresh());
  }

  /** @type {(listener: Listener) => Promise<void>} */
  async follow(listener) {
    for (;;) {
      const connection = (this.#connection = new AbortController());
      try {
        await this.#listen(listener, connection);
      } catch (/** @type {any} */ problem) {
        if (problem.code === "no_such_table") throw problem;
        if (problem instanceof Error) reportError(problem);
        if (connection.signal.reason !== REFRESH && problem.code !== "too_many_streams") {
          listener.warn(problem);
          this.hasBeenAway = true;
        }
      }
      if (connection.signal.reason === REFRESH) continue;
      connection.abort();
      await this.#pause();
    }
  }

  /** @type {(turn: number, action: Action) => Promise<void>} */
  async act(turn, action) {
    try {
      await call(`/tables/${this.id}/actions`, this.token, { turn, action });
    } catch (/** @type {any} */ problem) {
      // That turn has been played, and the next report tells whether by this player or by a stand-in.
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

  /** @type {(seat: number) => Promise<void>} */
  async giveUp(seat) {
    // The seat may be seen to go before the reply comes.
    this.whyUnseated = "youGaveUp";
    try {
      await command(`/tables/${this.id}/seats/${seat}`, this.token, undefined, "DELETE");
    } catch (/** @type {any} */ problem) {
      if (problem.code !== "has_rematch") throw problem;
      this.hasCrossedRematch = true;
    } finally {
      this.refresh();
    }
  }

  /** Gives the id of the next table, which is the same for everyone. @type {(seat: number) => Promise<string>} */
  async joinRematch(seat) {
    const { id } = await this.#post("rematch", {});
    // To join is to ask for the seat, even after Leave. If this fails, the next table has a button for it.
    await call(`/tables/${id}/seats/${seat}`, this.token, { bot: null }).catch(() => {});
    return id;
  }

  /** Asks where things stand, on a new connection. @type {() => void} */
  refresh() {
    this.#connection.abort(REFRESH);
  }

  /** @type {(route: string, body: object) => Promise<any>} */
  #post(route, body) {
    return command(`/tables/${this.id}/${route}`, this.token, body);
  }

  /** @type {() => Promise<unknown>} */
  #pause() {
    const { signal } = (this.#connection = new AbortController());
    return new Promise((resolve) => {
      setTimeout(resolve, PAUSE_MS);
      signal.onabort = resolve;
    });
  }

  /** @type {(listener: Listener, connection: AbortController) => Promise<void>} */
  async #listen(listener, connection) {
    // This plain request keeps the game going without a stream. It asks for every event, because a
    // server that has been restored from a backup no longer has the ones that are known here.
    const { token, report: first, offers } = await findSeat(this.id);
    // After a refresh this answer is old, and may be from before a stand-in was called.
    if (connection.signal.aborted) return;
    if (token && token !== this.token) this.whyUnseated = "seatRefused";
    this.offers = offers;
    listener.warn(null);
    await this.#pass(listener, token, first);
    if (!this.#mayStream()) return;
    const path = `/tables/${this.id}/events?presence=true`;
    for await (const report of stream(path, token, first.view.turn, connection)) {
      // Whoever has sat down may be this browser, in another tab or by a request that was late.
      if (!token && !isEqual(report.seats, first.seats)) return this.refresh();
      const known = report.dealt_at === this.latest?.dealt_at ? this.latest.events : [];
      await this.#pass(listener, token, { ...report, events: [...known, ...report.events] });
    }
  }

  /** @type {(listener: Listener, token: string | null, report: TableReport) => Promise<void>} */
  async #pass(listener, token, report) {
    const { view, events: history, places, stand_in_turns, presence } = report;
    if (!isEqual(view, this.latest?.view)) {
      this.#previews = view.legal_actions.length ? await call(`/tables/${this.id}/previews`, token) : [];
    }
    this.latest = report;
    this.token = token;
    if (token || this.offers.length > 0) passOn(this.id, report);
    const seconds = presence?.overdue_in ?? null;
    this.overdueAt = seconds === null ? null : Date.now() + 1000 * seconds;
    const seats = report.seats.map((seat, n) => ({ ...seat, connected: presence?.connected[n] }));
    const previews = view.viewer !== null && seats[view.viewer].stand_in ? [] : this.#previews;
    await listener.show({ view, history, seats, previews, places, stand_in_turns });
  }
}
