//! No rule prefers a colour, so a bot that did would give its turtle away. These tests play one
//! game twice, the second time in other colours.

use alloc::vec::Vec;

use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    Belief,
    model::{
        TURTLES, clues::Clues, correction::situation, features::Features, layout::Layout,
        random::splitmix, style::Style, world::kept,
    },
    settings::STYLE_PRIORS,
    suspicions,
};
use crate::{Action, Card, Game, Player, Record, Rules, Turn, Turtle, Viewer};

/// Sums over the turtles round differently in another order.
const ROUNDING: f64 = 1e-4;

/// Each turtle's new colour, by [`Turtle::index`].
#[derive(Clone, Copy, Debug)]
struct Recolouring([Turtle; TURTLES]);

impl Recolouring {
    fn turtle(self, turtle: Turtle) -> Turtle {
        self.0[turtle.index()]
    }

    fn card(self, card: Card) -> Card {
        match card {
            Card::Forward(turtle) => Card::Forward(self.turtle(turtle)),
            Card::ForwardTwo(turtle) => Card::ForwardTwo(self.turtle(turtle)),
            Card::Back(turtle) => Card::Back(self.turtle(turtle)),
            wild => wild,
        }
    }

    fn cards(self, cards: &[Card]) -> Vec<Card> {
        cards.iter().map(|&card| self.card(card)).collect()
    }

    fn action(self, action: Action) -> Action {
        let card = self.card(action.card());
        match action {
            Action::Play { turtle, .. } => Action::Play { card, turtle: self.turtle(turtle) },
            Action::Discard { .. } => Action::Discard { card },
        }
    }

    /// The record must begin at the deal.
    fn record(self, record: &Record) -> Record {
        let mut deal = record.start().position();
        deal.draw_pile = self.cards(&deal.draw_pile);
        for seat in &mut deal.seats {
            seat.turtle = self.turtle(seat.turtle);
            seat.hand = self.cards(&seat.hand);
        }
        let mut recoloured = Record::new(Game::try_from(deal).unwrap());
        for turn in record.turns() {
            let action = self.action(turn.action);
            let reshuffle = turn.reshuffle.as_deref().map(|pile| self.cards(pile));
            let _ = recoloured.push(Turn { action, reshuffle, ..*turn }).unwrap();
        }
        recoloured
    }

    /// Takes a value for each turtle of the recoloured game, and lists them by the old colours.
    fn undo<T: Copy>(self, values: [T; TURTLES]) -> [T; TURTLES] {
        self.0.map(|turtle| values[turtle.index()])
    }
}

fn recolourings() -> impl Strategy<Value = Recolouring> {
    Just(Turtle::ALL).prop_shuffle().prop_map(Recolouring)
}

/// Random play, mostly stopped while several turtles are still on the start.
fn records() -> impl Strategy<Value = Record> {
    let rules = prop_oneof![
        Just(Rules::default()),
        Just(Rules::published()),
        Just(Rules { open_identities: true, ..Rules::default() }),
        Just(Rules { spaces: 4, ..Rules::default() }),
    ];
    let turns = prop_oneof![3 => 0..8, 1 => 8..50];
    (rules, 2..=5_usize, turns, any::<u64>()).prop_map(|(rules, players, turns, seed)| {
        let rng = &mut splitmix(seed);
        let mut record = Record::new(Game::new(rules, players, rng).unwrap());
        for _ in 0..turns {
            let Some(player) = record.game().current_player() else { break };
            let action = record.game().legal_actions().choose(rng).unwrap();
            let _ = record.apply(player, action, rng).unwrap();
        }
        record
    })
}

/// All that the model is told about one action of the player to move.
struct Told {
    features: Features,
    clues: Option<Clues>,
    situation: usize,
}

fn told(record: &Record, action: Action) -> Told {
    let rng = &mut splitmix(1);
    let player = record.game().current_player().unwrap();
    let view = record.game().observe(player).unwrap();
    let belief = Belief::new(&view, &record.history(player, view.turn()), STYLE_PRIORS, rng);
    let mut world = belief.imagine(rng);
    world.styles = [Style::Expert; TURTLES];
    let (mover, hand) = world.mover(&belief.model).unwrap();
    let board = view.board().after(action).unwrap();
    let mut features = mover.features(action, &board, &kept(&hand, action.card()));
    // The network adds its rows up, so their order means nothing.
    features.rows.sort_unstable();
    Told { features, clues: mover.clues(action, &Layout::new(&board)), situation: situation(&view) }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_model_is_told_the_same_in_any_colours(record in records(), colours in recolourings()) {
        let recoloured = colours.record(&record);
        for action in record.game().legal_actions() {
            let old = told(&record, action);
            let new = told(&recoloured, colours.action(action));
            prop_assert_eq!(old.situation, new.situation);
            prop_assert_eq!(old.clues, new.clues.map(|clues| colours.undo(clues)), "{}", action);
            prop_assert_eq!(old.features.rows, new.features.rows, "{}", action);
            for ((_, old), (_, new)) in old.features.amounts.into_iter().zip(new.features.amounts) {
                prop_assert!(f64::from(old - new).abs() < ROUNDING, "{action}: {old} and {new}");
            }
        }
    }

    #[test]
    fn suspicions_are_the_same_in_any_colours(record in records(), colours in recolourings()) {
        let recoloured = colours.record(&record);
        for viewer in [Viewer::Spectator, Player(0).into(), Player(1).into()] {
            let suspect = |record: &Record| {
                let view = record.game().observe(viewer).unwrap();
                suspicions(&view, &record.history(viewer, view.turn()), &mut splitmix(1))
            };
            for (old, new) in suspect(&record).into_iter().zip(suspect(&recoloured)) {
                for (old, new) in old.into_iter().zip(colours.undo(new)) {
                    prop_assert!((old - new).abs() < ROUNDING, "{old} and {new}");
                }
            }
        }
    }
}
