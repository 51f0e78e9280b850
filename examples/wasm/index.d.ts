// The library's JSON, and this package's functions. Seats, spaces and turns count from 0.

export type Turtle = "red" | "yellow" | "green" | "blue" | "purple";
export type Card = `${Turtle}${"+" | "++" | "-"}` | "any+" | "any-" | "last+" | "last++";
/** A seat's number. */
export type Player = number;
/** A seat, or `null` for a spectator. */
export type Viewer = Player | null;
/** A list for each space, bottom first. The first is the start, where nobody is on top. */
export type Board = Turtle[][];

export type Action = { play: { card: Card; turtle: Turtle } } | { discard: { card: Card } };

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
  /** Which end of a stack is ahead. */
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

/** An object with exactly one of the fields of `EventKinds`: `if (event.turtles_moved) ...`. */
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

/** What the text of `Game.save` parses to. It holds every secret. */
export interface GameRecord {
  version: 1;
  start: SavedGame;
  turns: Turn[];
}

export interface Rating {
  action: Action;
  /** The share of the win that the player can expect after it, from 0 to 1. */
  win_share: number;
  /** Half the 95% interval of the sampling noise in `win_share`. */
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
 * Loads the engine, which everything else needs. It is safe to call again.
 * @param wasm The engine's file or where it is, if it has been moved from beside the script.
 */
export default function init(wasm?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void>;

/** A game with its history. It holds every secret, so show a player only `observe` and `history`. */
export class Game {
  constructor(options: GameOptions);
  /** Opens the text of `save`, or of `play --save`. A seed decides the reshuffles from here on. */
  static load(text: string, options?: { seed?: Seed }): Game;
  observe(viewer: Viewer): Observation;
  /** That viewer's version of the events, from the turn `since` on. */
  history(viewer: Viewer, since?: number): GameEvent[];
  /** Plays a turn, given as an action or as text such as `any+ blue`. Gives that player's events. */
  apply(player: Player, action: Action | string): GameEvent[];
  /** Takes back one turn, and says whether there was one. Nobody forgets the cards that they saw. */
  undo(): boolean;
  save(): string;
  /** Gives the memory back at once, which otherwise the garbage collector does. It ends the game's use. */
  free(): void;
}

/** A bot's move for the viewer. If they have none, it throws `not_your_turn` or `game_over`. */
export function choose(view: Observation, history: readonly GameEvent[], options?: BotOptions): Action;

/** Every legal action, the best first; empty when the view has none. */
export function analyse(view: Observation, history: readonly GameEvent[], options?: SearchOptions): Rating[];

/** For each seat, the chances that its turtle is red, yellow, green, blue and purple. */
export function suspicions(view: Observation, history: readonly GameEvent[], options?: { seed?: Seed }): number[][];

/** The view after whole turns of its viewer's events. A lost, repeated or altered one is `bad_events`. */
export function advance(view: Observation, events: readonly GameEvent[]): Observation;

/** The board after an event, or as an action would leave it. `null` if that does not fit the board. */
export function boardAfter(board: Board, change: GameEvent | Action): Board | null;
