//! What the tests share: generators, ways to make games, and one strategy for reachable ones.

use std::convert::Infallible;

use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, TryRng, rngs::ChaCha8Rng};
use turtle_race::{
    Action, Card, Deck, Game, Player, Position, Record, Rules, Seat, StackWinner, Turtle, Viewer,
};

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A generator that gives these words over and over, and counts how many it has given.
pub struct Scripted {
    pub words: Vec<u64>,
    pub drawn: usize,
}

impl Scripted {
    pub fn new(words: &[u64]) -> Self {
        Self { words: words.to_vec(), drawn: 0 }
    }
}

impl TryRng for Scripted {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.try_next_u64().map(|word| word as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.drawn += 1;
        Ok(self.words[(self.drawn - 1) % self.words.len()])
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.iter_mut().try_for_each(|byte| self.try_next_u64().map(|word| *byte = word as u8))
    }
}

/// The same cases on every run, unless `PROPTEST_RNG_SEED` or `PROPTEST_CASES` asks for others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    config
}

pub fn deck(counts: [u8; 7]) -> Deck {
    let [forward, forward_two, back, any_forward, any_back, last_forward, last_forward_two] =
        counts;
    Deck { forward, forward_two, back, any_forward, any_back, last_forward, last_forward_two }
}

pub fn rules_with(change: impl FnOnce(&mut Rules)) -> Rules {
    let mut rules = Rules::default();
    change(&mut rules);
    rules
}

/// Valid rules for two players, under which a race in practice never ends.
pub fn endless_rules() -> Rules {
    rules_with(|rules| (rules.spaces, rules.deck) = (32, deck([0, 0, 0, 0, 5, 6, 0])))
}

/// Any valid rules, with a number of players that they allow.
pub fn tables() -> impl Strategy<Value = (Rules, usize)> {
    let decks = prop_oneof![
        2 => Just(Deck::default()),
        1 => Just(deck([6, 2, 2, 5, 3, 4, 2])), // The largest.
        1 => Just(deck([0, 1, 2, 6, 3, 2, 1])), // Many forced discards and reshuffles.
        3 => (0..6u8, 0..4u8, 0..4u8, 0..8u8, 0..7u8, 0..7u8, 0..7u8).prop_map(|c| deck(c.into())),
    ];
    let spaces = prop_oneof![Just(10), Just(32), 3..=32u8];
    let winners = prop_oneof![Just(StackWinner::Top), Just(StackWinner::Bottom)];
    (decks, spaces, winners, prop::bool::weighted(0.25), 2..=5usize)
        .prop_map(|(deck, spaces, stack_winner, open, players)| {
            let mut rules = Rules::default();
            (rules.deck, rules.spaces) = (deck, spaces);
            (rules.stack_winner, rules.open_identities) = (stack_winner, open);
            (rules, players)
        })
        .prop_filter("valid", |&(rules, players)| Game::new(rules, players, &mut rng(0)).is_ok())
}

/// Up to that many random turns from this game.
pub fn play_on(start: Game, turns: usize, seed: u64) -> Record {
    let (mut record, mut rng) = (Record::new(start), rng(seed));
    for _ in 0..turns {
        let Some(player) = record.game().current_player() else { break };
        let action = record.game().legal_actions().choose(&mut rng).unwrap();
        record.apply(player, action, &mut rng).unwrap();
    }
    record
}

pub fn random_record(rules: Rules, players: usize, turns: usize, seed: u64) -> Record {
    play_on(Game::new(rules, players, &mut rng(!seed)).unwrap(), turns, seed)
}

/// Random play from the deal, stopped early or played to the end.
pub fn records() -> impl Strategy<Value = Record> {
    (tables(), 0..120usize, any::<u64>())
        .prop_map(|((rules, players), turns, seed)| random_record(rules, players, turns, seed))
}

pub fn games() -> impl Strategy<Value = Game> {
    records().prop_map(|record| record.game().clone())
}

