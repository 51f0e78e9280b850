//! `Search::analyse` rates every move, knows its own noise, and uses what the history tells.

use proptest::prelude::*;
use turtle_race::{
    Event, Game, Player, Rules,
    Turtle::*,
    bot::{Bot, Rating, Search},
};

use super::{histories, history};
use crate::common::{
    action, cards, endless_rules, puzzle, random_record, records, rng, rules_with, seeded, viewers,
};

fn analyse(game: &Game, history: &[Event], playouts: u32, seed: u64) -> Vec<Rating> {
    let view = game.observe(game.current_player().unwrap()).unwrap();
    Search::with_playouts(playouts).analyse(&view, history, &mut rng(seed))
}

fn rating(ratings: &[Rating], text: &str) -> Rating {
    *ratings.iter().find(|rating| rating.action == action(text)).unwrap()
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn whatever_the_history_every_legal_action_is_rated_once_best_first(record in records(), other in records()) {
        for viewer in viewers(record.game()) {
            let view = record.game().observe(viewer).unwrap();
            for (budget, history) in (0..).zip(histories(&record, viewer, &other)) {
                let ratings = Search::with_playouts(budget).analyse(&view, &history, &mut rng(1));
                let mut actions: Vec<_> = ratings.iter().map(|rating| rating.action).collect();
                actions.sort();
                prop_assert!(view.legal_actions().iter().eq(actions));
                prop_assert!(ratings.is_sorted_by(|a, b| a.win_share >= b.win_share));
                let mut shares = ratings.iter().flat_map(|rating| [rating.win_share, rating.margin]);
                prop_assert!(shares.all(|share| (0.0..=1.0).contains(&share)));
            }
        }
    }
}

#[test]
fn a_certain_win_comes_first_and_a_gamble_is_rated_at_its_odds() {
    let stacks = [(8, &[Red, Green][..]), (7, &[Blue])];
    let game = puzzle(Rules::published(), &stacks, &[Red, Blue], "red+ green+ red- blue- blue+");
    let ratings = analyse(&game, &[], 1_200, 1);
    assert_eq!((ratings[0].action, ratings[0].win_share), (action("red+"), 1.0));
    assert_eq!(ratings[0].margin, 0.0);
    // Green finishes alone, which loses only if the rival owns it.
    let gamble = rating(&ratings, "green+");
    assert!((gamble.win_share - 0.75).abs() < 2.0 * gamble.margin, "{gamble:?}");
    assert!((gamble.margin - 1.96 * (0.75_f64 * 0.25 / 200.0).sqrt()).abs() < 0.01, "{gamble:?}");
}

#[test]
fn the_margin_holds_the_result_of_a_long_analysis_about_19_times_in_20() {
    let (mut held, mut all) = (0.0, 0.0);
    for seed in 0..3 {
        let record = random_record(Rules::default(), 2, 20, seed);
        let (game, history) = (record.game(), history(&record, Player(0)));
        let long = analyse(game, &history, 4_000, 0);
        for short in (1..=10).flat_map(|seed| analyse(game, &history, 240, seed)) {
            let truth = rating(&long, &short.action.to_string()).win_share;
            held += f64::from((short.win_share - truth).abs() <= short.margin);
            all += 1.0;
        }
    }
    assert!(held / all >= 0.88, "{held} of {all}");
}

#[test]
fn the_chances_come_true() {
    // With open identities the history matters little, and leaving it out saves most of the time.
    let open = rules_with(|rules| rules.open_identities = true);
    // The sums of the forecasts and of the results, for the doubtful and for the hopeful.
    let (mut bands, rng) = ([[0.0; 3]; 2], &mut rng(1));
    for _ in 0..240 {
        let (mut game, mut forecast) = (Game::new(open, 2, rng).unwrap(), None);
        while let Some(player) = game.current_player() {
            if game.turn() == 20 {
                forecast = Some(analyse(&game, &[], 0, 1)[0].win_share);
            }
            let action = Search::with_playouts(1).choose(&game.observe(player).unwrap(), &[], rng);
            game.apply(player, action.unwrap(), rng).unwrap();
        }
        let Some(forecast) = forecast else { continue };
        let [said, won, count] = &mut bands[usize::from(forecast > 0.5)];
        *said += forecast;
        *won += game.outcome().unwrap().share(Player(0));
        *count += 1.0;
    }
    for [said, won, count] in bands {
        assert!((said - won).abs() / count < 0.12 && count > 30.0, "{bands:?}");
    }
}

#[test]
fn an_analysis_ends_under_rules_that_never_end_a_race() {
    let record = random_record(endless_rules(), 2, 5_000, 1);
    let ratings = analyse(record.game(), &history(&record, Player(0)), 200, 1);
    assert_eq!(ratings.len(), record.game().legal_actions().len());
}

/// Seat 0 owns red, and will finish in two moves unless blue does so first.
fn photo_finish() -> Game {
    let mut open = Rules::published();
    open.open_identities = true;
    let stacks = [(8, &[Blue][..]), (7, &[Red])];
    puzzle(open, &stacks, &[Red, Blue], "red+ red+ red+ red+ green+")
}

#[test]
fn a_rival_who_had_to_discard_is_known_to_hold_no_playable_card() {
    let discard = Event::CardDiscarded { player: Player(1), card: cards("green-")[0] };
    let chance = |history| rating(&analyse(&photo_finish(), history, 1_200, 1), "red+").win_share;
    let (told, untold) = (chance(std::slice::from_ref(&discard)), chance(&[]));
    assert!(told > untold + 0.15, "{told} {untold}");
}

#[test]
fn a_card_that_the_reshuffle_left_out_is_known_to_be_in_a_hand() {
    let game = photo_finish();
    let chance = |held: &str| {
        let mut pile: Vec<_> = game.observe(Player(0)).unwrap().unseen_cards().collect();
        for card in cards(held) {
            pile.remove(pile.iter().position(|&other| other == card).unwrap());
        }
        let discard = |&card| Event::CardDiscarded { player: Player(0), card };
        let mut history: Vec<_> = pile.iter().map(discard).collect();
        history.push(Event::Reshuffled { cards: pile.len() as u8 });
        rating(&analyse(&game, &history, 600, 1), "red+").win_share
    };
    let (threat, none) =
        (chance("blue+ blue+ blue+ blue+ blue+"), chance("green+ green+ green+ green- green-"));
    assert!(threat < 0.3 && none > 0.5, "{threat} {none}");
}
