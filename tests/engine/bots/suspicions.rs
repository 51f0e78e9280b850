//! `bot::suspicions` gives chances that fit the view, and reads those who can be read.

use proptest::prelude::*;
use turtle_race::{
    Game, Player, Record, Rules, Turtle, Viewer,
    bot::{self, Bot, Greedy, Random, Search},
};

use super::{histories, history};
use crate::common::{records, rng, seeded, viewers};

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn whatever_the_history_the_chances_add_up_and_the_known_is_exact(record in records(), other in records()) {
        for viewer in viewers(record.game()) {
            let view = record.game().observe(viewer).unwrap();
            for history in histories(&record, viewer, &other) {
                let seats = bot::suspicions(&view, &history, &mut rng(1));
                prop_assert_eq!(seats.len(), view.identities().len());
                for (chances, &known) in seats.iter().zip(view.identities()) {
                    prop_assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
                    for (turtle, &chance) in Turtle::ALL.into_iter().zip(chances) {
                        if known.is_some() || view.identities().contains(&Some(turtle)) {
                            prop_assert_eq!(chance, f64::from(known == Some(turtle)));
                        } else {
                            prop_assert!(chance > 0.0);
                        }
                        prop_assert!(seats.iter().map(|seat| seat[turtle.index()]).sum::<f64>() < 1.0 + 1e-9);
                    }
                }
            }
        }
    }
}

/// What a spectator makes of seat 0 after eight moves against `Search`: the chance of its true
/// turtle, and that of the likeliest. Both are means over many games.
fn reading(bot: &mut dyn Bot) -> (f64, f64) {
    const GAMES: u32 = 40;
    let (mut truth, mut likeliest, rng) = (0.0, 0.0, &mut rng(1));
    for _ in 0..GAMES {
        let mut record = Record::new(Game::new(Rules::default(), 2, rng).unwrap());
        for player in [Player(0), Player(1)].repeat(8) {
            let view = record.game().observe(player).unwrap();
            let bot = if player == Player(0) { &mut *bot } else { &mut Search::with_playouts(1) };
            let Some(action) = bot.choose(&view, &history(&record, player), rng) else { break };
            record.apply(player, action, rng).unwrap();
        }
        let view = record.game().observe(Viewer::Spectator).unwrap();
        let chances = bot::suspicions(&view, &history(&record, Viewer::Spectator), rng)[0];
        truth += chances[record.game().position().seats[0].turtle.index()];
        likeliest += chances.into_iter().fold(0.0, f64::max);
    }
    (truth / f64::from(GAMES), likeliest / f64::from(GAMES))
}

#[test]
fn a_player_who_counts_spaces_is_seen_through() {
    let (truth, _) = reading(&mut Greedy);
    assert!(truth > 0.8, "{truth}");
}

#[test]
fn a_random_player_leaves_doubt() {
    let (_, likeliest) = reading(&mut Random);
    assert!(likeliest < 0.5, "{likeliest}");
}

#[test]
fn search_keeps_its_secret() {
    let (truth, _) = reading(&mut Search::with_playouts(1));
    assert!(truth < 0.45, "{truth}");
}
