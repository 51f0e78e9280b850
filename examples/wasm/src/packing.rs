//! A game as a short text, which JavaScript keeps and passes back with each call. Passing it as JSON
//! would make a turn much slower. Nobody stores this form, so it may change freely.

use base64::prelude::{BASE64_STANDARD, Engine};
use turtle_race::{Card, Game, Position, Rules, Seat, Turtle};

/// Ends a list. No turtle or card has this index.
const END: u8 = u8::MAX;

/// The rules, the turn and the current player, and then each list of the position, with a byte for
/// each turtle or card: the stacks, the seats' turtles, their hands, the draw pile and the discards.
pub fn pack(game: &Game) -> String {
    let Position { rules, turn, current_player, board, seats, draw_pile, discards } =
        game.position();
    let mut bytes = postcard::to_allocvec(&(rules, turn, current_player)).expect("numbers fit");
    for stack in board {
        write_list(&mut bytes, stack.iter().map(|turtle| turtle.index()));
    }
    write_list(&mut bytes, seats.iter().map(|seat| seat.turtle.index()));
    for cards in seats.iter().map(|seat| &seat.hand).chain([&draw_pile, &discards]) {
        write_list(&mut bytes, cards.iter().map(|card| card.index()));
    }
    BASE64_STANDARD.encode(bytes)
}

/// The text must come from [`pack`].
pub fn unpack(text: &str) -> Game {
    let bytes = BASE64_STANDARD.decode(text).expect("the text is a packed game");
    let ((rules, turn, current_player), lists): ((Rules, _, _), _) =
        postcard::take_from_bytes(&bytes).expect("it begins with these numbers");
    let mut lists = lists.split(|&byte| byte == END);

    let board = (0..rules.spaces).map(|_| read_list(&mut lists, &Turtle::ALL)).collect();
    let turtles = read_list(&mut lists, &Turtle::ALL);
    let seat = |turtle| Seat { turtle, hand: read_list(&mut lists, &Card::ALL) };
    let seats = turtles.into_iter().map(seat).collect();
    let draw_pile = read_list(&mut lists, &Card::ALL);
    let discards = read_list(&mut lists, &Card::ALL);

    let position = Position { rules, turn, current_player, board, seats, draw_pile, discards };
    Game::try_from(position).expect("the position came from a game")
}

fn write_list(bytes: &mut Vec<u8>, indices: impl Iterator<Item = usize>) {
    bytes.extend(indices.map(|index| index as u8));
    bytes.push(END);
}

fn read_list<'a, T: Copy>(lists: &mut impl Iterator<Item = &'a [u8]>, all: &[T]) -> Vec<T> {
    let indices = lists.next().expect("no list is missing");
    indices.iter().map(|&index| all[usize::from(index)]).collect()
}
