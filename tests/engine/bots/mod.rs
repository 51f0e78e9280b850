//! The bots play legally whatever they are given, and as well as they promise.

mod analysis;
mod colours;
mod play;
mod suspicions;

use proptest::prelude::*;
use rayon::prelude::*;
use turtle_race::{
    Card, Event, Game, Player, Record, Rules,
    Turtle::*,
    Viewer,
    bot::{self, Bot, Greedy, Random, Search},
};

use crate::common::{
    bots, endless_rules, puzzle, random_record, records, rng, rules_with, seeded, viewers,
};

fn history(record: &Record, viewer: impl Into<Viewer> + Copy) -> Vec<Event> {
    record.events().flat_map(|events| events.seen_by(viewer)).collect()
}

/// What the bot does in seat 0, with ten different generators.
fn choices(mut bot: impl Bot, game: &Game, history: &[Event]) -> Vec<String> {
    let view = game.observe(Player(0)).unwrap();
    let choose = |seed| bot.choose(&view, history, &mut rng(seed)).unwrap().to_string();
    let mut choices: Vec<_> = (0..10).map(choose).collect();
    choices.sort();
    choices.dedup();
    choices
}

/// The viewer's own history, and then broken and foreign ones.
fn histories(record: &Record, viewer: Viewer, other: &Record) -> Vec<Vec<Event>> {
    let own = history(record, viewer);
    let (older, newer) = own.split_at(own.len() / 2);
    let played_by = |player| {
        let rename = |&event| match event {
            Event::CardPlayed { card, turtle, .. } => Event::CardPlayed { player, card, turtle },
            Event::Reshuffled { .. } => Event::Reshuffled { cards: 1 },
            _ => event,
        };
        own.iter().map(rename).collect()
    };
    let discard = |&card| Event::CardDiscarded { player: Player(1), card };
    vec![
        own.clone(),
        vec![],
        older.to_vec(),
        newer.to_vec(),
        own.iter().rev().copied().collect(),
        played_by(Player(200)),
        played_by(Player(1)),
        Card::ALL.iter().cycle().take(120).map(discard).collect(),
        history(other, Player(0)),
    ]
}

/// The first bot's share of the wins against copies of the second, with its seat rotating.
fn share(
    (rules, players, games): (Rules, usize, usize),
    first: impl Bot + Copy + Sync,
    second: impl Bot + Copy + Sync,
) -> f64 {
    let won = |round: usize| {
        let (mut first, mut others) = (first, vec![second; players - 1]);
        let mut bots: Vec<_> = others.iter_mut().map(|bot| bot as &mut dyn Bot).collect();
        bots.insert(round % players, &mut first);
        let (table, thinking) = (&mut rng(round as u64), &mut rng(!round as u64));
        let mut game = Game::new(rules, players, table).unwrap();
        bot::play(&mut game, &mut bots, 1_000, table, thinking).unwrap();
        game.outcome().unwrap().share(Player((round % players) as u8))
    };
    (0..games).into_par_iter().map(won).sum::<f64>() / games as f64
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn whatever_the_history_a_bot_acts_legally_exactly_when_it_can(record in records(), other in records()) {
        for viewer in viewers(record.game()) {
            let (view, own) = (record.game().observe(viewer).unwrap(), history(&record, viewer));
            for history in &histories(&record, viewer, &other) {
                for mut bot in bots() {
                    let choice = bot.choose(&view, history, &mut rng(1));
                    prop_assert!(choice.map_or(view.legal_actions().is_empty(), |a| view.check(a).is_ok()));
                    prop_assert_eq!(bot.choose(&view, history, &mut rng(1)), choice, "one stream, one choice");
                }
            }
            let unthinking = Search::with_playouts(0).choose(&view, &own, &mut rng(2));
            prop_assert_eq!(unthinking, Greedy.choose(&view, &own, &mut rng(2)));
        }
    }
}

#[test]
fn greedy_gains_the_most_spaces_on_the_others() {
    let stacks = [(3, &[Green, Yellow, Blue][..]), (5, &[Red])];
    let game = puzzle(Rules::default(), &stacks, &[Red, Blue], "red- green- blue- purple+ green+");
    assert_eq!(choices(Greedy, &game, &[]), ["green-"]);
}

