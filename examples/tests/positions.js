// Records that start from a chosen position.

const TURTLES = ["red", "yellow", "green", "blue", "purple"];
const DECK = [
  ...TURTLES.flatMap((turtle) => [...Array(5).fill(`${turtle}+`), `${turtle}++`, `${turtle}-`, `${turtle}-`]),
  ...Object.entries({ "any+": 5, "any-": 2, "last+": 3, "last++": 2 }).flatMap(([card, copies]) =>
    Array(copies).fill(card),
  ),
];

/**
 * `seats` has a name, a kind of bot, or null for a free seat. Seat 0 is to move, and owns red; seat 1
 * owns yellow, and so on. `stacks` says which turtles have left the start. Each of `hands` is filled up.
 */
export function record({ seats, stacks = {}, hands = [["red+", "yellow+", "green-", "blue++", "any+"]], rules = {} }) {
  const board = Array.from({ length: rules.spaces ?? 10 }, (_, space) => stacks[space] ?? []);
  board[0] = TURTLES.filter((turtle) => !board.flat().includes(turtle));
  const pile = [...DECK];
  for (const card of hands.flat()) pile.splice(pile.indexOf(card), 1);
  const players = seats.map((_, seat) => {
    const hand = hands[seat] ?? [];
    return { turtle: TURTLES[seat], hand: [...hand, ...pile.splice(0, 5 - hand.length)] };
  });
  const start = { version: 1, rules, turn: 0, current_player: 0, board, seats: players, draw_pile: pile, discards: [] };
  return { version: 1, start, turns: [] };
}
