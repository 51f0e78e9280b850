//! `Search::analyse` rates every move, knows its own noise, and uses what the history tells.

use proptest::prelude::*;
use rayon::prelude::*;
use turtle_race::{
    Event, Game, Outcome, Player, Record, Rules,
    Turtle::*,
    bot::{Bot, Rating, Search},
};

use super::{choices, histories, history};
use crate::common::{
    action, cards, endless_rules, puzzle, random_record, records, rng, seeded, viewers,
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
    let (mut held, mut held_by_half, mut all) = (0.0, 0.0, 0.0);
    for seed in 0..3 {
        let record = random_record(Rules::default(), 2, 20, seed);
        let (game, history) = (record.game(), history(&record, Player(0)));
        let long = analyse(game, &history, 4_000, 0);
        for short in (1..=10).flat_map(|seed| analyse(game, &history, 240, seed)) {
            let truth = rating(&long, &short.action.to_string()).win_share;
            held += f64::from((short.win_share - truth).abs() <= short.margin);
            held_by_half += f64::from((short.win_share - truth).abs() <= short.margin / 2.0);
            all += 1.0;
        }
    }
    assert!(held / all >= 0.88, "{held} of {all}");
    assert!(held_by_half / all <= 0.9, "the margin is too wide: {held_by_half} of {all}");
}

/// A game among small searches, with each mover's rating of the move that they made.
fn rated_game(rules: Rules, players: usize, seed: u64) -> (Outcome, Vec<(Player, f64)>) {
    let rng = &mut rng(seed);
    let mut record = Record::new(Game::new(rules, players, rng).unwrap());
    let mut forecasts = Vec::new();
    while let Some(player) = record.game().current_player() {
        let view = record.game().observe(player).unwrap();
        let history = history(&record, player);
        let best = Search::with_playouts(0).analyse(&view, &history, rng)[0];
        forecasts.push((player, best.win_share));
        record.apply(player, best.action, rng).unwrap();
    }
    (record.game().outcome().unwrap(), forecasts)
}

/// The sum of the chances that the seats give their first moves.
fn first_round(rules: Rules, players: usize, seed: u64) -> f64 {
    let rng = &mut rng(seed);
    let mut game = Game::new(rules, players, rng).unwrap();
    let mut events = Vec::new();
    let mut sum = 0.0;
    for player in (0..players as u8).map(Player) {
        let view = game.observe(player).unwrap();
        let choice = Search::with_playouts(1).choose(&view, &events, rng).unwrap();
        sum += rating(&analyse(&game, &events, 0, seed), &choice.to_string()).win_share;
        events.extend(game.apply(player, choice, rng).unwrap());
    }
    sum
}

#[test]
fn in_the_first_round_the_seats_chances_add_up_to_one() {
    // One deal's sum is typically 0.2 off with five players under the published rules.
    const DEALS: u64 = 80;
    for rules in [Rules::default(), Rules::published()] {
        for players in 2..=5 {
            let sums = (0..DEALS).into_par_iter().map(|seed| first_round(rules, players, seed));
            let mean = sums.sum::<f64>() / DEALS as f64;
            assert!((mean - 1.0).abs() < 0.07, "{players} players, {rules:?}: {mean}");
        }
    }
}

#[test]
fn late_in_the_race_the_chances_come_true() {
    let games: Vec<_> =
        (0..24).into_par_iter().map(|seed| rated_game(Rules::default(), 2, seed)).collect();
    let (mut said, mut error) = (0.0, 0.0);
    for (outcome, forecasts) in &games {
        // Five moves of each player, before the last move.
        for (player, forecast) in forecasts.iter().rev().skip(1).take(10) {
            said += forecast / 240.0;
            error += (forecast - outcome.share(*player)).powi(2) / 240.0;
        }
    }
    assert!((said - 0.5).abs() < 0.05, "{said}");
    assert!(error < 0.2, "{error}, where always saying a half gives 0.25");
}