#[test]
fn a_certain_win_is_taken_under_either_stack_rule() {
    let hand = "red+ blue+ red- green+ purple+";
    for (rules, stack, winning) in [
        (Rules::default(), [Blue, Red], ["blue+", "red+"].as_slice()),
        (Rules::published(), [Blue, Red], &["red+"]),
        (Rules::published(), [Red, Blue], &["red+"]),
    ] {
        let game = puzzle(rules, &[(8, &stack)], &[Red, Blue], hand);
        assert_eq!(choices(Greedy, &game, &[]), winning);
        assert_eq!(choices(Search::with_playouts(1), &game, &[]), winning);
    }
}

#[test]
fn the_race_is_not_handed_over() {
    let game =
        puzzle(Rules::default(), &[(8, &[Red, Blue])], &[Red, Blue], "red+ red+ red++ blue+ red-");
    assert_eq!(choices(Greedy, &game, &[]), ["red-"]);
}

#[test]
fn with_open_identities_an_unowned_turtle_may_finish_for_you() {
    let open = rules_with(|rules| rules.open_identities = true);
    let (stacks, hand) =
        ([(8, &[Green][..]), (2, &[Red]), (1, &[Blue])], "green+ red+ red+ red+ red++");
    let game = puzzle(open, &stacks, &[Red, Blue], hand);
    assert_eq!(choices(Greedy, &game, &[]), ["green+"]);
    assert_eq!(choices(Search::with_playouts(50), &game, &[]), ["green+"]);
    assert_eq!(
        choices(Greedy, &puzzle(Rules::default(), &stacks, &[Red, Blue], hand), &[]),
        ["red++"]
    );
}

#[test]
fn search_decides_under_rules_that_never_end_a_race() {
    let record = random_record(endless_rules(), 2, 5_000, 1);
    let view = record.game().observe(Player(0)).unwrap();
    let choice =
        Search::with_playouts(200).choose(&view, &history(&record, Player(0)), &mut rng(1));
    assert_eq!(view.check(choice.unwrap()), Ok(()));
}

#[test]
fn greedy_beats_random_and_even_a_small_search_beats_both() {
    for rules in [Rules::default(), Rules::published()] {
        assert!(share((rules, 2, 100), Greedy, Random) >= 0.75);
        assert!(share((rules, 2, 20), Search::with_playouts(24), Random) >= 0.85);
        assert!(share((rules, 2, 20), Search::with_playouts(24), Greedy) >= 0.85);
        assert!(share((rules, 4, 48), Search::with_playouts(100), Greedy) >= 0.35);
    }
}

#[test]
fn search_plays_well_on_the_longest_track() {
    let rules = rules_with(|rules| (rules.spaces, rules.open_identities) = (32, true));
    assert!(share((rules, 2, 12), Search::with_playouts(1), Greedy) >= 0.75);
}

#[test]
fn a_move_that_leaves_every_player_on_the_start_is_no_certain_win() {
    let open = rules_with(|rules| rules.open_identities = true);
    let game = puzzle(open, &[(8, &[Green])], &[Red, Blue], "green+ red+ red+ red+ red+");
    assert_eq!(choices(Greedy, &game, &[]), ["red+"]);
}

#[test]
fn when_every_move_ends_the_race_greedy_takes_the_best_chance() {
    let short = rules_with(|rules| rules.spaces = 3);
    // Red stays on the start, and shares the win only if both rivals' turtles do too. There are
    // two spare turtles, so a third that leaves the start must be a rival's.
    let (stacks, hand) = ([(1, &[Yellow, Green][..])], "yellow+ blue++ purple++ green+ green+");
    let game = puzzle(short, &stacks, &[Red, Blue, Purple], hand);
    for choice in choices(Greedy, &game, &[]) {
        assert!(["yellow+", "green+"].contains(&&*choice), "{choice}");
    }
    // Red is second to green if it rides to the finish, and third if blue goes there alone.
    let stacks = [(1, &[Yellow, Red, Green][..])];
    let game = puzzle(short, &stacks, &[Red, Blue], "yellow+ yellow+ yellow+ blue++ purple++");
    assert_eq!(choices(Greedy, &game, &[]), ["yellow+"]);
}
