//! Rules, positions and records for the program to open.

use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};
use turtle_race::{Card, Game, Player, Position, Record, Rules, Seat, Turtle};

pub const GOLDEN_RECORD: &str = include_str!("../../../../tests/data/golden/record-v1.json");

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn rules(changes: Value) -> Rules {
    serde_json::from_value(changes).unwrap()
}

/// Valid rules for two players, under which a race in practice never ends.
pub fn endless_rules() -> Rules {
    let deck = json!({
        "forward": 0, "forward_two": 0, "back": 0,
        "any_forward": 0, "any_back": 5, "last_forward": 6, "last_forward_two": 0,
    });
    rules(json!({"spaces": 32, "deck": deck}))
}

/// A new game, and up to that many random turns.
pub fn random_record(rules: Rules, players: usize, turns: usize, seed: u64) -> Record {
    let rng = &mut rng(seed);
    let mut record = Record::new(Game::new(rules, players, rng).unwrap());
    for _ in 0..turns {
        let Some(player) = record.game().current_player() else { break };
        let action = record.game().legal_actions().choose(rng).unwrap();
        record.apply(player, action, rng).unwrap();
    }
    record
}

/// A game of two with seat 0 to move, holding `hand`. Turtles that are in none of the `stacks` are on
/// the start.
pub fn puzzle(
    rules: Rules,
    stacks: &[(usize, &[Turtle])],
    owners: &[Turtle; 2],
    hand: &str,
) -> Game {
    let mut board = vec![vec![]; rules.spaces.into()];
    board[0] = Turtle::ALL.to_vec();
    for &(space, stack) in stacks {
        board[0].retain(|turtle| !stack.contains(turtle));
        board[space] = stack.to_vec();
    }
    let hand: Vec<Card> = hand.split_whitespace().map(|card| card.parse().unwrap()).collect();
    let mut draw_pile = Vec::from_iter(rules.deck.cards());
    for card in &hand {
        draw_pile.remove(draw_pile.iter().position(|other| other == card).unwrap());
    }
    let other_hand = draw_pile.split_off(draw_pile.len() - hand.len());
    let seats =
        vec![Seat { turtle: owners[0], hand }, Seat { turtle: owners[1], hand: other_hand }];
    let position = Position {
        rules,
        turn: 0,
        current_player: Player(0),
        board,
        seats,
        draw_pile,
        discards: vec![],
    };
    position.try_into().unwrap()
}

/// Seat 0 owns red. It wins at once with `red+`, and its `blue+` lets blue finish alone.
pub fn last_step(rival: Turtle) -> Game {
    let stacks = [(7, &[Turtle::Green][..]), (8, &[Turtle::Red, Turtle::Blue])];
    let hand = "red+ blue+ green+ yellow+ purple+";
    puzzle(Rules::published(), &stacks, &[Turtle::Red, rival], hand)
}
