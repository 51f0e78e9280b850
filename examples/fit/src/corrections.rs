//! Learning how far the library's ratings are from what then happens, in games between searches.

use std::array;

use rayon::prelude::*;
use turtle_race::{
    Game, Record,
    bot::{Bot, Search},
};

use crate::{
    model::{
        correction::{Corrections, corrected, situation},
        random::splitmix,
        weights::{Model, STORED, model_number},
    },
    tables::{MAX_TURNS, pick_rules},
};

/// Less than the default budget, for the sake of time.
const PLAYER: Search = Search::with_playouts(600);
/// The noise of a rough rating averages out.
const JUDGE: Search = Search::with_playouts(0);

/// The rating of a move that was made, and its player's share of the win in the end.
struct Forecast {
    situation: usize,
    said: f64,
    came: f64,
}

/// The stored corrections of a model, moved by what its ratings are still off. `games` is for all
/// models together.
pub fn learn(number: usize, games: u32) -> Corrections {
    let forecasts: Vec<_> =
        (0..games).into_par_iter().flat_map_iter(|game| play(number, game.into())).collect();
    let stored = Model::load(STORED, number).corrections;
    array::from_fn(|situation| {
        let alike: Vec<_> = forecasts.iter().filter(|each| each.situation == situation).collect();
        stored[situation] + correction(&alike)
    })
}

/// The forecasts of one game, or none if it is for another model or does not end.
fn play(number: usize, seed: u64) -> Vec<Forecast> {
    let rng = &mut splitmix(seed);
    let rules = pick_rules(rng);
    let players = 2 + seed as usize % 4;
    if model_number(&rules, players) != number {
        return Vec::new();
    }
    let mut record = Record::new(Game::new(rules, players, rng).expect("these rules are valid"));
    let mut rated = Vec::new();
    for turn in 0..MAX_TURNS {
        let Some(player) = record.game().current_player() else { break };
        let view = record.game().observe(player).expect("the mover has a seat");
        let history = record.history(player, turn);
        let action = { PLAYER }.choose(&view, &history, rng).expect("the mover can act");
        let ratings = JUDGE.analyse(&view, &history, rng);
        let rating = ratings.iter().find(|each| each.action == action).expect("all are rated");
        let _ = record.apply(player, action, rng).expect("a bot plays legally");
        if record.game().outcome().is_none() {
            rated.push((player, situation(&view), rating.win_share));
        }
    }
    let Some(outcome) = record.game().outcome() else { return Vec::new() };
    let forecast =
        |(player, situation, said)| Forecast { situation, said, came: outcome.share(player) };
    rated.into_iter().map(forecast).collect()
}

/// The correction that makes the forecasts add up to what came, found by bisection.
fn correction(forecasts: &[&Forecast]) -> f32 {
    if forecasts.is_empty() {
        return 0.0;
    }
    let (mut low, mut high) = (-2.0, 2.0);
    for _ in 0..16 {
        let middle = (low + high) / 2.0;
        let excess: f64 =
            forecasts.iter().map(|each| corrected(each.said, middle) - each.came).sum();
        if excess > 0.0 {
            high = middle;
        } else {
            low = middle;
        }
    }
    (low + high) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forecasts_of_three_in_four_that_come_true_half_the_time_have_their_odds_cut_to_a_third() {
        let forecasts = [0.0, 1.0].map(|came| Forecast { situation: 0, said: 0.75, came });
        assert!((correction(&forecasts.each_ref()).exp() - 1.0 / 3.0).abs() < 0.001);
    }
}
