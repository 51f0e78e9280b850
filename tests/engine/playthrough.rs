//! Seeded games written out in full, so that a change to a rule or a shuffle shows as a diff.

use std::fmt::Write;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use turtle_race::{Game, Rules};

pub fn playthrough() -> String {
    let (mut text, mut rng) = (String::new(), ChaCha8Rng::from_seed([1; 32]));
    let list = |items: Vec<String>| items.join(", ");
    let mut small = Rules::published();
    (small.spaces, small.deck.forward, small.deck.last_forward) = (4, 0, 1);
    let mut long = Rules::default();
    long.spaces = 14;

    for (rules, players) in [(Rules::default(), 5), (small, 4), (long, 5)] {
        let mut game = Game::new(rules, players, &mut rng).unwrap();
        writeln!(text, "# {players} players, {} spaces", rules.spaces).unwrap();
        for (n, seat) in game.position().seats.iter().enumerate() {
            let hand = list(seat.hand.iter().map(ToString::to_string).collect());
            writeln!(text, "seat {n} owns {} and holds {hand}", seat.turtle).unwrap();
        }
        while let Some(player) = game.current_player() {
            let legal = list(game.legal_actions().iter().map(|a| a.to_string()).collect());
            let action = game.legal_actions().choose(&mut rng).unwrap();
            writeln!(text, "\n{}\nlegal: {legal}", game.board()).unwrap();
            for event in game.apply(player, action, &mut rng).unwrap().seen_by(player) {
                writeln!(text, "{event}").unwrap();
            }
        }
        writeln!(text, "{}\n", game.board()).unwrap();
    }
    text
}
