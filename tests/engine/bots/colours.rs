//! Between moves that differ only in colour, `Search` does not choose by its own colour.

use rayon::prelude::*;
use turtle_race::{
    Action, Game, Observation, Player, Rules,
    Turtle::*,
    bot::{Bot, Search},
};

use crate::common::{action, is_even, puzzle, rng};

/// Its two legal moves at the start, `red+` and `blue+`, mirror each other.
const MIRRORED: &str = "red+ red- blue+ blue- any-";

/// Asserts that `choose` takes each of these moves as often as any other, over many seeds.
#[track_caller]
fn assert_even(game: &Game, moves: &[&str], choose: impl Fn(&Observation, u64) -> Action + Sync) {
    let view = game.observe(Player(0)).unwrap();
    let choices: Vec<_> = (0..200).into_par_iter().map(|seed| choose(&view, seed)).collect();
    let count = |text: &&str| choices.iter().filter(|&&each| each == action(text)).count() as u32;
    let counts: Vec<_> = moves.iter().map(count).collect();
    assert_eq!(counts.iter().sum::<u32>(), 200);
    assert!(is_even(&counts), "owning {:?}: {counts:?}", view.own_turtle());
}

#[test]
fn mirrored_openings_are_played_equally_often_whichever_third_turtle_is_owned() {
    // With one playout the network alone decides, and the two moves tie.
    for playouts in [1, 48] {
        for own in [Yellow, Green, Purple] {
            let game = puzzle(Rules::default(), &[], &[own, Red], MIRRORED);
            assert_even(&game, &["red+", "blue+"], |view, seed| {
                Search::with_playouts(playouts).choose(view, &[], &mut rng(seed)).unwrap()
            });
        }
    }
}

#[test]
fn a_hint_names_each_of_two_equal_moves_first_as_often() {
    let hand = "green+ green+ green+ blue+ blue+";
    let game = puzzle(Rules::default(), &[(8, &[Green, Blue, Red])], &[Red, Yellow], hand);
    assert_even(&game, &["green+", "blue+"], |view, seed| {
        Search::with_playouts(0).analyse(view, &[], &mut rng(seed))[0].action
    });
}
