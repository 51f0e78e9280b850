//! Seeded games written out in full, so that a change to a rule or a shuffle shows as a diff.
//!
//! The wording is frozen here. Of the library's own text it uses only what is stable: the names of
//! turtles, cards and actions.

use std::fmt::Write;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use turtle_race::{Action, Board, Event, Game, Rules};

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn board(board: &Board) -> String {
    let occupied = (0..board.spaces()).filter(|&space| !board.stack(space).is_empty());
    let stacks = occupied.map(|space| format!("{space}: {}", list(board.stack(space).iter())));
    stacks.collect::<Vec<_>>().join(" | ")
}

fn event(event: Event) -> String {
    match event {
        Event::CardPlayed { player, card, turtle } => {
            format!("seat {} plays {}", player.0, Action::Play { card, turtle })
        }
        Event::CardDiscarded { player, card } => format!("seat {} discards {card}", player.0),
        Event::TurtlesMoved { turtles, from, to, onto } => {
            let verb = if turtles.len() == 1 { "moves" } else { "move" };
            let onto = onto.map(|turtle| format!(", onto {turtle}")).unwrap_or_default();
            format!("{} {verb} from {from} to {to}{onto}", list(turtles.iter()))
        }
        Event::Reshuffled { cards } => format!("{cards} discards are reshuffled"),
        Event::CardDrawn { player, card } => format!("seat {} draws {}", player.0, card.unwrap()),
        Event::TurnStarted { player, turn } => format!("turn {turn}: seat {} is to move", player.0),
        Event::RaceFinished { outcome } => {
            let wins = outcome.winners().map(|winner| {
                format!("; seat {} wins with {}", winner.0, outcome.identity(winner).unwrap())
            });
            "the race is over".to_owned() + &wins.collect::<String>()
        }
    }
}

pub fn playthrough() -> String {
    let (mut text, mut rng) = (String::new(), ChaCha8Rng::from_seed([1; 32]));
    let mut small = Rules::published();
    (small.spaces, small.deck.forward, small.deck.last_forward) = (4, 0, 1);
    let mut long = Rules::default();
    long.spaces = 14;

    for (rules, players) in [(Rules::default(), 5), (small, 4), (long, 5)] {
        let mut game = Game::new(rules, players, &mut rng).unwrap();
        writeln!(text, "# {players} players, {} spaces", rules.spaces).unwrap();
        for (n, seat) in game.position().seats.iter().enumerate() {
            writeln!(text, "seat {n} owns {} and holds {}", seat.turtle, list(&seat.hand)).unwrap();
        }
        while let Some(player) = game.current_player() {
            let legal = game.legal_actions();
            let action = legal.choose(&mut rng).unwrap();
            writeln!(text, "\n{}\nlegal: {}", board(game.board()), list(legal)).unwrap();
            for seen in game.apply(player, action, &mut rng).unwrap().seen_by(player) {
                writeln!(text, "{}", event(seen)).unwrap();
            }
        }
        writeln!(text, "{}\n", board(game.board())).unwrap();
    }
    text
}
