//! Turtles stack, ride and rank as the rules say.

use proptest::prelude::*;
use serde_json::json;
use turtle_race::{Action, Event, Outcome, Player, Rules, StackWinner, Turtle, Turtle::*};

use crate::{
    common::{action, json, puzzle, records, rng, seeded, steps},
    model::Track,
};

#[test]
fn with_red_blue_green_stacked_red_moves_all_three_and_blue_leaves_red() {
    let hand = "red+ blue+ red- blue- any+";
    let game = puzzle(Rules::default(), &[(3, &[Red, Blue, Green])], &[Red, Blue], hand);

    let after_red = game.board().after(action("red+")).unwrap();
    assert_eq!(*after_red.stack(3), []);
    assert_eq!(*after_red.stack(4), [Red, Blue, Green]);

    let after_blue = game.board().after(action("blue+")).unwrap();
    assert_eq!(*after_blue.stack(3), [Red]);
    assert_eq!(*after_blue.stack(4), [Blue, Green]);
}

#[test]
fn by_default_the_top_of_a_finishing_stack_wins_and_in_the_published_game_the_bottom() {
    for (rules, winner) in [(Rules::default(), 1), (Rules::published(), 0)] {
        let mut game = puzzle(rules, &[(8, &[Red, Blue])], &[Red, Blue], &"red+ ".repeat(5));
        game.apply(Player(0), action("red+"), &mut rng(0)).unwrap();
        assert_eq!(Vec::from_iter(game.outcome().unwrap().winners()), [Player(winner)]);
    }
}

#[test]
fn spaces_off_the_track_are_empty() {
    let game = puzzle(Rules::default(), &[(1, &[Red])], &[Red, Blue], &"red+ ".repeat(5));
    assert!((10..=u8::MAX).all(|space| game.board().stack(space).is_empty()));
}

#[test]
fn a_shared_win_is_split_and_no_part_goes_to_a_missing_seat() {
    let mut game =
        puzzle(Rules::default(), &[(8, &[Red])], &[Blue, Green, Purple], &"red+ ".repeat(5));
    game.apply(Player(0), action("red+"), &mut rng(1)).unwrap();
    let shares = |outcome: Outcome| [0, 2, 3].map(|seat| outcome.share(Player(seat)));
    assert_eq!(shares(game.outcome().unwrap()), [1.0 / 3.0, 1.0 / 3.0, 0.0]);

    let mut forged = json(&game.outcome());
    forged["winners"] = json!([3]);
    assert_eq!(shares(serde_json::from_value(forged).unwrap()), [0.0; 3]);
}

