// The shapes that the server sends. Only the type checker reads this file.

type Turtle = "red" | "yellow" | "green" | "blue" | "purple";
/** Such as `red+` or `last++`. */
type Card = string;
/** A list for each space, bottom first. */
type Board = Turtle[][];
type Action = { play: { card: Card; turtle: Turtle } } | { discard: { card: Card } };
type Kind = "human" | "random" | "greedy" | "search";
type Rules = { spaces: number; stack_winner: "top" | "bottom"; open_identities: boolean };
type Outcome = { winners: number[]; ranking: Turtle[]; identities: Turtle[] };
type Move = { turtles: Turtle[]; from: number; to: number };

type View = {
  rules: Rules;
  viewer: number | null;
  turn: number;
  current_player: number | null;
  board: Board;
  identities: (Turtle | null)[];
  hand: Card[];
  legal_actions: Action[];
  outcome: Outcome | null;
};

/** Exactly one field is present. Those that the page has no use for are left out here. */
type GameEvent = {
  card_played?: { player: number; card: Card; turtle: Turtle };
  card_discarded?: { player: number; card: Card };
  turtles_moved?: Move;
  reshuffled?: { cards: number };
};

type Seat = { kind: Kind; name: string | null };
type TableReport = { view: View; events: GameEvent[]; seats: Seat[] };
type Preview = { action: Action; board: Board };
