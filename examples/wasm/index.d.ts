// The library's JSON, and this package's functions. Seats, spaces and turns count from 0.

// Only what is marked `export` is exported.
export {};

/** No function changes its arguments, so they may be read-only at any depth. */
type ReadOnly<T> = { readonly [Key in keyof T]: ReadOnly<T[Key]> };

export type Turtle = "red" | "yellow" | "green" | "blue" | "purple";
export type Card = `${Turtle}${"+" | "++" | "-"}` | "any+" | "any-" | "last+" | "last++";
/** A seat's number. */
export type Player = number;
/** A seat, or `null` for a spectator. */
export type Viewer = Player | null;
/** A list for each space, bottom first. The first is the start, where nobody is on top. */
export type Board = Turtle[][];

/** The five turtles, in the order of `suspicions`. It needs no `init`. */
export const TURTLES: readonly ["red", "yellow", "green", "blue", "purple"];

/** What each card does. It needs no `init`. */
export const CARDS: ReadOnly<
  Record<
    Card,
    { kind: "colour"; turtle: Turtle; steps: 1 | 2 | -1 } | { kind: "any" | "last"; turtle: null; steps: 1 | 2 | -1 }
  >
>;

/** An object with exactly one of these two fields: `if (action.play) ...`. */
export type Action =
  { play: { card: Card; turtle: Turtle }; discard?: never } | { discard: { card: Card }; play?: never };

/** How many of each card there are. The first three count the cards of each colour. */
export interface Deck {
  forward: number;
  forward_two: number;
  back: number;
  any_forward: number;
  any_back: number;
  last_forward: number;
  last_forward_two: number;
}

export interface Rules {
  spaces: number;
  /** Which end of a stack is ahead. By default it is the top, and in the published game the bottom. */
  stack_winner: "top" | "bottom";
  open_identities: boolean;
  deck: Deck;
}

/** Rules in which a field that is left out takes its default. */
export type PartialRules = Partial<Omit<Rules, "deck">> & { deck?: Partial<Deck> };

export interface Outcome {
  /** One player, or all of them if they share the win. */
  winners: Player[];
  /** All five turtles, the best first. */
  ranking: Turtle[];
  /** Each seat's turtle. */
  identities: Turtle[];
  /** The game's `turn` at the finish. It is absent, or `null`, in an outcome that an earlier release stored without it. */
  turns?: number | null;
}

/** All that one viewer may know. */
export interface Observation {
  rules: Rules;
  viewer: Viewer;
  /** How many turns have been played. */
  turn: number;
  /** `null` after the finish. */
  current_player: Player | null;
  board: Board;
  /** Each seat's turtle, where the viewer knows it. */
  identities: (Turtle | null)[];
  hand: Card[];
  hand_sizes: number[];
  draw_pile_size: number;
  /** The oldest first. */
  discards: Card[];
  /** Empty unless the viewer is to move. */
  legal_actions: Action[];
  outcome: Outcome | null;
}

export interface Move {
  /** Bottom first. */
  turtles: Turtle[];
  from: number;
  to: number;
  /** `null` on an empty space or the start. */
  onto: Turtle | null;
}

/** What each kind of event says, in the order in which a turn gives them. */
export interface EventKinds {
  card_played: { player: Player; card: Card; turtle: Turtle };
  card_discarded: { player: Player; card: Card };
  turtles_moved: Move;
  /** `cards` is the size of the new pile, before the draw. */
  reshuffled: { cards: number };
  /** `card` is `null`, except in the drawer's own version. */
  card_drawn: { player: Player; card: Card | null };
  turn_started: { player: Player; turn: number };
  race_finished: { outcome: Outcome };
}

/** An object with exactly one of the fields of `EventKinds`, and no other key: `if (event.turtles_moved) ...`. */
export type GameEvent = {
  [Kind in keyof EventKinds]: Pick<EventKinds, Kind> & { [Other in Exclude<keyof EventKinds, Kind>]?: never };
}[keyof EventKinds];

/** A game at one moment. It holds every secret. */
export interface Position {
  rules: Rules;
  turn: number;
  /** In a finished game, whoever moved last. */
  current_player: Player;
  board: Board;
  seats: { turtle: Turtle; hand: Card[] }[];
  /** The next card first. */
  draw_pile: Card[];
  discards: Card[];
}

export interface SavedGame extends Position {
  version: 1;
}

export interface Turn {
  number: number;
  player: Player;
  action: Action;
  /** If the draw pile ran out: the whole new pile, before this turn's draw. */
  reshuffle: Card[] | null;
}

/** What the text of `game.save()` parses to. It holds every secret. */
export interface GameRecord {
  version: 1;
  start: SavedGame;
  turns: Turn[];
}

export interface Rating {
  action: Action;
  /** The share of the win to expect after it, from 0 to 1, if everybody plays on as well as `search`. */
  win_share: number;
  /** Half the 95% interval of the sampling noise in `win_share`. It does not say how accurate that is. */
  margin: number;
}

/** Why the rules refuse an action. */
export type ActionErrorCode =
  | "game_over"
  | "no_such_player"
  | "not_your_turn"
  | "card_not_in_hand"
  | "wrong_turtle"
  | "not_last"
  | "on_start"
  | "must_play";