#[test]
fn a_chance_does_not_count_on_a_rival_who_has_played_at_random() {
    let mut sum = 0.0;
    for seed in 0..20 {
        let record = random_record(Rules::default(), 2, 12, seed);
        sum += analyse(record.game(), &history(&record, Player(0)), 0, seed)[0].win_share;
    }
    // Both have played at random so far, so the games are even. `Search` beats `Random` 19 in 20.
    assert!(sum / 20.0 < 0.65, "{}", sum / 20.0);
}

#[test]
fn a_mistake_costs_more_than_five_points_and_more_than_both_margins() {
    let any = analyse(&photo_finish(RUNNING), &[], 0, 1)[0];
    let rated = |win_share, margin| {
        let mut rating = any;
        (rating.win_share, rating.margin) = (win_share, margin);
        rating
    };
    assert!(rated(0.44, 0.01).is_mistake(&rated(0.5, 0.01)));
    assert!(!rated(0.46, 0.01).is_mistake(&rated(0.5, 0.01)));
    assert!(!rated(0.0, 0.0).is_mistake(&rated(0.05, 0.0)));
    assert!(rated(0.25, 0.0625).is_mistake(&rated(0.5, 0.125)));
    assert!(!rated(0.25, 0.125).is_mistake(&rated(0.5, 0.125)));
    assert!(!rated(0.5, 0.0).is_mistake(&rated(0.25, 0.0)));
}

#[test]
fn an_analysis_ends_under_rules_that_never_end_a_race() {
    let record = random_record(endless_rules(), 2, 5_000, 1);
    let ratings = analyse(record.game(), &history(&record, Player(0)), 200, 1);
    assert_eq!(ratings.len(), record.game().legal_actions().len());
}

const RUNNING: &str = "red+ red+ red+ red+ green+";

/// Seat 0 owns red, and will finish in two moves unless blue does so first.
fn photo_finish(hand: &str) -> Game {
    let mut open = Rules::published();
    open.open_identities = true;
    let stacks = [(8, &[Blue][..]), (7, &[Red])];
    puzzle(open, &stacks, &[Red, Blue], hand)
}

#[test]
fn a_rival_who_had_to_discard_is_known_to_hold_no_playable_card() {
    let discard = Event::CardDiscarded { player: Player(1), card: cards("green-")[0] };
    let chance =
        |history| rating(&analyse(&photo_finish(RUNNING), history, 1_200, 1), "red+").win_share;
    let (told, untold) = (chance(std::slice::from_ref(&discard)), chance(&[]));
    assert!(told > untold + 0.15, "{told} {untold}");
}

/// A history in which a reshuffle took every card that seat 0 cannot see, but for these.
fn reshuffled_without(game: &Game, held: &str) -> Vec<Event> {
    let mut pile: Vec<_> = game.observe(Player(0)).unwrap().unseen_cards().collect();
    for card in cards(held) {
        pile.remove(pile.iter().position(|&other| other == card).unwrap());
    }
    let discard = |&card| Event::CardDiscarded { player: Player(0), card };
    let mut history: Vec<_> = pile.iter().map(discard).collect();
    history.push(Event::Reshuffled { cards: pile.len() as u8 });
    history
}

/// Against a whole hand of `blue+`, defending would be nearly as hopeless as running.
const THREAT: &str = "blue+ green+ green+ green- green-";
const NO_THREAT: &str = "green+ green+ green+ green- green-";

#[test]
fn a_card_that_the_reshuffle_left_out_is_known_to_be_in_a_hand() {
    let game = photo_finish(RUNNING);
    let chance =
        |held| rating(&analyse(&game, &reshuffled_without(&game, held), 600, 1), "red+").win_share;
    let (threat, none) = (chance(THREAT), chance(NO_THREAT));
    assert!(threat < 0.3 && none > 0.5, "{threat} {none}");
}

#[test]
fn search_defends_only_against_a_threat_that_its_playouts_find() {
    let game = photo_finish("red+ red+ red+ red+ blue-");
    let choices =
        |held| choices(Search::with_playouts(200), &game, &reshuffled_without(&game, held));
    assert_eq!(choices(THREAT), ["blue-"]);
    assert_eq!(choices(NO_THREAT), ["red+"]);
}
