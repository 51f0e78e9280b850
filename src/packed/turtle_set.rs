//! A set of turtles in one word.

use super::lanes::{ALL_WIDTH, EACH, Lanes, WIDTH, WORD_WIDTH, ones};
use crate::pieces::{Turtle, limits::TURTLES};

/// 1 in the [lane](super::lanes) of each member.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub(crate) struct TurtleSet(u64);

impl TurtleSet {
    pub(crate) const ALL: Self = Self(EACH);

    #[inline]
    pub(crate) const fn only(turtle: Turtle) -> Self {
        Self(1 << (WIDTH * turtle.index()))
    }

    #[inline]
    pub(crate) const fn with(self, turtle: Turtle) -> Self {
        Self(self.0 | Self::only(turtle).0)
    }

    #[inline]
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// These turtles or none, without a branch to mispredict.
    #[inline]
    pub(crate) const fn only_if(self, condition: bool) -> Self {
        Self(self.0 * condition as u64)
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        Lanes(self.0).total()
    }

    /// The first member in colour order.
    #[inline]
    pub(crate) const fn first(self) -> Option<Turtle> {
        /// The turtle whose lane each bit is in. An empty word's "first bit" is the one past it.
        const OWNERS: &[Option<Turtle>; WORD_WIDTH + 1] = &{
            let mut owners = [None; WORD_WIDTH + 1];
            let mut bit = 0;
            while bit < ALL_WIDTH {
                owners[bit] = Some(Turtle::ALL[bit / WIDTH]);
                bit += 1;
            }
            owners
        };
        OWNERS[self.first_lane()]
    }

    /// The bit at which the first member's lane starts.
    #[inline]
    pub(super) const fn first_lane(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The turtles whose lanes start with a 1.
    #[inline]
    pub(super) const fn from_lowest_bits(word: u64) -> Self {
        Self(word & EACH)
    }

    /// `bits` in the lane of each member, and 0 in the others.
    #[inline]
    pub(super) const fn spread(self, bits: u8) -> u64 {
        self.0 * bits as u64
    }

    /// The set as a bit for each turtle, side by side in colour order.
    #[inline]
    pub(super) const fn side_by_side(self) -> u64 {
        // Each copy is shifted one bit less than a lane further, so the members meet in the last.
        const APART: usize = WIDTH - 1;
        (self.0.wrapping_mul(const { ones(TURTLES, APART) }) >> ((TURTLES - 1) * APART))
            % (1 << TURTLES)
    }

    #[cfg(test)]
    pub(super) fn of(is_member: impl Fn(Turtle) -> bool) -> Self {
        Turtle::ALL.into_iter().filter(|&turtle| is_member(turtle)).fold(Self(0), Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_counts_and_lists_its_members() {
        for bits in 0..1_u64 << TURTLES {
            let is_member = |turtle: Turtle| (bits >> turtle.index()) % 2 == 1;
            let set = TurtleSet::of(is_member);
            assert_eq!(set.len(), bits.count_ones() as usize);
            assert_eq!(set.first(), Turtle::ALL.into_iter().find(|&turtle| is_member(turtle)));
            assert_eq!(set.side_by_side(), bits);
        }
    }
}
