//! Judging one seat's moves by what that seat knew when it made them.

use anyhow::Result;
use turtle_race::{
    Observation, Record, Viewer,
    bot::{Rating, Search},
};

use crate::{advice::percent, luck::Luck};

pub struct Verdict {
    /// What the seat saw before it moved.
    pub view: Observation,
    pub played: Rating,
    pub best: Rating,
}

impl Verdict {
    /// A move that is rated equal to the best is the best too.
    pub fn is_best(&self) -> bool {
        self.played.win_share >= self.best.win_share
    }

    pub fn is_mistake(&self) -> bool {
        self.played.is_mistake(&self.best)
    }

    /// The difference between the two chances as they are shown, in points.
    pub fn cost(&self) -> i32 {
        percent(self.best.win_share) - percent(self.played.win_share)
    }
}

/// A verdict on each of the viewer's moves, in order.
pub fn judge(record: &Record, viewer: Viewer) -> Result<Vec<Verdict>> {
    // With a fixed seed, one file always gets one review.
    let luck = Luck::from_seed(0);
    let mut view = record.start().observe(viewer)?;
    let mut history = Vec::new();
    let mut verdicts = Vec::new();
    for (turn, events) in record.turns().iter().zip(record.events()) {
        // On the turns of other seats there are no ratings.
        let ratings =
            Search::default().analyse(&view, &history, &mut luck.bots(turn.number.into()));
        if let Some(&played) = ratings.iter().find(|rating| rating.action == turn.action) {
            verdicts.push(Verdict { view: view.clone(), played, best: ratings[0] });
        }
        let events = Vec::from_iter(events.seen_by(viewer));
        view.advance(&events)?;
        history.extend(events);
    }
    Ok(verdicts)
}