export type ErrorCode =
  | ActionErrorCode
  | "bad_action"
  | "bad_board"
  | "bad_events"
  | "bad_options"
  | "bad_save"
  | "bad_setup"
  | "bad_turn"
  | "bad_view"
  | "not_ready";

/** What every refusal throws. Nothing has then changed. */
export class TurtleRaceError extends Error {
  constructor(code: ErrorCode, message: string);
  code: ErrorCode;
}

/**
 * A whole number from 0 to 2⁶⁴ − 1; above `Number.MAX_SAFE_INTEGER`, a `bigint`. Without one, the
 * luck comes from `crypto.getRandomValues`.
 */
export type Seed = number | bigint;

export interface GameOptions {
  /** 2 to 5. */
  players: number;
  rules?: PartialRules;
  /** Deals and reshuffles as `play --seed` does. Whoever knows it knows every secret. */
  seed?: Seed;
}

export interface SearchOptions {
  /** How many games `search` imagines, up to 1,000,000. Its time is in proportion. */
  playouts?: number;
  seed?: Seed;
}

export type BotName = "random" | "greedy" | "search";

export interface BotOptions extends SearchOptions {
  /** The default is `search`. */
  bot?: BotName;
}

/**
 * Loads the engine, which every function and `Game` need. It is safe to call again. Any failure is `not_ready`.
 * @param wasm The file that the package exports as `turtle-race/engine.wasm`, if it is no longer beside the script:
 * its URL, its path in Node, its bytes, a `Response` or a compiled module.
 */
export default function init(wasm?: string | object): Promise<void>;

/**
 * A game with its history. It holds every secret, so show a player only `observe` and `history`. It is an ordinary
 * value, which can be copied, put behind a reactive proxy, or forgotten. Printing it shows only what is public.
 */
export class Game {
  constructor(options: GameOptions);
  /**
   * Opens a `GameRecord`, as `save` and `play --save` write it, or a `SavedGame`, such as a puzzle. Either may be
   * text, or parsed. A seed decides the reshuffles from here on.
   */
  static load(save: string | ReadOnly<GameRecord | SavedGame>, options?: { seed?: Seed }): Game;
  /** A separate game with the same past and the same seed. It plays even if this one is frozen. */
  clone(): Game;
  /** A separate game, as this one was at that turn. The same moves give it the same reshuffles. */
  at(turn: number): Game;
  observe(viewer: Viewer): Observation;
  /** That viewer's version of the events, from the turn `since` on. By default that is all of them, as a bot needs. */
  history(viewer: Viewer, since?: number): GameEvent[];
  /** Plays a turn, given as an action or as text such as `any+ blue`, and returns the events that everyone may see. */
  apply(player: Player, action: Action | string): GameEvent[];
  /** Takes back one turn, and says whether there was one. Nobody forgets the cards that they saw. */
  undo(): boolean;
  /** The text of a `GameRecord`, which `JSON.stringify(game)` gives too. */
  save(): string;
  /** It throws `bad_save` if other fields have been put on the game, or beside a spread of it, since they would be lost. */
  toJSON(): GameRecord;
}

/** A bot's move for the viewer. If they have none, it throws `not_your_turn` or `game_over`. */
export function choose(view: ReadOnly<Observation>, history: ReadOnly<GameEvent[]>, options?: BotOptions): Action;

/** Every legal action, the best first; empty when the view has none. */
export function analyse(view: ReadOnly<Observation>, history: ReadOnly<GameEvent[]>, options?: SearchOptions): Rating[];

/** Whether `rating` is more than 0.05 below `best`, and by more than their two margins. */
export function isMistake(rating: Rating, best: Rating): boolean;

/**
 * For each seat, the chances that its turtle is each of `TURTLES`. They mean nothing for a seat that plays at random.
 */
export function suspicions(
  view: ReadOnly<Observation>,
  history: ReadOnly<GameEvent[]>,
  options?: { seed?: Seed },
): number[][];

/**
 * The view after whole turns of its viewer's events. A lost, repeated or altered one is `bad_events`. Events alone
 * serve only while the host never goes back, so send the view with every message.
 */
export function advance(view: ReadOnly<Observation>, events: ReadOnly<GameEvent[]>): Observation;

/** `null` if the viewer may take this action, or else the code that `apply` would throw. It is never a spectator's turn. */
export function check(view: ReadOnly<Observation>, action: Action | string): ActionErrorCode | "bad_action" | null;

/**
 * A turtle's place in the race, from 1 to 5. Turtles on the start share one: 1, 2, 3, 3, 3. Give it a view, or any
 * board with a view's rules.
 */
export function place(view: ReadOnly<{ board: Board; rules: Rules }>, turtle: Turtle): number;

/** An action in the library's text form: `red+`, `any+ blue` or `discard red-`. */
export function actionText(action: ReadOnly<Action>): string;

/** The board after an event, or as an action or its text would leave it. `null` if that does not fit the board. */
export function boardAfter(board: ReadOnly<Board>, change: ReadOnly<GameEvent | Action> | string): Board | null;
