//! A bot to copy: it looks ahead in imagined games, and measures itself against the built-in bots.
//!
//! `cargo run --release --example own_bot`

use std::error::Error;

use rand::{SeedableRng, rngs::StdRng};
use turtle_race::bot::{self, Bot, Greedy, Random, Search};
use turtle_race::{Action, Event, Game, Observation, Player, Rules, rand_core::Rng};

const GAMES: usize = 200;
const PLAYOUTS: usize = 50;
/// See "Endless races" in `docs/rules.md`.
const MAX_TURNS: u32 = 500;

/// Plays each move out at random, and takes the one that wins most often.
struct MonteCarlo;

impl Bot for MonteCarlo {
    fn choose(
        &mut self,
        view: &Observation,
        history: &[Event],
        rng: &mut dyn Rng,
    ) -> Option<Action> {
        let mut wins: Vec<_> = view.legal_actions().iter().map(|action| (action, 0.0)).collect();
        for _ in 0..PLAYOUTS {
            // A game that fits what this seat has seen, with the rest dealt at random.
            let imagined = view.sample_with_history(history, rng);
            for (action, wins) in &mut wins {
                *wins += playout(imagined.clone(), *action, rng).unwrap_or(0.0);
            }
        }
        wins.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action)
    }
}

/// The mover's share of the win after this action and then random ones, if the race ends.
fn playout(mut game: Game, first: Action, rng: &mut dyn Rng) -> Option<f64> {
    let me = game.current_player()?;
    game.apply(me, first, rng).ok()?;
    for _ in 0..MAX_TURNS {
        let Some(player) = game.current_player() else { break };
        game.apply(player, game.legal_actions().choose(rng)?, rng).ok()?;
    }
    Some(game.outcome()?.share(me))
}

/// The first bot's share of the wins against the second, and its 95% (Wilson) interval.
fn measure(mine: &mut dyn Bot, rival: &mut dyn Bot) -> Result<[f64; 3], Box<dyn Error>> {
    let (table, thinking) = (&mut StdRng::seed_from_u64(1), &mut StdRng::seed_from_u64(2));
    let mut wins = 0.0;
    for round in 0..GAMES {
        // The two take turns to move first. With more bots, use every order of the seats equally
        // often, as `simulate` does: it pays to follow a weak player.
        let mut bots: [&mut dyn Bot; 2] = [mine, rival];
        let seat = round % 2;
        bots.swap(0, seat);

        let mut game = Game::new(Rules::default(), bots.len(), table)?;
        bot::play(&mut game, &mut bots, MAX_TURNS, table, thinking)?;
        wins += game.outcome().map_or(0.0, |outcome| outcome.share(Player(seat as u8)));
    }
    let (games, z) = (GAMES as f64, 1.96);
    let spread = z * (wins * (games - wins) / games + z * z / 4.0).sqrt();
    let bound = |spread: f64| (wins + z * z / 2.0 + spread) / (games + z * z);
    Ok([wins / games, bound(-spread), bound(spread)])
}

fn main() -> Result<(), Box<dyn Error>> {
    let rivals: [(&str, &mut dyn Bot); 3] = [
        ("random", &mut Random),
        ("greedy", &mut Greedy),
        ("search:40", &mut Search::with_playouts(40)),
    ];
    for (name, rival) in rivals {
        let [share, low, high] = measure(&mut MonteCarlo, rival)?.map(|share| 100.0 * share);
        println!("against {name}: {share:.1}% of {GAMES} games (95%: {low:.1} to {high:.1})");
    }
    Ok(())
}
