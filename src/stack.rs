//! Turtles on top of each other.

use core::{fmt, ops::Deref};

use crate::{
    lanes::{Lanes, TurtleSet},
    list::List,
    turtle::Turtle,
};

/// Up to five turtles, bottom first. It dereferences to a slice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stack(pub(crate) List<Turtle, 5>);

impl Stack {
    /// Lists turtles that stand on each other by height, the lowest of them being at `bottom`.
    #[inline]
    pub(crate) fn arrange(turtles: TurtleSet, heights: Lanes, bottom: u8) -> Self {
        /// Three octal digits as turtles, the lowest digit first.
        const TRIPLES: &[[Turtle; 3]; 512] = &{
            let mut triples = [[Turtle::Red; 3]; 512];
            let mut n = 0;
            while n < 125 {
                let (a, b, c) = (n % 5, n / 5 % 5, n / 25);
                triples[a + 8 * b + 64 * c] = [Turtle::ALL[a], Turtle::ALL[b], Turtle::ALL[c]];
                n += 1;
            }
            triples
        };
        // Each turtle's index becomes the octal digit for its height. The other turtles add 0,
        // which is also the list's filler, so nothing here branches.
        let (indices, shifts) = (Lanes::INDICES.keep(turtles), Lanes(3 * heights.0));
        let digit = |t: Turtle| usize::from(indices.get(t)).wrapping_shl(shifts.get(t).into());
        let digits = Turtle::ALL.into_iter().map(digit).sum::<usize>() >> (3 * bottom);
        let ([a, b, c], [d, e, _]) = (TRIPLES[digits % 512], TRIPLES[digits / 512 % 512]);
        Self(List::new([a, b, c, d, e], turtles.len()))
    }
}

impl Deref for Stack {
    type Target = [Turtle];

    #[inline]
    fn deref(&self) -> &[Turtle] {
        &self.0
    }
}

impl Ord for Stack {
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        self.deref().cmp(other)
    }
}

impl PartialOrd for Stack {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The turtles' names, bottom first: `red, blue`.
impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (height, turtle) in self.iter().enumerate() {
            write!(f, "{}{turtle}", if height == 0 { "" } else { ", " })?;
        }
        Ok(())
    }
}
