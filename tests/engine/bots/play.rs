//! `bot::play` gives each bot its own side of the game, and names the seat of a faulty one.

use turtle_race::{
    Action, ActionError, Event, Game, Observation, Player, Record, Rules,
    bot::{self, Bot, PlayError, Random},
    rand_core::Rng,
};

use crate::common::{action, endless_rules, rng};

/// Plays at random, and notes what it was given and what it chose.
#[derive(Default)]
struct Spy(Vec<(Observation, Vec<Event>, Action)>);

impl Bot for Spy {
    fn choose(&mut self, view: &Observation, past: &[Event], rng: &mut dyn Rng) -> Option<Action> {
        let action = Random.choose(view, past, rng)?;
        self.0.push((view.clone(), past.to_vec(), action));
        Some(action)
    }
}

struct Always(Option<Action>);

impl Bot for Always {
    fn choose(&mut self, _: &Observation, _: &[Event], _: &mut dyn Rng) -> Option<Action> {
        self.0
    }
}

#[test]
fn each_bot_gets_its_own_view_and_history_and_only_the_table_shuffles() {
    let mut reshuffles = 0;
    for (seed, players) in (0..20).zip((2..=5).cycle()) {
        let mut game = Game::new(Rules::default(), players, &mut rng(seed)).unwrap();
        let mut record = Record::new(game.clone());
        let mut spies: Vec<_> = (0..players).map(|_| Spy::default()).collect();
        let mut bots: Vec<_> = spies.iter_mut().map(|spy| spy as &mut dyn Bot).collect();
        bot::play(&mut game, &mut bots, u32::MAX, &mut rng(1), &mut rng(2)).unwrap();

        let table = &mut rng(1);
        while let Some(player) = record.game().current_player() {
            let (view, history, action) = spies[player.index()].0.remove(0);
            assert_eq!(view, record.game().observe(player).unwrap());
            assert_eq!(history, record.history(player, view.turn()));
            let events = record.apply(player, action, table).unwrap();
            reshuffles += events.iter().filter(|e| matches!(e, Event::Reshuffled { .. })).count();
        }
        assert_eq!(record.game(), &game);
    }
    assert!(reshuffles > 0);
}

#[test]
fn the_cap_counts_turns_from_the_call() {
    let (table, thinking) = (&mut rng(1), &mut rng(2));
    let mut game = Game::new(endless_rules(), 2, table).unwrap();
    for (more, turn) in [(0, 0), (7, 7), (1_000, 1_007)] {
        bot::play(&mut game, &mut [&mut Random, &mut Random], more, table, thinking).unwrap();
        assert_eq!(game.turn(), turn);
    }
}

#[test]
fn a_wrong_number_of_bots_or_a_bad_move_names_the_seat_and_keeps_the_game() {
    let fails = |bots: &mut [&mut dyn Bot], turn, seat: &str| {
        let mut game = Game::new(Rules::default(), 2, &mut rng(1)).unwrap();
        let error = bot::play(&mut game, bots, 100, &mut rng(2), &mut rng(3)).unwrap_err();
        assert_eq!(game.turn(), turn);
        assert!(error.to_string().contains(seat), "{error}");
        error
    };
    let player = Player(1);
    assert_eq!(fails(&mut [&mut Random], 0, "seat 1"), PlayError::MissingBot { player });
    let three = fails(&mut [&mut Random, &mut Random, &mut Random], 0, "seat 2");
    assert_eq!(three, PlayError::ExtraBot { player: Player(2) });
    let silent = fails(&mut [&mut Random, &mut Always(None)], 1, "seat 1");
    assert_eq!(silent, PlayError::NoAction { player });

    let action = action("discard red+");
    let cheat = fails(&mut [&mut Random, &mut Always(Some(action))], 1, "seat 1");
    let illegal = |reason| PlayError::IllegalAction { player, action, reason };
    assert!([ActionError::CardNotInHand, ActionError::MustPlay].map(illegal).contains(&cheat));
}

#[test]
fn a_boxed_or_borrowed_bot_is_that_bot() {
    fn ask(mut bot: impl Bot) -> Option<Action> {
        let view = Game::new(Rules::default(), 2, &mut rng(1)).unwrap().observe(Player(0)).unwrap();
        bot.choose(&view, &[], &mut rng(2))
    }
    let choice = Some(action("any+ blue"));
    let mut boxed: Box<dyn Bot> = Box::new(Always(choice));
    assert_eq!([ask(&mut Always(choice)), ask(boxed.as_mut()), ask(boxed)], [choice; 3]);
}
