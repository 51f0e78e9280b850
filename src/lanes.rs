//! A small number for each turtle, all five in one word, so that one subtraction compares them all.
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

use crate::turtle::Turtle;

/// The bits in a lane.
pub(crate) const WIDTH: usize = 9;
/// The bits in all five lanes.
pub(crate) const ALL_WIDTH: usize = 5 * WIDTH;
/// 1 in every lane: multiplying by it copies a value to each turtle.
pub(crate) const EACH: u64 = 0o001_001_001_001_001;
const GUARDS: u64 = EACH << 8;

/// A number from 0 to 255 for each turtle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Lanes(pub(crate) u64);

impl Lanes {
    /// Each turtle's own index.
    pub(crate) const INDICES: Self = Self(0o004_003_002_001_000);

    #[inline]
    pub(crate) const fn get(self, turtle: Turtle) -> u8 {
        (self.0 >> (WIDTH * turtle.index())) as u8
    }

    /// Adds `amount` to these turtles' values, which must stay within range.
    #[inline]
    pub(crate) const fn add(self, turtles: TurtleSet, amount: i64) -> Self {
        Self(self.0.wrapping_add(turtles.0.wrapping_mul(amount as u64)))
    }

    /// Keeps these turtles' values, and sets the others to 0.
    #[inline]
    pub(crate) const fn keep(self, turtles: TurtleSet) -> Self {
        Self(self.0 & turtles.spread(0xff))
    }

    /// Keeps the bits of `mask` in every value.
    #[inline]
    pub(crate) const fn masked(self, mask: u8) -> Self {
        Self(self.0 & (mask as u64 * EACH))
    }

    /// The turtles whose value is `least` or more.
    #[inline]
    pub(crate) const fn at_least(self, least: u8) -> TurtleSet {
        TurtleSet::from_guards(self.0 + GUARDS - least as u64 * EACH)
    }

    /// The turtles whose value is more than `limit`, which must be within range.
    #[inline]
    pub(crate) const fn above(self, limit: usize) -> TurtleSet {
        TurtleSet::from_guards(self.0 + 0xff * EACH - limit as u64 * EACH)
    }

    /// The turtles whose value is exactly `value`.
    #[inline]
    pub(crate) const fn equal_to(self, value: u8) -> TurtleSet {
        TurtleSet::from_guards(GUARDS - (self.0 ^ (value as u64 * EACH)))
    }

    /// The turtles whose value is one of the `count` from `least` on. No value may be more than
    /// `256 - count` below `least`.
    #[inline]
    pub(crate) const fn within(self, least: u8, count: u8) -> TurtleSet {
        let excess = self.0 + GUARDS - least as u64 * EACH;
        TurtleSet::from_guards(excess ^ (excess - count as u64 * EACH))
    }

    /// The turtles that have the lowest value.
    #[inline]
    pub(crate) fn lowest(self) -> TurtleSet {
        let guarded = self.0 + GUARDS;
        // The word has room for seven lanes, so each of these holds two rotations of the five.
        let from_second = (guarded >> WIDTH) | (guarded << (4 * WIDTH));
        let from_fourth = (guarded >> (3 * WIDTH)) | (guarded << (2 * WIDTH));
        let others = [from_second, from_second >> WIDTH, from_fourth, from_fourth >> WIDTH];
        TurtleSet::from_guards(
            others.iter().fold(GUARDS, |all, other| all & other.wrapping_sub(self.0)),
        )
    }

    /// The sum of the values, which must be within range.
    #[inline]
    pub(crate) const fn total(self) -> usize {
        // The last running total, moved to the top of the word so that one shift isolates it.
        (self.0.wrapping_mul(EACH << (64 - ALL_WIDTH)) >> (64 - WIDTH)) as usize
    }

    /// For each turtle, the sum of its value and those before it. The total must be within range.
    #[inline]
    pub(crate) const fn running_totals(self) -> Self {
        Self(self.0.wrapping_mul(EACH) & (0xff * EACH))
    }
}

/// A set of turtles: 1 in the lane of each member.
#[derive(Clone, Copy)]
pub(crate) struct TurtleSet(u64);

impl TurtleSet {
    pub(crate) const ALL: Self = Self(EACH);

    #[inline]
    const fn from_guards(bits: u64) -> Self {
        Self::from_lowest_bits(bits >> 8)
    }

    /// The turtles whose lanes start with a 1.
    #[inline]
    pub(crate) const fn from_lowest_bits(bits: u64) -> Self {
        Self(bits & EACH)
    }

    /// The set in five neighbouring bits, in colour order.
    #[inline]
    pub(crate) const fn packed(self) -> u64 {
        // Each copy is shifted one bit less than a lane further, so the five meet at bit 32.
        (self.0.wrapping_mul(0x01_0101_0101) >> 32) % 32
    }

    #[inline]
    pub(crate) const fn only(turtle: Turtle) -> Self {
        Self(1 << (WIDTH * turtle.index()))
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

    /// The turtles that are not in this set.
    #[inline]
    pub(crate) const fn others(self) -> Self {
        Self(self.0 ^ EACH)
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        Lanes(self.0).total()
    }

    #[inline]
    pub(crate) const fn with(self, turtle: Turtle) -> Self {
        Self(self.0 | Self::only(turtle).0)
    }

    /// The first member in colour order.
    #[inline]
    pub(crate) const fn first(self) -> Option<Turtle> {
        const OWNERS: &[Option<Turtle>; 65] = &{
            let mut owners = [None; 65];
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
    pub(crate) const fn first_lane(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// `bits` in the lane of each member, and 0 in the others.
    #[inline]
    pub(crate) const fn spread(self, bits: u8) -> u64 {
        self.0 * bits as u64
    }
}
