//! What a client is told of a table.

use std::collections::BTreeMap;

use serde::Serialize;
use turtle_race::{Action, Board, Event, Observation, Player, Turtle};

use crate::seat::PublicSeat;

/// All that one viewer is sent.
#[derive(Serialize)]
pub struct Report {
    pub view: Observation,
    pub events: Vec<Event>,
    /// The turn at which the race began: 0, unless it was dealt again. Earlier events are void.
    pub dealt_at: u32,
    /// Each turtle's place in the race, so that a client needs no rule for stacks and ties.
    pub places: BTreeMap<Turtle, usize>,
    pub seats: Vec<PublicSeat>,
    /// The players who asked for their own stand-in.
    pub left: Vec<Player>,
    pub stand_in_turns: Vec<u32>,
    pub earlier: Vec<String>,
    pub rematch: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub presence: Option<Presence>,
}

/// Who is there. It changes with time alone, so it is not saved.
#[derive(Clone, Serialize)]
pub struct Presence {
    pub connected: Vec<bool>,
    pub overdue: Option<Player>,
    /// The seconds until the person to move is overdue.
    pub overdue_in: Option<u64>,
}

impl Presence {
    /// A client can count the seconds down by itself, so they are no news.
    pub fn is_news_after(&self, told: &Self) -> bool {
        self.connected != told.connected || self.overdue != told.overdue
    }
}

/// Where an action would leave the turtles, so that a client can show it without knowing a rule.
#[derive(Serialize)]
pub struct Preview {
    pub action: Action,
    pub board: Board,
}