/// The game before and after each turn of a record.
pub fn steps(record: &Record) -> impl Iterator<Item = (&Game, &Game)> {
    let at = |turn| record.at(turn).unwrap();
    record.turns().iter().map(move |turn| (at(turn.number), at(turn.number + 1)))
}

pub fn seats(game: &Game) -> impl Iterator<Item = Player> + use<> {
    (0..game.players() as u8).map(Player)
}

pub fn viewers(game: &Game) -> impl Iterator<Item = Viewer> + use<> {
    seats(game).map(Viewer::from).chain([Viewer::Spectator])
}

/// Every value of `Action`, in order.
pub fn all_actions() -> impl Iterator<Item = Action> {
    let plays = |card| Turtle::ALL.map(|turtle| Action::Play { card, turtle });
    Card::ALL.into_iter().flat_map(plays).chain(Card::ALL.map(|card| Action::Discard { card }))
}

pub fn action(text: &str) -> Action {
    text.parse().unwrap()
}

pub fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

/// A game with seat 0 to move, holding `hand`. Turtles that `stacks` does not place are on the
/// start, and the other hands are dealt from the end of the sorted deck.
pub fn puzzle(rules: Rules, stacks: &[(usize, &[Turtle])], owners: &[Turtle], hand: &str) -> Game {
    let mut board = vec![vec![]; rules.spaces.into()];
    board[0] = Turtle::ALL.to_vec();
    for &(space, stack) in stacks {
        board[0].retain(|turtle| !stack.contains(turtle));
        board[space].extend(stack);
    }
    let mut draw_pile: Vec<_> = rules.deck.cards().collect();
    for card in cards(hand) {
        draw_pile.remove(draw_pile.iter().position(|&other| other == card).unwrap());
    }
    let mut seats = vec![Seat { turtle: owners[0], hand: cards(hand) }];
    for &turtle in &owners[1..] {
        seats.push(Seat { turtle, hand: draw_pile.split_off(draw_pile.len() - 5) });
    }
    let (current_player, discards) = (Player(0), vec![]);
    Game::try_from(Position { rules, turn: 0, current_player, board, seats, draw_pile, discards })
        .unwrap()
}

/// Whether counts fit these relative weights by Pearson's test. The bound is about five standard
/// deviations out, so chance alone does not fail it.
pub fn fits(counts: &[u32], weights: &[f64]) -> bool {
    let scale = f64::from(counts.iter().sum::<u32>()) / weights.iter().sum::<f64>();
    let term = |(&count, weight): (&u32, &f64)| {
        (f64::from(count) - weight * scale).powi(2) / (weight * scale)
    };
    let freedom = (counts.len() - 1) as f64;
    counts.iter().zip(weights).map(term).sum::<f64>()
        < freedom + 5.0 * (2.0 * freedom).sqrt() + 10.0
}

pub fn is_even(counts: &[u32]) -> bool {
    fits(counts, &vec![1.0; counts.len()])
}

pub fn json(value: &impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap()
}

/// The JSON without any outcome's number of turns, for comparing with data that has none.
pub fn json_without_turns(value: &impl serde::Serialize) -> serde_json::Value {
    fn strip(value: &mut serde_json::Value) {
        if let Some(list) = value.as_array_mut() {
            list.iter_mut().for_each(strip);
        } else if let Some(fields) = value.as_object_mut() {
            if fields.contains_key("winners") {
                fields.remove("turns").expect("an outcome is written with its turns");
            }
            fields.values_mut().for_each(strip);
        }
    }
    let mut value = json(value);
    strip(&mut value);
    value
}

/// One of each bot, quick enough to be asked often.
#[cfg(feature = "bot")]
pub fn bots() -> Vec<Box<dyn turtle_race::bot::Bot>> {
    use turtle_race::bot::{Greedy, Random, Search};
    vec![Box::new(Random), Box::new(Greedy), Box::new(Search::with_playouts(24))]
}
