//! The speed goals: whole random games through the public API, as ratios to a bare loop. The loops
//! take turns, so that a busy machine slows them all alike.

mod bare;

use std::{hint::black_box, time::Instant};

use rand::{SeedableRng, rngs::SmallRng};
use turtle_race::{Game, Player, Rules};

const GAMES: usize = 4_000;
/// Random games under the default rules last this many turns on average. A loop whose games do
/// not is doing other work.
const MEAN_LENGTH: std::ops::Range<f64> = 35.0..36.3;

fn deal(players: usize, rng: &mut SmallRng) -> Game {
    Game::new(black_box(Rules::default()), players, rng).unwrap()
}

/// What a search does: every move is checked, and no event is read.
fn playout(players: usize, rng: &mut SmallRng) -> u32 {
    let mut game = deal(players, rng);
    while let Some(player) = game.current_player() {
        let action = game.legal_actions().choose(rng).unwrap();
        game.apply(player, action, rng).unwrap();
    }
    black_box(game.outcome());
    game.turn()
}

/// What a host does: a view for each turn, and every event.
fn served(players: usize, rng: &mut SmallRng) -> u32 {
    let mut game = deal(players, rng);
    while let Some(player) = game.current_player() {
        let view = game.observe(player).unwrap();
        let action = black_box(&view).legal_actions().choose(rng).unwrap();
        for event in game.apply(player, action, rng).unwrap().seen_by(player) {
            black_box(&event);
        }
    }
    game.turn()
}

/// What a host and one client do: the client's view follows every turn.
fn followed(players: usize, rng: &mut SmallRng) -> u32 {
    let (mut game, mut events) = (deal(players, rng), Vec::new());
    let mut view = game.observe(Player(0)).unwrap();
    while let Some(player) = game.current_player() {
        let action = game.legal_actions().choose(rng).unwrap();
        events.clear();
        events.extend(game.apply(player, action, rng).unwrap().seen_by(Player(0)));
        view.advance(&events).unwrap();
    }
    view.turn()
}

/// Nanoseconds a turn, the deal included, with two to five players in turn.
fn time(play: impl Fn(usize, &mut SmallRng) -> u32, rng: &mut SmallRng) -> f64 {
    let clock = Instant::now();
    let turns = f64::from((0..GAMES).map(|n| play(black_box(2 + n % 4), rng)).sum::<u32>());
    let nanoseconds = clock.elapsed().as_secs_f64() * 1e9;
    assert!(MEAN_LENGTH.contains(&(turns / GAMES as f64)), "{GAMES} games took {turns} turns");
    nanoseconds / turns
}

fn main() {
    // `cargo test` runs this without the flag, just to see that it works.
    let rounds = if std::env::args().any(|arg| arg == "--bench") { 101 } else { 1 };
    let (rng, tables) = (&mut SmallRng::seed_from_u64(1), bare::Tables::new());
    let bare = |players, rng: &mut SmallRng| black_box(bare::play(&tables, players, rng)).0;
    let round = |_| [time(bare, rng), time(playout, rng), time(served, rng), time(followed, rng)];
    let rounds: Vec<_> = (0..rounds).map(round).collect();

    let median = |of: &dyn Fn(&[f64]) -> f64| {
        let mut values: Vec<_> = rounds.iter().map(|round| of(round)).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    };
    let names = ["bare", "playout", "served", "followed"];
    println!("{:<9}{:>7.1} ns a turn", names[0], median(&|round| round[0]));
    for (row, base, goal) in [(1, 0, 1.25), (2, 0, 2.5), (3, 2, 100.0)] {
        let (time, ratio) =
            (median(&|round| round[row]), median(&|round| round[row] / round[base]));
        let (name, base) = (names[row], names[base]);
        println!("{name:<9}{time:>7.1} ns a turn, {ratio:.2} times {base} (goal: at most {goal})");
    }
}
