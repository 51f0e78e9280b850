// All that the screen knows of a game. The table in examples/web fills this from its server, and the
// static site in examples/wasm from an engine in the browser.

import type { Action, Board, BotName, GameEvent, Observation, Turtle } from "turtle-race";

export interface Host {
  /** Tells the listener how things stand, now and after each change. Rejects if the game is gone. */
  follow(listener: Listener): Promise<void>;
  /** Plays an action that was chosen at that turn. Safe to repeat. Rejects with a `Problem`. */
  act(turn: number, action: Action): Promise<void>;
}

export interface Listener {
  /**
   * Resolves when the new moves have been shown. A report need not continue the last one: it may be of
   * an earlier turn, or of another race. One that comes too soon cuts the last one's moves short.
   */
  show(report: Report): Promise<void>;
  /** A lasting trouble, or `null` when it is over. */
  warn(problem: Problem | null): void;
}

export interface Report {
  view: Observation;
  /** The viewer's events since the deal. */
  history: GameEvent[];
  seats: Seat[];
  /** One for each action that the viewer may take now. */
  previews: Preview[];
  /** Each turtle's place, from 1. Turtles may share one. */
  places: Record<Turtle, number>;
  /** The turns that a bot played in a person's seat. A turn's number is `view.turn` before its move. */
  stand_in_turns?: number[];
}

/** A person's seat is free while its name is `null`. One who was never asked has an empty name. */
export interface Seat {
  kind: "human" | BotName;
  name: string | null;
  /** The bot that plays here until a person does. */
  stand_in?: BotName;
  connected?: boolean;
}

/** Where an action would leave the turtles, so that the screen needs no rule. */
export interface Preview {
  action: Action;
  board: Board;
}

/** A refusal has a code. Without one, an `Error` is a fault in the page, and anything else means no answer. */
export interface Problem {
  code?: unknown;
  message?: string;
}
