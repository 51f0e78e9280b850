//! The bots play legally whatever they are given, and as well as they promise.

use proptest::prelude::*;
use rayon::prelude::*;
use turtle_race::{
    Event, Game, Player, Record, Rules,
    Turtle::*,
    Viewer,
    bot::{Bot, Greedy, Random, Search},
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

/// How many of 100 two-player games the first bot wins, moving first in half of them.
fn wins(rules: Rules, first: impl Bot + Clone + Sync, second: impl Bot + Clone + Sync) -> usize {
    let won = |&round: &usize| {
        let bots: [&mut dyn Bot; 2] = [&mut first.clone(), &mut second.clone()];
        let mut rng = rng(round as u64);
        let mut record = Record::new(Game::new(rules, 2, &mut rng).unwrap());
        while let Some(player) = record.game().current_player() {
            let (view, bot) =
                (record.game().observe(player).unwrap(), (player.index() + round) % 2);
            let action = bots[bot].choose(&view, &history(&record, player), &mut rng).unwrap();
            record.apply(player, action, &mut rng).unwrap();
        }
        record.game().outcome().unwrap().winners().eq([Player(round as u8 % 2)])
    };
    (0..100).into_par_iter().filter(won).count()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn whatever_the_history_a_bot_acts_legally_exactly_when_it_can(record in records(), other in records()) {
        for viewer in viewers(record.game()) {
            let (view, own) = (record.game().observe(viewer).unwrap(), history(&record, viewer));
            let (older, newer) = own.split_at(own.len() / 2);
            let reversed: Vec<_> = own.iter().rev().copied().collect();
            let renamed: Vec<_> = own.iter().map(|&event| match event {
                Event::CardPlayed { card, turtle, .. } => Event::CardPlayed { player: Player(200), card, turtle },
                Event::Reshuffled { .. } => Event::Reshuffled { cards: 1 },
                _ => event,
            }).collect();
            for history in [&own[..], &[], older, newer, &reversed, &renamed, &history(&other, Player(0))] {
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
        assert!(wins(rules, Greedy, Random) >= 75);
        assert!(wins(rules, Search::with_playouts(100), Random) >= 88);
        assert!(wins(rules, Search::with_playouts(100), Greedy) >= 75);
    }
}
