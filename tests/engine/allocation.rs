//! A game is small, and a turn allocates nothing.

use std::{fmt::Write, hint::black_box};

use turtle_race::{Event, Game, Rules, Viewer};

use crate::common;

#[test]
fn a_game_takes_at_most_192_bytes() {
    assert!(size_of::<Game>() <= 192, "{}", size_of::<Game>());
}

/// Beyond that, reading a turn's events is measurably slower.
#[test]
fn an_event_takes_at_most_17_bytes() {
    assert!(size_of::<Event>() <= 17, "{}", size_of::<Event>());
}

#[test]
fn dealing_observing_sampling_playing_following_and_printing_allocate_nothing() {
    let mut rng = common::rng(1);
    let (mut discards, mut reshuffles, mut events) = (0, 0, Vec::with_capacity(8));
    let mut line = String::with_capacity(1_000);
    let stuck_often = common::rules_with(|rules| rules.deck = common::deck([0, 1, 2, 6, 3, 2, 1]));
    let counted = allocation_counter::measure(|| {
        for (round, rules) in
            [Rules::default(), stuck_often].into_iter().cycle().take(200).enumerate()
        {
            let mut game = Game::new(rules, 2 + round % 4, &mut rng).unwrap();
            while let Some(player) = game.current_player() {
                let mut view = game.observe(player).unwrap();
                black_box((game.clone(), game.observe(Viewer::Spectator), view.sample(&mut rng)))
                    .1
                    .unwrap();
                let action = view.legal_actions().choose(&mut rng).unwrap();
                events.clear();
                events.extend(game.apply(player, action, &mut rng).unwrap().seen_by(player));
                view.advance(&events).unwrap();
                line.clear();
                write!(line, "{player:<8}{action:^14}{:>60}{:<40}", view.board(), events[1])
                    .unwrap();
                discards += u32::from(matches!(events[0], Event::CardDiscarded { .. }));
                reshuffles += u32::from(matches!(events[2], Event::Reshuffled { .. }));
            }
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(discards > 0 && reshuffles > 0, "the rare turns were not reached");

    let counted = allocation_counter::measure(|| drop(black_box(Box::new(0))));
    assert_eq!(counted.count_total, 1, "the counter does not count");
}
