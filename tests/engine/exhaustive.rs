//! Every move on every board of the default track agrees with the plain model.

use std::collections::HashSet;

use rayon::prelude::*;
use turtle_race::{Action, Board, Event, Game, Player, Position, Rules, StackWinner, Turtle::*};

use crate::{
    common::{Scripted, all_actions, puzzle, rules_with},
    model::{Moved, Track},
};

/// Every unfinished board that the model can reach, found without the engine.
fn all_tracks(spaces: u8) -> Vec<Track> {
    let mut tracks = vec![Track::new(spaces)];
    let mut seen: HashSet<_> = tracks.iter().cloned().collect();
    let mut visited = 0;
    while let Some(track) = tracks.get(visited).cloned() {
        visited += 1;
        for turtle in [Red, Yellow, Green, Blue, Purple] {
            for steps in [1, 2, -1].into_iter().filter(|&s| s > 0 || track.space_of(turtle) > 0) {
                let mut next = track.clone();
                next.step(turtle, steps);
                if !next.is_finished() && seen.insert(next.clone()) {
                    tracks.push(next);
                }
            }
        }
    }
    tracks
}

fn assert_same(board: &Board, track: &Track) {
    assert!((0..).zip(&track.0).all(|(space, stack)| *board.stack(space) == **stack), "{board}");
    assert_eq!(board.is_finished(), track.is_finished(), "{board}");
    for winner in [StackWinner::Top, StackWinner::Bottom] {
        assert_eq!(board.ranking(winner)[..], track.ranking(winner), "{board}");
    }
}

/// Plays a legal action through `Game::apply`, and compares all that comes of it.
fn assert_move(game: &Game, track: &Track, action: Action) {
    let Action::Play { card, turtle } = action else { panic!("these hands can always play") };
    let (mut after, mut expected) = (game.clone(), track.clone());
    let moved = expected.step(turtle, track.steps(card, turtle).unwrap());
    let events = after.apply(Player(0), action, &mut Scripted::new(&[])).unwrap();
    assert_same(after.board(), &expected);

    let event = events.iter().nth(1).unwrap();
    let Event::TurtlesMoved { turtles, from, to, onto } = event else { panic!("{event}") };
    assert_eq!(Moved { turtles: turtles.to_vec(), from, to, onto }, moved);
    assert_eq!(game.board().after(action).as_ref(), Some(after.board()));
    assert_eq!(after.board().before(&event).as_ref(), Some(game.board()));
}

#[test]
fn every_move_on_each_of_the_142_601_unfinished_boards_matches_the_model() {
    let tracks = all_tracks(10);
    assert_eq!(tracks.len(), 142_601);
    assert_every_move(Rules::default(), &tracks);
}

#[test]
fn so_does_every_move_at_the_two_ends_of_the_longest_track() {
    let mut tracks = all_tracks(6);
    for track in &mut tracks {
        track.0.splice(2..2, vec![vec![]; 26]);
    }
    assert_every_move(rules_with(|rules| rules.spaces = 32), &tracks);
}

fn assert_every_move(rules: Rules, tracks: &[Track]) {
    // Between them, these hands hold all 19 cards.
    let positions = [
        "red+ yellow+ green+ blue+ purple+",
        "red++ yellow++ green++ blue++ purple++",
        "red- yellow- green- blue- last++",
        "purple- any+ any- last+ last+",
    ]
    .map(|hand| puzzle(rules, &[], &[Red, Blue], hand).position());

    tracks.par_iter().for_each(|track| {
        for position in &positions {
            let game = Game::try_from(Position { board: track.0.clone(), ..position.clone() });
            let (game, hand) = (game.unwrap(), &position.seats[0].hand);
            let legal = track.legal_actions(hand);
            assert!(game.legal_actions().iter().eq(legal.iter().copied()), "{}", game.board());
            legal.iter().for_each(|&action| assert_move(&game, track, action));

            for action in all_actions().filter(|a| hand.contains(&a.card()) && !legal.contains(a)) {
                let unchanged = matches!(action, Action::Discard { .. }).then(|| *game.board());
                assert_eq!(game.board().after(action), unchanged);
            }
        }
    });
}
