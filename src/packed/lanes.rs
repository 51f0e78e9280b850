//! A small number for each turtle, all in one word, so that one subtraction compares them all.
//!
//! Turtle `t` has the *lane* of nine bits that starts at bit `9 * t`:
//!
//! ```text
//!   purple     blue      green     yellow      red
//! gvvvvvvvv gvvvvvvvv gvvvvvvvv gvvvvvvvv gvvvvvvvv     v: the value   g: a guard, always 0
//! ```
//!
//! To compare, set the guards and subtract: a lane's guard survives if its value was large enough,
//! and no lane borrows from its neighbour. Hands and sets of actions use the same lanes, so the
//! board's answers mask them with no rearranging.

use super::TurtleSet;
use crate::pieces::{Turtle, limits::TURTLES};

/// The bits in a lane's value, under its guard.
pub(super) const VALUE_WIDTH: usize = u8::BITS as usize;
/// The bits in a lane.
pub(super) const WIDTH: usize = VALUE_WIDTH + 1;
/// The bits in all lanes.
pub(super) const ALL_WIDTH: usize = TURTLES * WIDTH;
pub(super) const WORD_WIDTH: usize = u64::BITS as usize;
/// 1 in every lane: multiplying by it copies a value to each turtle.
pub(super) const EACH: u64 = ones(TURTLES, WIDTH);
const GUARDS: u64 = EACH << VALUE_WIDTH;

/// A word with `count` bits set, `apart` from each other, from bit 0 up.
pub(super) const fn ones(count: usize, apart: usize) -> u64 {
    ((1 << (count * apart)) - 1) / ((1 << apart) - 1)
}

/// A number from 0 to 255 for each turtle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lanes(pub(super) u64);

impl Lanes {
    /// Each turtle's own index.
    pub(super) const INDICES: Self = Self(Self(EACH).running_totals().0 - EACH);

    #[inline]
    pub(super) const fn get(self, turtle: Turtle) -> u8 {
        (self.0 >> (WIDTH * turtle.index())) as u8
    }

    /// Adds `amount` to these turtles' values, which must stay within range.
    #[inline]
    pub(super) const fn add(self, turtles: TurtleSet, amount: i64) -> Self {
        Self(self.0.wrapping_add(turtles.spread(1).wrapping_mul(amount as u64)))
    }

    /// Keeps these turtles' values, and sets the others to 0.
    #[inline]
    pub(super) const fn keep(self, turtles: TurtleSet) -> Self {
        Self(self.0 & turtles.spread(u8::MAX))
    }

    /// Keeps the bits of `mask` in every value.
    #[inline]
    pub(super) const fn masked(self, mask: u8) -> Self {
        Self(self.0 & (mask as u64 * EACH))
    }

    /// The turtles whose value is `least` or more.
    #[inline]
    pub(super) const fn at_least(self, least: u8) -> TurtleSet {
        guards_of(self.0 + GUARDS - least as u64 * EACH)
    }

    /// The turtles whose value is more than `limit`, which must be within range.
    #[inline]
    pub(super) const fn above(self, limit: usize) -> TurtleSet {
        guards_of(self.0 + (GUARDS - EACH) - limit as u64 * EACH)
    }

    /// The turtles whose value is exactly `value`.
    #[inline]
    pub(super) const fn equal_to(self, value: u8) -> TurtleSet {
        guards_of(GUARDS - (self.0 ^ (value as u64 * EACH)))
    }

    /// The turtles whose value is one of the `count` from `least` on. No value may be more than
    /// `256 - count` below `least`.
    #[inline]
    pub(super) const fn within(self, least: u8, count: u8) -> TurtleSet {
        let excess = self.0 + GUARDS - least as u64 * EACH;
        guards_of(excess ^ (excess - count as u64 * EACH))
    }

    /// The turtles that have the lowest value: each is compared with the four others at once.
    #[inline]
    pub(super) fn lowest(self) -> TurtleSet {
        const { assert!(TURTLES == 5 && (TURTLES + 1) * WIDTH <= WORD_WIDTH) };
        let guarded = self.0 + GUARDS;
        // The word has room for a sixth lane, so shifting a rotation by a lane gives the next.
        let rotated = |by: usize| (guarded >> (by * WIDTH)) | (guarded << ((TURTLES - by) * WIDTH));
        let others = [rotated(1), rotated(1) >> WIDTH, rotated(3), rotated(3) >> WIDTH];
        guards_of(others.iter().fold(GUARDS, |all, other| all & other.wrapping_sub(self.0)))
    }

    /// The sum of the values, which must be within range.
    #[inline]
    pub(super) const fn total(self) -> usize {
        // The last running total, moved to the top of the word so that one shift isolates it.
        (self.0.wrapping_mul(EACH << (WORD_WIDTH - ALL_WIDTH)) >> (WORD_WIDTH - WIDTH)) as usize
    }

    /// For each turtle, the sum of its value and those before it. The total must be within range.
    #[inline]
    pub(super) const fn running_totals(self) -> Self {
        Self(self.0.wrapping_mul(EACH)).masked(u8::MAX)
    }
}

/// The turtles whose guard is set.
#[inline]
const fn guards_of(word: u64) -> TurtleSet {
    TurtleSet::from_lowest_bits(word >> VALUE_WIDTH)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every way to give the turtles one of these values each.
    fn all_lanes<const N: usize>(values: [u8; N]) -> impl Iterator<Item = (Lanes, [u8; TURTLES])> {
        (0..N.pow(TURTLES as u32)).map(move |n| {
            let plain = Turtle::ALL.map(|t| values[n / N.pow(t.index() as u32) % N]);
            let add =
                |lanes: Lanes, t: Turtle| lanes.add(TurtleSet::only(t), plain[t.index()].into());
            (Turtle::ALL.into_iter().fold(Lanes(0), add), plain)
        })
    }

    #[test]
    fn comparing_all_lanes_at_once_is_comparing_each() {
        for (lanes, plain) in all_lanes([0, 1, 4, 128, 251, 255]) {
            let those = |is_in: &dyn Fn(u8) -> bool| TurtleSet::of(|t| is_in(plain[t.index()]));
            assert_eq!(Turtle::ALL.map(|turtle| lanes.get(turtle)), plain);
            assert_eq!(lanes.lowest(), those(&|v| plain.iter().all(|&other| v <= other)));
            for mark in [0, 1, 2, 127, 128, 251, 252] {
                assert_eq!(lanes.at_least(mark), those(&|v| v >= mark));
                assert_eq!(lanes.above(mark.into()), those(&|v| v > mark));
                assert_eq!(lanes.equal_to(mark), those(&|v| v == mark));
                assert_eq!(lanes.within(mark, 4), those(&|v| (mark..=mark + 3).contains(&v)));
            }
        }
    }

    #[test]
    fn multiplying_adds_the_lanes_up() {
        for (lanes, plain) in all_lanes([0, 1, 7, 51]) {
            let up_to = |turtle: Turtle| plain[..=turtle.index()].iter().sum::<u8>();
            assert_eq!(Turtle::ALL.map(|t| lanes.running_totals().get(t)), Turtle::ALL.map(up_to));
            assert_eq!(lanes.total(), up_to(Turtle::Purple).into());
        }
    }
}
