// All that the screen knows of a game. `table/remote.js` fills this from the server, and the static
// site in examples/wasm from an engine in the browser.

import type { Action, Board, BotName, GameEvent, Observation } from "turtle-race";

export interface Host {
  /** Tells the listener how things stand, now and after each change. Rejects if the game is gone. */
  follow(listener: Listener): Promise<void>;
  /** Plays an action that was chosen at that turn. Safe to repeat. Rejects with a `Problem`. */
  act(turn: number, action: Action): Promise<void>;
}

export interface Listener {
  /** Resolves when the new moves have been shown. The next report waits for that. */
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

/** A refusal has a code. Without one, no answer came. */
export interface Problem {
  code?: unknown;
  message?: string;
}
