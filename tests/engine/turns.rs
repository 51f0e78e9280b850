//! A turn is checked before it changes anything, keeps the cards whole, and tells all it did.

use proptest::prelude::*;
use serde_json::{Value, json};
use turtle_race::{
    Action, ActionError, Card, Event, Game, NoSuchPlayer, Player, Position, Rules,
    Turtle::{self, *},
    Viewer,
};

use crate::{
    common::{
        self, Scripted, action, all_actions, games, json, puzzle, records, rng, seeded, steps,
        viewers,
    },
    model::Track,
};

/// The first refusal that applies, worked out from the plain position.
fn verdict(position: &Position, player: Player, action: Action) -> Result<(), ActionError> {
    let track = Track(position.board.clone());
    let hand = &position.seats[position.current_player.index()].hand;
    Err(match action {
        _ if track.is_finished() => ActionError::GameOver,
        _ if player.index() >= position.seats.len() => ActionError::NoSuchPlayer,
        _ if player != position.current_player => ActionError::NotYourTurn,
        _ if !hand.contains(&action.card()) => ActionError::CardNotInHand,
        _ if track.legal_actions(hand).contains(&action) => return Ok(()),
        Action::Discard { .. } => ActionError::MustPlay,
        Action::Play { card: Card::LastForward | Card::LastForwardTwo, .. } => ActionError::NotLast,
        Action::Play { card, turtle } if card.turtle().is_some_and(|own| own != turtle) => {
            ActionError::WrongTurtle
        }
        Action::Play { .. } => ActionError::OnStart,
    })
}

/// What a client in any language could do: update its view's JSON from one event.
fn follow(view: &mut Value, event: Event) {
    fn list(value: &mut Value) -> &mut Vec<Value> {
        value.as_array_mut().unwrap()
    }
    fn add(value: &mut Value, amount: i64) {
        *value = json!(value.as_i64().unwrap() + amount);
    }
    match event {
        Event::CardPlayed { player, card, .. } | Event::CardDiscarded { player, card } => {
            add(&mut view["turn"], 1);
            add(&mut view["hand_sizes"][player.index()], -1);
            list(&mut view["discards"]).push(json(&card));
            if view["viewer"] == player.0 {
                let hand = list(&mut view["hand"]);
                hand.remove(hand.iter().position(|held| *held == json(&card)).unwrap());
            }
        }
        Event::TurtlesMoved { turtles, from, to, .. } => {
            let names: Vec<_> = turtles.iter().map(json).collect();
            list(&mut view["board"][usize::from(from)]).retain(|turtle| !names.contains(turtle));
            list(&mut view["board"][usize::from(to)]).extend(names);
        }
        Event::Reshuffled { cards } => {
            (view["discards"], view["draw_pile_size"]) = (json!([]), json!(cards));
        }
        Event::CardDrawn { player, card } => {
            add(&mut view["draw_pile_size"], -1);
            add(&mut view["hand_sizes"][player.index()], 1);
            list(&mut view["hand"]).extend(card.as_ref().map(json));
        }
        Event::TurnStarted { player, turn } => {
            assert_eq!(view["turn"], turn);
            view["current_player"] = json(&player);
        }
        Event::RaceFinished { outcome } => {
            (view["current_player"], view["outcome"]) = (json!(null), json(&outcome));
            view["identities"] = view["outcome"]["identities"].clone();
        }
    }
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn cards_are_conserved_and_hands_hold_five(record in records()) {
        for ((_, game), turn) in steps(&record).zip(record.turns()) {
            let position = game.position();
            let mut cards = [position.draw_pile, position.discards].concat();
            for (seat, held) in position.seats.iter().enumerate() {
                let moved_last = game.outcome().is_some() && seat == turn.player.index();
                prop_assert_eq!(held.hand.len(), if moved_last { 4 } else { 5 });
                prop_assert!(held.hand.is_sorted());
                cards.extend(&held.hand);
            }
            cards.sort();
            prop_assert_eq!(cards, Vec::from_iter(game.rules().deck.cards()));
            prop_assert_eq!(&Game::try_from(game.position()).unwrap(), game);
        }
    }

    #[test]
    fn legal_actions_check_and_apply_agree_and_a_refusal_changes_nothing(game in games()) {
        let position = game.position();
        let legal = Track(position.board.clone())
            .legal_actions(&position.seats[position.current_player.index()].hand);
        prop_assert_eq!(Vec::from_iter(game.legal_actions()), &legal[..]);
        prop_assert_eq!(game.legal_actions().len(), legal.len());
        let mut rest = game.legal_actions().into_iter();
        for taken in 0..=legal.len() {
            prop_assert_eq!(rest.len(), legal.len() - taken);
            prop_assert_eq!(format!("{rest:?}"), format!("{:?}", &legal[taken..]));
            rest.next();
        }
        prop_assert_eq!(game.legal_actions().is_empty(), game.outcome().is_some());

        for player in [0, 1, 2, 3, 4, 5, 255].map(Player) {
            let view = game.observe(player);
            let players = game.players();
            let missing = (player.index() >= players).then_some(NoSuchPlayer { player, players });
            prop_assert_eq!(view.clone().err(), missing);
            for action in all_actions() {
                let expected = verdict(&position, player, action);
                let (mut copy, mut rng) = (game.clone(), Scripted::new(&[7]));
                prop_assert_eq!(copy.apply(player, action, &mut rng).map(drop), expected);
                prop_assert!(expected.is_ok() || (copy == game && rng.drawn == 0));
                if let Ok(view) = &view {
                    prop_assert_eq!(view.check(action), expected);
                    prop_assert_eq!(view.legal_actions().contains(action), expected.is_ok());
                }
            }
        }
    }

    #[test]
    fn a_viewer_knows_their_own_turtle_and_hand_and_others_turtles_only_when_revealed(game in games()) {
        let (position, revealed) = (game.position(), game.rules().open_identities || game.outcome().is_some());
        for viewer in viewers(&game) {
            let (view, mut hand) = (game.observe(viewer).unwrap(), &[][..]);
            for (player, seat) in (0..).map(Player).zip(&position.seats) {
                let is_own = viewer == player.into();
                prop_assert_eq!(view.identities()[player.index()], (is_own || revealed).then_some(seat.turtle));
                prop_assert_eq!(view.hand_sizes()[player.index()], seat.hand.len());
                hand = if is_own { &seat.hand } else { hand };
            }
            prop_assert_eq!((view.hand(), view.discards()), (hand, &position.discards[..]));
            prop_assert_eq!((view.draw_pile_size(), view.outcome()), (position.draw_pile.len(), game.outcome()));
        }
    }

    #[test]
    fn a_spectator_is_never_to_move(game in games()) {
        let view = game.observe(Viewer::Spectator).unwrap();
        let over = game.outcome().is_some();
        let refusal = if over { ActionError::GameOver } else { ActionError::NotYourTurn };
        prop_assert!(all_actions().all(|action| view.check(action) == Err(refusal)));
        prop_assert_eq!(view.legal_actions().choose(&mut Scripted::new(&[])), None);
        prop_assert_eq!(all_actions().all(|action| view.board().after(action).is_none()), over);
    }

    #[test]
    fn a_client_that_applies_its_events_to_its_view_arrives_at_its_next_view(record in records()) {
        let viewers: Vec<_> = viewers(record.game()).collect();
        let viewer = viewers[record.turns().len() % viewers.len()];
        let mut view = json(&record.start().observe(viewer).unwrap());
        for ((_, game), events) in steps(&record).zip(record.events()) {
            events.seen_by(viewer).for_each(|event| follow(&mut view, event));
            let expected = game.observe(viewer).unwrap();
            // Loading sorts the hand and the start, and checks the legal actions against them.
            view["legal_actions"] = json(&expected.legal_actions());
            prop_assert_eq!(serde_json::from_value(view.clone()).ok(), Some(expected));
        }
    }
}