#[test]
fn no_event_moves_a_turtle_after_the_finish_or_from_where_it_is_not() {
    let board = |stacks: &[(usize, &[Turtle])]| {
        *puzzle(Rules::default(), stacks, &[Red, Blue], &"red+ ".repeat(5)).board()
    };
    let moved = |from, to| {
        let event =
            json!({"turtles_moved": {"turtles": ["blue"], "from": from, "to": to, "onto": null}});
        serde_json::from_value::<Event>(event).unwrap()
    };
    let last_step = board(&[(8, &[Red])]);
    assert_eq!(last_step.after_event(&moved(0, 1)), Some(board(&[(8, &[Red]), (1, &[Blue])])));
    assert_eq!(last_step.after_event(&moved(1, 0)), None);
    assert_eq!(last_step.after(action("red+")).unwrap().after_event(&moved(0, 1)), None);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn each_turtle_stands_on_exactly_one_spot(record in records()) {
        for (_, game) in steps(&record) {
            let (board, stacks) = (game.board(), Track::of(game.board()).0);
            let mut standing = stacks.concat();
            standing.sort();
            prop_assert_eq!(standing, Turtle::ALL);
            for turtle in Turtle::ALL {
                prop_assert!(stacks[usize::from(board.space_of(turtle))].contains(&turtle));
            }
        }
    }

    #[test]
    fn the_named_turtle_and_its_riders_land_on_top_and_nothing_else_moves(record in records()) {
        for ((before, after), turn) in steps(&record).zip(record.turns()) {
            let (old, new) = (Track::of(before.board()).0, Track::of(after.board()).0);
            let Action::Play { card, turtle } = turn.action else {
                prop_assert_eq!(old, new);
                continue;
            };
            let from = usize::from(before.board().space_of(turtle));
            let to = from.saturating_add_signed(card.steps().into()).min(old.len() - 1);
            let height = old[from].iter().position(|&other| other == turtle).unwrap();

            let movers = if from == 0 { &[turtle] } else { &old[from][height..] };
            let stayers: Vec<_> = old[from].iter().copied().filter(|t| !movers.contains(t)).collect();
            prop_assert_eq!(&new[from], &stayers, "those below stay, as do all on the start");

            let mut landed = [&old[to], movers].concat();
            if to == 0 {
                landed.sort();
            }
            prop_assert_eq!(&new[to], &landed, "the movers land on top, in unchanged order");

            for space in (0..old.len()).filter(|&space| space != from && space != to) {
                prop_assert_eq!(&new[space], &old[space], "other spaces are untouched");
            }
        }
    }

    #[test]
    fn places_follow_the_ranking_and_are_shared_only_on_the_start(record in records()) {
        let later = steps(&record).map(|(_, after)| after.board());
        for board in later.chain([record.start().board()]) {
            for winner in [StackWinner::Top, StackWinner::Bottom] {
                let places = Turtle::ALL.map(|turtle| board.place(turtle, winner));
                prop_assert_eq!(places, Track::of(board).places(winner));
            }
        }
    }

    #[test]
    fn the_best_placed_owned_turtle_wins(record in records()) {
        let (game, position) = (record.game(), record.game().position());
        let (track, stack_winner) = (Track(position.board), position.rules.stack_winner);
        prop_assert_eq!(game.board().ranking(stack_winner).to_vec(), track.ranking(stack_winner));
        prop_assert_eq!(game.outcome().is_some(), track.is_finished());
        if let Some(outcome) = game.outcome() {
            let owned: Vec<_> = position.seats.iter().map(|seat| seat.turtle).collect();
            let winners: Vec<_> = outcome.winners().map(Player::index).collect();
            prop_assert_eq!(winners, track.winners(stack_winner, &owned));
            prop_assert_eq!(outcome.ranking().to_vec(), track.ranking(stack_winner));
            for turtle in Turtle::ALL {
                let seat = owned.iter().position(|&other| other == turtle);
                prop_assert_eq!(outcome.owner(turtle).map(Player::index), seat);
            }
            for seat in 0..7 {
                prop_assert_eq!(outcome.identity(Player(seat)), owned.get(seat as usize).copied());
                let winners = track.winners(stack_winner, &owned);
                let share = f64::from(winners.contains(&seat.into())) / winners.len() as f64;
                prop_assert_eq!(outcome.share(Player(seat)), share);
            }
        }
    }

    #[test]
    fn the_events_lead_from_the_first_board_to_the_last_and_back(record in records()) {
        let events: Vec<_> = record.events().flatten().collect();
        let first = events.iter().rev().try_fold(*record.game().board(), |b, event| b.before(event));
        prop_assert_eq!(first.as_ref(), Some(record.start().board()));
        let last = events.iter().try_fold(*record.start().board(), |b, event| b.after_event(event));
        prop_assert_eq!(last.as_ref(), Some(record.game().board()));
    }

    /// Each real move is bent in one field. It may be made or taken back only if it is true.
    #[test]
    fn a_move_that_does_not_fit_is_neither_made_nor_taken_back(record in records(), turtle in 0..5usize) {
        let turtle = Turtle::ALL[turtle];
        for ((old, new), events) in steps(&record).zip(record.events()).step_by(5) {
            let Some(real @ Event::TurtlesMoved { turtles, from, to, .. }) = events.iter().nth(1)
            else {
                continue;
            };
            let lists = [&[], &turtles[1..], &[turtle], &[turtles[0], turtle], &[turtle, turtles[0]]];
            let spaces = (to.saturating_sub(3)..to + 3).chain([from, 128, 255]);
            let bends = (lists.into_iter().map(|list| ("turtles", json!(list))))
                .chain(spaces.flat_map(|space| [("from", json!(space)), ("to", json!(space))]))
                .chain([("onto", json!(turtle)), ("onto", json!(null))]);
            for (field, value) in bends {
                let mut bent = json(&real);
                bent["turtles_moved"][field] = value;
                let bent = serde_json::from_value(bent).unwrap();
                let Event::TurtlesMoved { turtles, from, to, onto } = bent else { unreachable!() };
                let (old, new) = (*old.board(), *new.board());
                let made = [old, new].map(|board| Some(board).zip(board.after_event(&bent)));
                for (earlier, later) in made.into_iter().chain([new.before(&bent).zip(Some(new))]).flatten() {
                    let (mut track, steps) = (Track::of(&earlier), to as isize - from as isize);
                    prop_assert!(!track.is_finished() && [-1, 1, 2].contains(&steps));
                    let moved = track.step(turtles[0], steps);
                    prop_assert_eq!((&*moved.turtles, moved.from, moved.to, moved.onto), (&*turtles, from, to, onto));
                    prop_assert_eq!(track, Track::of(&later));
                }
            }
        }
    }
}
