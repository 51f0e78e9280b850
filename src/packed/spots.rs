//! Where every turtle stands, in one word.

use super::{
    TurtleSet,
    lanes::{ALL_WIDTH, Lanes, VALUE_WIDTH, WIDTH, WORD_WIDTH},
};
use crate::pieces::{
    List, Turtle,
    limits::{MAX_SPACES, TURTLES},
};

const HEIGHT_WIDTH: usize = 3;
/// How many spots a space has, of which a stack fills the lowest.
const PER_SPACE: u8 = 1 << HEIGHT_WIDTH;
const HEIGHT: u8 = PER_SPACE - 1;
const MAX_RIDERS: u8 = TURTLES as u8 - 1;
const FINISH_AT: usize = WORD_WIDTH - VALUE_WIDTH;

const _: () = {
    assert!(MAX_SPACES << HEIGHT_WIDTH <= 1 << VALUE_WIDTH, "a spot must fit a byte");
    assert!(
        2 * MAX_RIDERS <= PER_SPACE,
        "`above` must not reach an occupied spot of the next space"
    );
    assert!(ALL_WIDTH + WIDTH <= FINISH_AT, "`Lanes::lowest` must not reach the finish");
};

/// Each turtle's [lane](super::lanes) holds its *spot*: a space and a height. The top byte has the
/// number of the finish, where comparing and adding leave it alone:
///
/// ```text
/// ffffffff ... gssssshhh gssssshhh ...     s: the space   h: how many turtles are under it
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Spots(u64);

impl Spots {
    /// Every turtle on space 0, at height 0.
    #[inline]
    pub(crate) const fn new(finish: u8) -> Self {
        Self((finish as u64) << FINISH_AT)
    }

    #[inline]
    pub(crate) const fn finish(self) -> u8 {
        (self.0 >> FINISH_AT) as u8
    }

    #[inline]
    pub(crate) const fn space_of(self, turtle: Turtle) -> u8 {
        self.lanes().get(turtle) / PER_SPACE
    }

    #[inline]
    pub(crate) const fn height_of(self, turtle: Turtle) -> u8 {
        self.lanes().get(turtle) % PER_SPACE
    }

    /// The turtles on a space; none if it is off the track.
    #[inline]
    pub(crate) const fn on(self, space: u8) -> TurtleSet {
        Lanes(self.0 >> HEIGHT_WIDTH).masked(u8::MAX >> HEIGHT_WIDTH).equal_to(space)
    }

    /// The turtles on this space of the track or a later one.
    #[inline]
    pub(crate) const fn on_or_past(self, space: u8) -> TurtleSet {
        self.lanes().at_least(PER_SPACE * space)
    }

    /// The turtles on the lowest-numbered space that has any.
    #[inline]
    pub(crate) fn rearmost(self) -> TurtleSet {
        self.lanes().masked(!HEIGHT).lowest()
    }

    /// The turtles on this one's space that are higher than it.
    #[inline]
    pub(crate) const fn above(self, turtle: Turtle) -> TurtleSet {
        // The next four spots reach into the next space only from the top of all five turtles,
        // and then nobody is there.
        self.lanes().within(self.lanes().get(turtle) + 1, MAX_RIDERS)
    }

    /// The highest turtle of a whole stack.
    #[inline]
    pub(crate) const fn top_of(self, stack: TurtleSet) -> TurtleSet {
        stack.and(self.heights().add(TurtleSet::ALL, 1).at_least(stack.len() as u8))
    }

    /// With these turtles moved along the track and up or down.
    #[inline]
    pub(crate) const fn shifted(self, turtles: TurtleSet, steps: i8, climb: i64) -> Self {
        Self(self.lanes().add(turtles, PER_SPACE as i64 * steps as i64 + climb).0)
    }

    /// With these turtles at height 0.
    #[inline]
    pub(crate) const fn grounded(self, turtles: TurtleSet) -> Self {
        Self(self.0 & !turtles.spread(HEIGHT))
    }

    /// Turtles that stand on each other, bottom first. The lowest of them is at the height `bottom`.
    #[inline]
    pub(crate) fn list(self, turtles: TurtleSet, bottom: u8) -> List<Turtle, TURTLES> {
        const DIGIT: usize = 3;
        const TRIPLE: usize = 1 << (3 * DIGIT);
        /// Three octal digits as turtles, the lowest digit first.
        const TRIPLES: &[[Turtle; 3]; TRIPLE] = &{
            let mut triples = [[Turtle::Red; 3]; TRIPLE];
            let mut n = 0;
            while n < TURTLES.pow(3) {
                let a = n % TURTLES;
                let b = n / TURTLES % TURTLES;
                let c = n / TURTLES / TURTLES;
                triples[a + (b << DIGIT) + (c << (2 * DIGIT))] =
                    [Turtle::ALL[a], Turtle::ALL[b], Turtle::ALL[c]];
                n += 1;
            }
            triples
        };
        // Each turtle's index becomes the octal digit for its height. The other turtles add 0,
        // which is also the list's filler, so nothing here branches.
        let indices = Lanes::INDICES.keep(turtles);
        let shifts = Lanes(DIGIT as u64 * self.heights().0);
        let digit = |t: Turtle| usize::from(indices.get(t)).wrapping_shl(shifts.get(t).into());
        let digits = Turtle::ALL.into_iter().map(digit).sum::<usize>() >> (DIGIT as u8 * bottom);
        let [a, b, c] = TRIPLES[digits % TRIPLE];
        let [d, e, _] = TRIPLES[digits / TRIPLE % TRIPLE];
        List::new([a, b, c, d, e], turtles.len())
    }

    #[inline]
    const fn lanes(self) -> Lanes {
        Lanes(self.0)
    }

    #[inline]
    const fn heights(self) -> Lanes {
        self.lanes().masked(HEIGHT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_neighbouring_stacks_are_read_as_they_were_built() {
        let finish = MAX_SPACES as u8 - 1;
        let orders = (0..TURTLES.pow(TURTLES as u32))
            .map(|n| Turtle::ALL.map(|t| Turtle::ALL[n / TURTLES.pow(t.index() as u32) % TURTLES]));
        for order in orders.filter(|&order| Turtle::first_repeated(order).is_none()) {
            for (cut, space) in (1..=TURTLES).flat_map(|cut| [(cut, 1), (cut, finish - 1)]) {
                let stacks = [(space, &order[..cut]), (space + 1, &order[cut..])];
                let mut spots = Spots::new(finish);
                for (space, stack) in stacks {
                    for (height, &turtle) in (0..).zip(stack) {
                        spots = spots.shifted(TurtleSet::only(turtle), space as i8, height);
                    }
                }

                let set = |turtles: &[Turtle]| TurtleSet::of(|turtle| turtles.contains(&turtle));
                assert_eq!((spots.finish(), spots.rearmost()), (finish, set(&order[..cut])));
                for (space, stack) in stacks {
                    assert_eq!(spots.on(space), set(stack));
                    assert_eq!(spots.top_of(set(stack)).first(), stack.last().copied());
                    for (height, &turtle) in stack.iter().enumerate() {
                        let carried = &stack[height..];
                        let bottom = height as u8;
                        assert_eq!(
                            (spots.space_of(turtle), spots.height_of(turtle)),
                            (space, bottom)
                        );
                        assert_eq!(spots.above(turtle), set(&carried[1..]));
                        assert_eq!(spots.list(set(carried), bottom), List::copied(carried));
                    }
                }
            }
        }
    }
}
