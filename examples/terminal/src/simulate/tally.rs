//! Counting results. All counts are whole numbers, so the order of adding them does not matter.

use std::collections::BTreeMap;

use turtle_race::Game;

/// A win is counted in parts that divide evenly among up to five winners.
pub const PARTS_OF_A_WIN: u64 = 60;

#[derive(Default)]
pub struct Tally {
    pub by_seat: [u64; 5],
    /// In the order of `--seats`.
    pub by_bot: [u64; 5],
    /// How many finished games lasted each number of turns.
    pub lengths: BTreeMap<u32, u64>,
    /// How many games were stopped at the turn cap.
    pub capped: u64,
}

impl Tally {
    /// `order` says which of the listed bots had each seat.
    pub fn count(&mut self, game: &Game, order: &[usize]) {
        let Some(outcome) = game.outcome() else {
            self.capped += 1;
            return;
        };
        *self.lengths.entry(game.turn()).or_default() += 1;
        let share = PARTS_OF_A_WIN / outcome.winners().len() as u64;
        for winner in outcome.winners() {
            self.by_seat[winner.index()] += share;
            self.by_bot[order[winner.index()]] += share;
        }
    }

    pub fn games(&self) -> u64 {
        self.lengths.values().sum::<u64>() + self.capped
    }

    pub fn merge(mut self, other: Self) -> Self {
        for n in 0..5 {
            self.by_seat[n] += other.by_seat[n];
            self.by_bot[n] += other.by_bot[n];
        }
        for (turns, games) in other.lengths {
            *self.lengths.entry(turns).or_default() += games;
        }
        self.capped += other.capped;
        self
    }
}
