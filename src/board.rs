//! The track, and how turtles move along it.

use alloc::vec::Vec;
use core::fmt;

use crate::{
    lanes::{Lanes, TurtleSet},
    list::{Item, List},
    rules::StackWinner,
    setup::{self, SetupError},
    stack::Stack,
    turtle::Turtle,
};

/// How many places a space has: five heights, rounded up to a power of two.
const LEVELS: u8 = 8;

/// Where the turtles stand. Space 0 is the start, and the last space is the finish.
///
/// ```
/// use turtle_race::{Game, Rules, Turtle::*};
///
/// let game = Game::new(Rules::default(), 2, &mut rand::rng())?;
/// let board = game.board().after("red+".parse()?).expect("red can move");
/// let board = board.after("any+ blue".parse()?).expect("blue can move");
/// assert_eq!(*board.stack(1), [Red, Blue]);
/// assert_eq!(board.to_string(), "0: yellow, green, purple | 1: red, blue");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Each turtle's *place*: `space * LEVELS + height`. On the start every height is 0.
    places: Lanes,
    finish: u8,
}

impl Board {
    /// All five turtles on the start of a track whose length has been checked.
    #[inline]
    pub(crate) const fn new(spaces: u8) -> Self {
        Self { places: Lanes(0), finish: spaces - 1 }
    }

    /// From a list for each space, bottom first.
    pub(crate) fn from_stacks(stacks: &[Vec<Turtle>]) -> Result<Self, SetupError> {
        setup::check_spaces(stacks.len())?;
        let standing = || stacks.iter().flatten().copied();
        if let Some(turtle) = setup::repeated(standing()) {
            return Err(SetupError::DoubledTurtle(turtle));
        }
        if let Some(turtle) = Turtle::ALL.into_iter().find(|&t| standing().all(|s| s != t)) {
            return Err(SetupError::MissingTurtle(turtle));
        }
        let mut board = Self::new(stacks.len() as u8);
        for (space, stack) in (0..).zip(stacks) {
            for &turtle in stack {
                board = board.carry(turtle, space);
            }
        }
        Ok(board)
    }

    /// The length of the track, start and finish included.
    #[inline]
    #[must_use]
    pub const fn spaces(&self) -> u8 {
        self.finish + 1
    }

    /// Whether a turtle has reached the finish.
    #[inline]
    #[must_use]
    pub const fn is_finished(&self) -> bool {
        !self.places.at_least(self.finish * LEVELS).is_empty()
    }

    /// The space that a turtle stands on.
    #[inline]
    #[must_use]
    pub const fn space_of(&self, turtle: Turtle) -> u8 {
        self.places.get(turtle) / LEVELS
    }

    /// The turtles on a space, bottom first; none if the space is off the track. On the start they
    /// stand side by side, and are listed in colour order.
    #[inline]
    #[must_use]
    pub fn stack(&self, space: u8) -> Stack {
        if space == 0 || space > self.finish {
            return Stack(Turtle::ALL.into_iter().filter(|&t| self.space_of(t) == space).collect());
        }
        self.stack_from(self.standing_on(space), space * LEVELS)
    }

    /// All five turtles, best first: by space, then from the winning end of each stack. Turtles on
    /// the start tie, and are listed in colour order.
    #[inline]
    #[must_use]
    pub fn ranking(&self, winner: StackWinner) -> [Turtle; 5] {
        let merit = |turtle: Turtle| {
            let place = match winner {
                StackWinner::Top => self.places.get(turtle),
                StackWinner::Bottom => self.places.get(turtle) ^ (LEVELS - 1),
            };
            (i32::from(place) << 8) - turtle as i32
        };
        // Counting who is ahead takes no branches, unlike a sort.
        let mut ranking = Turtle::ALL;
        for turtle in Turtle::ALL {
            let ahead = Turtle::ALL.into_iter().filter(|&t| merit(t) > merit(turtle)).count();
            ranking[ahead] = turtle;
        }
        ranking
    }

    #[inline]
    pub(crate) const fn standing_on(&self, space: u8) -> TurtleSet {
        self.places.masked(!(LEVELS - 1)).equal_to(space * LEVELS)
    }

    #[inline]
    pub(crate) const fn off_the_start(&self) -> TurtleSet {
        self.places.at_least(LEVELS)
    }

    /// The turtles on the rearmost occupied space.
    #[inline]
    pub(crate) fn last(&self) -> TurtleSet {
        self.places.masked(!(LEVELS - 1)).lowest()
    }

    /// Where a turtle gets to in that many steps. A move past the finish stops on it.
    #[inline]
    pub(crate) fn destination(&self, turtle: Turtle, steps: i8) -> u8 {
        self.space_of(turtle).wrapping_add_signed(steps).min(self.finish)
    }

    /// The board after a turtle has gone to another space with everything on its back.
    #[inline]
    pub(crate) const fn carry(&self, turtle: Turtle, to: u8) -> Self {
        let movers = self.movers(turtle);
        let landing = to * LEVELS + self.standing_on(to).len();
        let places = self.places.add(movers, landing as i64 - self.places.get(turtle) as i64);
        // A stack comes apart on the start.
        Self { places: places.clear(movers.only_if(to == 0)), ..*self }
    }

    /// What moves when this turtle does, bottom first.
    #[inline]
    pub(crate) fn moving_stack(&self, turtle: Turtle) -> Stack {
        self.stack_from(self.movers(turtle), self.places.get(turtle))
    }

    /// The turtle that an arrival on this space would climb on.
    #[inline]
    pub(crate) fn top(&self, space: u8) -> Option<Turtle> {
        let stack = self.standing_on(space).and(self.off_the_start());
        self.stack_from(stack, space * LEVELS).last().copied()
    }

    /// A turtle and all above it. Nobody is carried off the start.
    #[inline]
    const fn movers(&self, turtle: Turtle) -> TurtleSet {
        let place = self.places.get(turtle);
        let beside = TurtleSet::ALL.without(TurtleSet::only(turtle)).only_if(place == 0);
        self.standing_on(place / LEVELS).and(self.places.at_least(place)).without(beside)
    }

    /// Lists turtles that stand on each other, the lowest of them at the place `bottom`.
    #[inline]
    fn stack_from(&self, turtles: TurtleSet, bottom: u8) -> Stack {
        // Turtles outside the set are all written to a spare slot, which saves a branch for each.
        let mut slots = [Turtle::FILLER; LEVELS as usize];
        let heights = self.places.add(turtles, -i64::from(bottom));
        let heights = heights.clear(TurtleSet::ALL.without(turtles));
        let heights = heights.add(TurtleSet::ALL.without(turtles), 5);
        for turtle in Turtle::ALL {
            slots[usize::from(heights.get(turtle) % LEVELS)] = turtle;
        }
        let [stack @ .., _, _, _] = slots;
        Stack(List::new(stack, turtles.len().into()))
    }

    /// The stack on each space, from the start to the finish.
    pub(crate) fn stacks(&self) -> impl Iterator<Item = Stack> {
        (0..self.spaces()).map(|space| self.stack(space))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.stacks()).finish()
    }
}

/// Each occupied space with its stack, bottom first: `0: red, green | 3: blue, yellow, purple`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (space, stack) in self.stacks().enumerate().filter(|(_, stack)| !stack.is_empty()) {
            write!(f, "{separator}{space}: {stack}")?;
            separator = " | ";
        }
        Ok(())
    }
}