#[test]
fn all_lists_each_action_that_can_ever_be_legal_once_and_in_order() {
    let (fresh, mut started) = (Track::new(10), Track::new(10));
    Turtle::ALL.into_iter().for_each(|turtle| _ = started.step(turtle, 1));
    let is_legal = |action: &Action| {
        [&fresh, &started]
            .iter()
            .any(|track| track.legal_actions(&[action.card()]).contains(action))
    };
    assert_eq!(Vec::from_iter(all_actions().filter(is_legal)), Action::ALL);
    for action in all_actions() {
        assert_eq!(action.index(), Action::ALL.iter().position(|&other| other == action));
    }
}

#[test]
fn only_a_stuck_player_discards_and_then_any_card() {
    let game = puzzle(Rules::default(), &[], &[Red, Blue], "red- red- blue- any- any-");
    let legal = Vec::from_iter(game.legal_actions());
    assert_eq!(legal, ["discard red-", "discard blue-", "discard any-"].map(action));
}

#[test]
fn a_hand_can_have_21_legal_actions() {
    let stack = [(4, &[Red, Yellow, Green, Blue, Purple][..])];
    let game = puzzle(Rules::default(), &stack, &[Red, Blue], "red+ any+ any- last+ last++");
    assert_eq!(game.legal_actions().len(), 21);
}

#[test]
fn a_card_is_playable_however_many_copies_are_held() {
    for copies in 1..=5 {
        let hand = "red+ ".repeat(copies) + &"blue+ ".repeat(5 - copies);
        let game = puzzle(Rules::default(), &[], &[Red, Blue], &hand);
        assert_eq!(game.observe(Player(0)).unwrap().hand(), common::cards(&hand));
        assert!(game.legal_actions().contains(action("red+")), "{hand}");
        assert_eq!(game.legal_actions().contains(action("blue+")), copies < 5, "{hand}");
    }
}

#[test]
fn the_turn_count_saturates() {
    let mut position = Game::new(Rules::default(), 2, &mut rng(1)).unwrap().position();
    position.turn = u32::MAX - 1;
    let record = common::play_on(Game::try_from(position).unwrap(), 3, 1);
    assert_eq!((record.turns().len(), record.game().turn()), (3, u32::MAX));
    assert_eq!(record.game().current_player(), Some(Player(1)));
    assert_eq!(serde_json::from_value(json(&record)).ok(), Some(record));
}

#[test]
fn the_fullest_pile_takes_a_reshuffle_and_the_last_card_of_a_race() {
    let rules = common::rules_with(|rules| rules.deck = common::deck([6, 2, 2, 5, 3, 4, 2]));
    let mut position =
        puzzle(rules, &[(8, &[Red])], &[Red, Blue], "red+ red+ red+ red+ blue+").position();
    position.discards = std::mem::take(&mut position.draw_pile);
    for (played, draw_pile, discards) in [("blue+", 54, 0), ("red+", 0, 55)] {
        let mut game = Game::try_from(position.clone()).unwrap();
        game.apply(Player(0), action(played), &mut rng(1)).unwrap();
        let view = game.observe(Player(1)).unwrap();
        assert_eq!((view.draw_pile_size(), view.discards().len()), (draw_pile, discards));
    }
}
