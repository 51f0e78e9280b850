//! A sample is a game that its viewer cannot tell from the real one, and is otherwise fair.

use std::collections::HashMap;

use proptest::prelude::*;
use turtle_race::{Game, Observation, Player, Rules, Turtle, Viewer};

use crate::common::{fits, games, is_even, random_record, rng, seeded, viewers};

fn identities(game: &Game) -> Vec<Turtle> {
    game.position().seats.iter().map(|seat| seat.turtle).collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_viewer_cannot_tell_a_sample_from_the_real_game(game in games(), seed: u64) {
        for viewer in viewers(&game) {
            let view = game.observe(viewer).unwrap();
            let sample = view.sample(&mut rng(seed));
            prop_assert_eq!(sample.observe(viewer).unwrap(), view);
            prop_assert_eq!(Game::try_from(sample.position()).unwrap(), sample);
        }
    }

    #[test]
    fn the_unseen_cards_are_the_draw_pile_and_the_other_hands(game in games()) {
        for viewer in viewers(&game) {
            let position = game.position();
            let others = (0..).zip(position.seats).filter(|&(seat, _)| viewer != Player(seat).into());
            let mut hidden: Vec<_> = others.flat_map(|(_, seat)| seat.hand).collect();
            hidden.extend(position.draw_pile);
            hidden.sort();
            prop_assert_eq!(Vec::from_iter(game.observe(viewer).unwrap().unseen_cards()), hidden);
        }
    }

    #[test]
    fn identities_are_taken_exactly_when_the_view_allows_them(
        game in games(),
        seat in 0..5usize,
        turtle in prop::sample::select(&Turtle::ALL[..]),
    ) {
        let (real, seat) = (identities(&game), seat % game.players());
        for viewer in viewers(&game) {
            let view = game.observe(viewer).unwrap();
            let sample = |list: &[Turtle]| view.sample_with_identities(list, &mut rng(1));
            prop_assert_eq!(sample(&real[1..]), None);
            prop_assert_eq!(sample(&[&real[..], &[turtle]].concat()), None);

            let mut changed = real.clone();
            changed[seat] = turtle;
            let is_open = view.identities()[seat].is_none() && !real.contains(&turtle);
            prop_assert_eq!(sample(&changed).is_some(), changed == real || is_open);
            if let Some(sample) = sample(&changed) {
                prop_assert_eq!(identities(&sample), changed);
                prop_assert_eq!(sample.observe(viewer).unwrap(), view);
            }
        }
    }
}

/// Whether the other seats' turtles, their hands and each slot in the pile vary evenly.
fn varies_evenly(view: &Observation, mut sample: impl FnMut() -> Game) -> [bool; 2] {
    let mut kinds: Vec<_> = view.unseen_cards().collect();
    kinds.dedup();
    let copies = |&kind| view.unseen_cards().filter(|&card| card == kind).count() as f64;
    let weights: Vec<_> = kinds.iter().map(copies).collect();

    let mut owners = HashMap::<_, u32>::new();
    let mut slots = vec![vec![0; kinds.len()]; 2 + view.draw_pile_size()];
    for _ in 0..6_000 {
        let game = sample();
        *owners.entry(identities(&game)).or_default() += 1;
        let position = game.position();
        let hands = position.seats[1..].iter().map(|seat| &seat.hand[..]);
        for (slot, cards) in slots.iter_mut().zip(hands.chain(position.draw_pile.chunks(1))) {
            cards.iter().for_each(|card| slot[kinds.binary_search(card).unwrap()] += 1);
        }
    }
    let ways = if view.viewer() == Viewer::Spectator { 5 * 4 * 3 } else { 4 * 3 };
    [
        owners.len() == ways && is_even(&Vec::from_iter(owners.into_values())),
        slots.iter().all(|slot| fits(slot, &weights)),
    ]
}

#[test]
fn the_hidden_parts_vary_evenly_where_a_clone_would_not() {
    let record = random_record(Rules::default(), 3, 12, 5);
    let (game, mut rng) = (record.game(), rng(5));
    for viewer in [Player(0).into(), Viewer::Spectator] {
        let view = game.observe(viewer).unwrap();
        assert_eq!(varies_evenly(&view, || view.sample(&mut rng)), [true, true]);
        assert_eq!(varies_evenly(&view, || game.clone()), [false, false]);
        let fixed = || view.sample_with_identities(&identities(game), &mut rng).unwrap();
        assert_eq!(varies_evenly(&view, fixed), [false, true]);
    }
}
