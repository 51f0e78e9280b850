//! The statistics of a run, for people and as JSON.

use std::{collections::BTreeMap, fmt, time::Duration};

use serde::Serialize;
use turtle_race::Rules;

use super::tally::{PARTS_OF_A_WIN, Tally};
use crate::setup::Occupant;

/// Shares and lengths are of the finished games, and are absent if there were none.
#[derive(Serialize)]
pub struct Report {
    seed: u64,
    rules: Rules,
    games: u64,
    finished: u64,
    capped: u64,
    seats: Vec<Standing>,
    bots: Vec<Standing>,
    mean_turns: Option<f64>,
    /// From a number of turns to how many games lasted that long.
    lengths: BTreeMap<u32, u64>,
    games_per_second: f64,
}

#[derive(Serialize)]
struct Standing {
    name: String,
    share: Option<f64>,
    /// The 95% interval.
    interval: Option<[f64; 2]>,
}

impl Report {
    pub fn new(tally: &Tally, bots: &[Occupant], rules: Rules, seed: u64, time: Duration) -> Self {
        let games = tally.games();
        let finished = games - tally.capped;
        let per_game = |total: f64| (finished > 0).then(|| total / finished as f64);
        let standing = |(name, parts): (String, u64)| {
            let share = per_game(parts as f64 / PARTS_OF_A_WIN as f64);
            Standing { name, share, interval: share.map(|share| wilson(share, finished as f64)) }
        };
        let seats = (0..bots.len()).map(|seat| format!("seat {seat}"));
        let turns = tally.lengths.iter().map(|(&turns, &games)| f64::from(turns) * games as f64);
        Self {
            seed,
            rules,
            games,
            finished,
            capped: tally.capped,
            seats: seats.zip(tally.by_seat).map(standing).collect(),
            bots: bots.iter().map(Occupant::to_string).zip(tally.by_bot).map(standing).collect(),
            mean_turns: per_game(turns.sum()),
            lengths: tally.lengths.clone(),
            games_per_second: games as f64 / time.as_secs_f64(),
        }
    }

    fn histogram(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let longest = self.lengths.keys().copied().max().unwrap_or(0);
        let shortest = self.lengths.keys().copied().min().unwrap_or(0);
        let width = ((longest - shortest) / 16 + 1).next_multiple_of(5);
        let rows =
            (shortest / width..=longest / width).map(|row| row * width..=(row + 1) * width - 1);
        let rows: Vec<_> = rows
            .map(|turns| (self.lengths.range(turns.clone()).map(|(_, games)| games).sum(), turns))
            .collect();
        let tallest = rows.iter().map(|row| row.0).fold(1, u64::max);
        for (games, turns) in rows {
            let turns = format!("{}-{}", turns.start(), turns.end());
            let bar = "#".repeat((40 * games / tallest) as usize);
            writeln!(f, "{}", format!("{turns:>11} {games:>10} {bar}").trim_end())?;
        }
        Ok(())
    }
}

/// Wilson's 95% interval. Split wins vary less than whole ones, so with those it is a little wide.
fn wilson(share: f64, games: f64) -> [f64; 2] {
    let spread = 1.96_f64.powi(2) / games;
    let margin = (spread * share * (1.0 - share) + spread * spread / 4.0).sqrt();
    [-margin, margin].map(|side| ((share + spread / 2.0 + side) / (1.0 + spread)).clamp(0.0, 1.0))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, seed, games_per_second, capped, .. } = self;
        writeln!(f, "{games} games from seed {seed}, {games_per_second:.0} games a second")?;
        if *capped > 0 {
            writeln!(
                f,
                "{capped} reached the turn cap; they are left out of the shares and lengths"
            )?;
        }
        let Some(mean_turns) = self.mean_turns else { return Ok(()) };
        for (title, standings) in [("By bot", &self.bots), ("By seat", &self.seats)] {
            writeln!(f, "\n{title:<18}   wins   95% interval")?;
            for Standing { name, share, interval } in standings {
                let [low, high] = interval.unwrap_or_default().map(|end| 100.0 * end);
                let share = 100.0 * share.unwrap_or_default();
                writeln!(f, "  {name:<17}{share:>5.1}%   {low:.1} to {high:.1}")?;
            }
        }
        writeln!(f, "\n{:>11} {:>10} (mean {mean_turns:.1} turns)", "Turns", "games")?;
        self.histogram(f)
    }
}
