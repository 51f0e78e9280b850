//! Who plays and who watches.

use core::fmt;

use thiserror::Error;

use super::padded;

/// A player, named by their seat. Seats count from 0, and play in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(pub u8);

impl Player {
    /// The seat, as an index into lists that are in seat order.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn check(self, players: usize) -> Result<Self, NoSuchPlayer> {
        if self.index() < players { Ok(self) } else { Err(NoSuchPlayer { player: self, players }) }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |out| write!(out, "seat {}", self.0))
    }
}

/// Whom a view or a version of the events is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Viewer {
    /// Knows what is public, and that seat's turtle and hand.
    Player(Player),
    /// Knows only what is public.
    Spectator,
}

impl Viewer {
    /// The viewer's seat, or `None` for a spectator.
    ///
    /// ```
    /// use turtle_race::{Player, Viewer};
    ///
    /// assert_eq!(Viewer::from(Player(1)).player(), Some(Player(1)));
    /// assert_eq!(Viewer::Spectator.player(), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn player(self) -> Option<Player> {
        match self {
            Self::Player(player) => Some(player),
            Self::Spectator => None,
        }
    }
}

impl From<Player> for Viewer {
    #[inline]
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}

/// A seat that the game does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[error("there is no {player} in a game of {players} players (seats count from 0)")]
pub struct NoSuchPlayer {
    /// The seat that was asked for.
    pub player: Player,
    /// How many seats there are.
    pub players: usize,
}
