//! A list of turtles in two bytes.

use core::fmt;

use crate::pieces::{Turtle, limits::TURTLES};

const BITS: usize = 3;

/// Up to five turtles. Each takes three bits, the first lowest, which hold its index plus one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TurtleList([u8; 2]);

impl TurtleList {
    /// The first `len` of these turtles.
    #[inline]
    pub(crate) fn new(turtles: [Turtle; TURTLES], len: usize) -> Self {
        let mut bits = 0_u16;
        for turtle in turtles.iter().rev() {
            bits = bits << BITS | (turtle.index() as u16 + 1);
        }
        Self((bits % (1 << (BITS * len))).to_le_bytes())
    }

    /// All five turtles, given where each comes in the list.
    #[inline]
    pub(crate) fn ranked(ranks: [usize; TURTLES]) -> Self {
        let mut bits = 0_u16;
        for (number, rank) in (1..).zip(ranks) {
            bits |= number << (BITS * rank);
        }
        Self(bits.to_le_bytes())
    }

    #[inline]
    pub(crate) const fn get(self, n: usize) -> Option<Turtle> {
        if n >= TURTLES {
            return None;
        }
        match (u16::from_le_bytes(self.0) >> (BITS * n)) % (1 << BITS) {
            0 => None,
            number => Some(Turtle::ALL[number as usize - 1]),
        }
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Turtle> {
        (0..).map_while(move |n| self.get(n))
    }
}

impl fmt::Debug for TurtleList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn a_ranked_list_has_each_turtle_at_its_rank() {
        for number in 0..TURTLES.pow(5) {
            let ranks = [0, 1, 2, 3, 4].map(|n| number / TURTLES.pow(n) % TURTLES);
            if (0..TURTLES).all(|rank| ranks.contains(&rank)) {
                let list = TurtleList::ranked(ranks);
                assert_eq!(ranks.map(|rank| list.get(rank)), Turtle::ALL.map(Some));
            }
        }
    }

    #[test]
    fn every_list_gives_back_its_turtles() {
        for number in 0..TURTLES.pow(5) {
            let digit = |n| Turtle::ALL[number / TURTLES.pow(n) % TURTLES];
            let turtles = [0, 1, 2, 3, 4].map(digit);
            for len in 0..=TURTLES {
                assert_eq!(Vec::from_iter(TurtleList::new(turtles, len).iter()), turtles[..len]);
            }
        }
    }
}
