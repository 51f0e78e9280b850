//! A board, described without colours and counted from the finish, so that one model serves every
//! seat and track.

use super::TURTLES;
use crate::{Board, StackWinner, Turtle};

/// Where each turtle stands.
pub struct Layout {
    /// From the top turtle of the foremost stack back, whichever end of a stack wins.
    pub order: [Turtle; TURTLES],
    ranks: [u8; TURTLES],
    spaces: [u8; TURTLES],
    finish: u8,
}

/// Where one turtle stands. On the start, that is the default.
#[derive(Default)]
pub struct Place {
    /// The spaces to go, of which the far ones are taken together.
    pub distance: usize,
    pub rides: bool,
    pub carries: bool,
}

impl Place {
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

    #[inline]
    pub fn new(board: &Board) -> Self {
        let order = board.ranking(StackWinner::Top);
        let mut ranks = [0; TURTLES];
        for (rank, turtle) in (0..).zip(order) {
            ranks[turtle.index()] = rank;
        }
        let spaces = Turtle::ALL.map(|turtle| board.space_of(turtle));
        Self { order, ranks, spaces, finish: board.spaces() - 1 }
    }

    /// A turtle's place in `order`.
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
    pub fn place(&self, turtle: Turtle) -> Place {
        if self.space(turtle) == 0 {
            return Place::default();
        }
        let distance = match self.to_go(turtle) {
            near @ ..9 => near,
            9..12 => 9,
            12.. => 10,
        };
        let rank = self.rank(turtle);
        let rides = rank + 1 < TURTLES && self.share_a_space(turtle, self.order[rank + 1]);
        let carries = rank > 0 && self.share_a_space(turtle, self.order[rank - 1]);
        Place { distance, rides, carries }
    }

    #[inline]
    pub fn relation(&self, turtle: Turtle, seen_from: Turtle) -> Relation {
        match i32::from(self.space(turtle)) - i32::from(self.space(seen_from)) {
            ..=-4 => Relation::FarBehind,
            -3 => Relation::ThreeBehind,
            -2 => Relation::TwoBehind,
            -1 => Relation::OneBehind,
            0 if self.space(turtle) == 0 => Relation::Beside,
            0 if self.rank(turtle) < self.rank(seen_from) => Relation::Above,
            0 => Relation::Under,
            1 => Relation::OneAhead,
            2 => Relation::TwoAhead,
            3 => Relation::ThreeAhead,
            4.. => Relation::FarAhead,
        }
    }
}
