//! What a seat knows of the table, apart from the board and its own cards.

use super::{Chances, TURTLES, layout::Layout, reputation::Reputations, style::Style};
use crate::{Board, Player, Turtle};

/// How surely some rival owns a turtle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suspicion {
    Cleared,
    Possible,
    Likely,
    VeryLikely,
    Sure,
}

impl Suspicion {
    pub const COUNT: usize = Self::Sure as usize + 1;

    fn from_chance(chance: f32) -> Self {
        match chance {
            0.88.. => Self::Sure,
            0.62.. => Self::VeryLikely,
            0.36.. => Self::Likely,
            0.08.. => Self::Possible,
            _ => Self::Cleared,
        }
    }
}

pub struct Outlook {
    pub own: Turtle,
    pub rivals: usize,
    /// The rivals' mean style, as an index in [`Style::ALL`]. It is rounded down, so that what is
    /// learned about a table of experts comes from such tables alone.
    pub skill: usize,
    /// For each turtle, the chance that a rival owns it.
    owned: Chances,
    suspicions: [Suspicion; TURTLES],
}

impl Outlook {
    /// `styles` has the style of each seat.
    pub fn new(player: Player, own: Turtle, reputations: &Reputations, styles: &[Style]) -> Self {
        let rivals = reputations.rivals(player).count();
        let skills: usize = reputations.rivals(player).map(|seat| styles[seat] as usize).sum();
        let skill = skills / rivals;
        let owned = reputations.owned_by_rivals(player, own);
        Self { own, rivals, skill, owned, suspicions: owned.map(Suspicion::from_chance) }
    }

    #[inline]
    pub fn suspicion(&self, turtle: Turtle) -> Suspicion {
        self.suspicions[turtle.index()]
    }

    /// The chief rival: the foremost turtle that has left the start and is likely to be owned.
    #[inline]
    pub fn chief(&self, layout: &Layout) -> Option<Turtle> {
        layout.racers().iter().copied().find(|&turtle| self.suspicion(turtle) >= Suspicion::Likely)
    }

    /// About how likely it is that no rival's turtle ranks ahead of the seat's own. On the start that is
    /// 0, so `ranking` may list the turtles there in any order, or leave them out.
    #[inline]
    pub fn lead(&self, board: &Board, ranking: &[Turtle]) -> f32 {
        let mut lead = f32::from(board.space_of(self.own) > 0);
        let mut is_ahead = true;
        for &turtle in ranking {
            is_ahead &= turtle != self.own;
            lead -= f32::from(is_ahead) * self.owned[turtle.index()];
        }
        lead.max(0.0)
    }
}
