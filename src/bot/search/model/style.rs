//! The ways in which a player may play.

/// From the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Random,
    /// Counts spaces, much as `Greedy` does.
    Greedy,
    /// Follows the value network loosely.
    Casual,
    /// Follows it closely.
    Expert,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Random, Self::Greedy, Self::Casual, Self::Expert];
    pub const COUNT: usize = Self::ALL.len();
}
