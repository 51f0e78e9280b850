//! Handing the games out to threads, and showing on a terminal how far they have come.

use std::{
    io::{self, IsTerminal, Write},
    ops::Range,
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

/// The games are split into about this many batches: enough that no thread is left idle at the end
/// while another works.
const BATCHES: u64 = 2_000;
/// Each line of progress is filled to this width, to cover the one before it.
const LINE_WIDTH: usize = 70;

pub struct Progress {
    games: u64,
    handed_out: AtomicU64,
    start: Instant,
}

impl Progress {
    pub fn new(games: u64) -> Self {
        Self { games, handed_out: AtomicU64::new(0), start: Instant::now() }
    }

    /// The numbers of some games that no thread has taken yet.
    pub fn next_batch(&self) -> Option<Range<u64>> {
        let games = self.games;
        let size = games.div_ceil(BATCHES);
        let first = self.handed_out.fetch_add(size, Ordering::Relaxed);
        if first >= games {
            return None;
        }
        if first > 0 {
            let seconds_a_game = self.start.elapsed().as_secs_f64() / first as f64;
            let seconds_left = seconds_a_game * (games - first) as f64;
            show(&format!("{first} of {games} games, about {seconds_left:.0} s left"));
        }
        Some(first..games.min(first + size))
    }

    /// Clears the line, and gives the time that the games took.
    pub fn finish(self) -> Duration {
        show("");
        self.start.elapsed()
    }
}

fn show(line: &str) {
    if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(format!("{line:LINE_WIDTH$}\r").as_bytes());
    }
}
