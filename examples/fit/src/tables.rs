//! The tables at which a model learns.

use rand_core::Rng;
use turtle_race::{Game, Rules, StackWinner, Viewer};

use crate::model::{
    TURTLES,
    random::{below, weighted},
    reputation::Reputations,
    style::Style,
    weights::model_number,
    world::World,
};

/// How often each number of players comes up.
const TABLE_SIZES: [f64; 6] = [0.0, 0.0, 1.0, 2.0, 3.0, 1.0];
/// A game that lasts longer is dropped.
pub const MAX_TURNS: u32 = 400;

/// A new game that this model is for, with a style for each seat.
pub fn pick_world(number: usize, rng: &mut impl Rng) -> World {
    let game = pick_game(number, rng);
    let reputations = Reputations::new(&game.observe(Viewer::Spectator).expect("anyone may watch"));
    let styles = pick_styles(game.players(), rng);
    World { game, reputations, styles }
}

fn pick_game(number: usize, rng: &mut impl Rng) -> Game {
    loop {
        let rules = pick_rules(rng);
        let players = weighted(TABLE_SIZES.into_iter(), rng);
        if model_number(&rules, players) == number {
            return Game::new(rules, players, rng).expect("these rules are valid");
        }
    }
}

/// Mostly the standard track and deck.
pub fn pick_rules(rng: &mut impl Rng) -> Rules {
    let mut rules = Rules::default();
    rules.stack_winner = [StackWinner::Top, StackWinner::Bottom][below(2, rng)];
    rules.open_identities = below(16, rng) == 0;
    if below(8, rng) == 0 {
        rules.spaces = 5 + below(14, rng) as u8;
        rules.deck.forward = 4 + below(3, rng) as u8;
        rules.deck.any_back = below(5, rng) as u8;
    }
    rules
}

/// Mostly experts, and always one.
fn pick_styles(players: usize, rng: &mut impl Rng) -> [Style; TURTLES] {
    let any_style = |rng: &mut _| Style::ALL[below(Style::COUNT, rng)];
    let mut styles = match below(8, rng) {
        0..3 => [any_style(rng); TURTLES],
        3 => [(); TURTLES].map(|()| any_style(rng)),
        _ => [Style::Expert; TURTLES],
    };
    styles[below(players, rng)] = Style::Expert;
    styles
}
