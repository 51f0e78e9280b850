//! A board, described without colours and counted from the finish, so that one model serves every
//! seat and track.
//!
//! [`Board::ranking`] lists the turtles on the start by colour. That order does not leave this
//! file: a model that learned from it would give its own turtle away.

use super::TURTLES;
use crate::{Board, StackWinner, Turtle};

/// Where each turtle stands.
pub struct Layout {
    /// The [`racers`](Self::racers), and then the turtles on the start.
    order: [Turtle; TURTLES],
    racers: usize,
    ranks: [u8; TURTLES],
    spaces: [u8; TURTLES],
    finish: u8,
}

/// Where one turtle stands. On the start, that is the default.
#[derive(Default)]
pub struct Footing {
    /// The spaces to go, of which the far ones are taken together.
    pub distance: usize,
    pub rides: bool,
    pub carries: bool,
}

impl Footing {
    pub const DISTANCES: usize = 11;
}

/// Where one turtle stands, as seen from another. "Far" is four spaces or more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    FarBehind,
    ThreeBehind,
    TwoBehind,
    OneBehind,
    Under,
    /// Both are on the start.
    Beside,
    Above,
    OneAhead,
    TwoAhead,
    ThreeAhead,
    FarAhead,
}

/// A [`Relation`] without the distance.
#[derive(Clone, Copy)]
pub enum Side {
    Behind,
    Under,
    Above,
    Ahead,
}

impl Relation {
    pub const COUNT: usize = Self::FarAhead as usize + 1;
    // By the number of spaces between the two.
    const BEHIND: [Self; 5] =
        [Self::Under, Self::OneBehind, Self::TwoBehind, Self::ThreeBehind, Self::FarBehind];
    const AHEAD: [Self; 5] =
        [Self::Above, Self::OneAhead, Self::TwoAhead, Self::ThreeAhead, Self::FarAhead];

    #[inline]
    pub fn side(self) -> Side {
        match self {
            Self::FarBehind | Self::ThreeBehind | Self::TwoBehind | Self::OneBehind => Side::Behind,
            Self::Under | Self::Beside => Side::Under,
            Self::Above => Side::Above,
            Self::OneAhead | Self::TwoAhead | Self::ThreeAhead | Self::FarAhead => Side::Ahead,
        }
    }
}

impl Side {
    pub const COUNT: usize = Self::Ahead as usize + 1;
}

impl Layout {
    /// How many values [`reach`](Self::reach) has.
    pub const REACHES: usize = 3;

    #[inline(always)]
    pub fn new(board: &Board) -> Self {
        let order = board.ranking(StackWinner::Top);
        let spaces = Turtle::ALL.map(|turtle| board.space_of(turtle));
        let racers = spaces.iter().filter(|&&space| space > 0).count();
        let mut ranks = [0; TURTLES];
        for (rank, turtle) in order.into_iter().enumerate() {
            ranks[turtle.index()] = if rank < racers { rank } else { TURTLES - 1 } as u8;
        }
        Self { order, racers, ranks, spaces, finish: board.spaces() - 1 }
    }

    /// The turtles that have left the start, from the top turtle of the foremost stack back,
    /// whichever end of a stack wins.
    #[inline]
    pub fn racers(&self) -> &[Turtle] {
        &self.order[..self.racers]
    }

    /// A turtle's index among the racers. Those on the start share the last rank.
    #[inline]
    pub fn rank(&self, turtle: Turtle) -> usize {
        self.ranks[turtle.index()].into()
    }

    #[inline]
    fn space(&self, turtle: Turtle) -> u8 {
        self.spaces[turtle.index()]
    }

    /// How many spaces a turtle is from the finish.
    #[inline]
    pub fn to_go(&self, turtle: Turtle) -> usize {
        usize::from(self.finish - self.space(turtle))
    }

    /// How many spaces the foremost turtle is from the finish.
    pub fn least_to_go(&self) -> usize {
        self.to_go(self.order[0])
    }

    /// Which card would take a turtle to the finish: 0 for a `+`, 1 for a `++`, and 2 for none.
    #[inline]
    pub fn reach(&self, turtle: Turtle) -> usize {
        self.to_go(turtle).clamp(1, Self::REACHES) - 1
    }

    #[inline]
    pub fn share_a_space(&self, one: Turtle, other: Turtle) -> bool {
        self.space(one) == self.space(other)
    }

    /// Whether a `last` card could move a turtle.
    #[inline]
    pub fn is_last(&self, turtle: Turtle) -> bool {
        self.share_a_space(turtle, self.order[TURTLES - 1])
    }

    #[inline]
    pub fn footing(&self, turtle: Turtle) -> Footing {
        if self.space(turtle) == 0 {
            return Footing::default();
        }
        let to_go = self.to_go(turtle);
        let distance = if to_go < 12 { to_go.min(9) } else { 10 };
        let is_here = |rank| self.order.get(rank).is_some_and(|&t| self.share_a_space(turtle, t));
        let rank = self.rank(turtle);
        Footing { distance, rides: is_here(rank + 1), carries: rank > 0 && is_here(rank - 1) }
    }

    #[inline]
    pub fn relation(&self, turtle: Turtle, seen_from: Turtle) -> Relation {
        if self.space(turtle) == 0 && self.space(seen_from) == 0 {
            return Relation::Beside;
        }
        // A `match` on the gap would be mispredicted all the time.
        let gap = usize::from(self.space(turtle).abs_diff(self.space(seen_from))).min(4);
        let by_gap = if self.rank(turtle) < self.rank(seen_from) {
            &Relation::AHEAD
        } else {
            &Relation::BEHIND
        };
        by_gap[gap]
    }
}
