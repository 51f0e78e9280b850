//! The track, and how turtles move along it.

use alloc::vec::Vec;
use core::fmt;

use crate::{
    lanes::{Lanes, TurtleSet},
    rules::StackWinner,
    setup::{self, SetupError},
    stack::Stack,
    turtle::Turtle,
};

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
pub struct Board(Packed);

/// A board in one word. Each turtle's [lane](crate::lanes) holds its *place*: eight times its space,
/// plus its height. The top byte holds the number of the finish.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Packed(u64);

impl Packed {
    #[inline]
    const fn new(finish: u8) -> Self {
        Self((finish as u64) << 56)
    }

    #[inline]
    const fn finish(self) -> u8 {
        (self.0 >> 56) as u8
    }

    /// The finish lies beyond the last lane, where comparing and adding leave it alone.
    #[inline]
    const fn places(self) -> Lanes {
        Lanes(self.0)
    }

    #[inline]
    const fn spaces(self) -> Lanes {
        Lanes(self.0 >> 3).masked(31)
    }

    /// How many turtles are under each. On the start they stand side by side, so none.
    #[inline]
    const fn heights(self) -> Lanes {
        self.places().masked(7)
    }

    #[inline]
    const fn space_of(self, turtle: Turtle) -> u8 {
        self.places().get(turtle) / 8
    }

    #[inline]
    const fn height_of(self, turtle: Turtle) -> u8 {
        self.places().get(turtle) % 8
    }

    /// The turtles on this space of the track or a later one.
    #[inline]
    const fn on_or_past(self, space: u8) -> TurtleSet {
        self.places().at_least(8 * space)
    }

    #[inline]
    fn rearmost(self) -> TurtleSet {
        self.places().masked(!7).lowest()
    }

    /// The turtles on a space; none if it is off the track.
    #[inline]
    const fn on(self, space: u8) -> TurtleSet {
        self.spaces().equal_to(space)
    }

    /// The turtles above this one: those in the next four places. These reach into the next space
    /// only from the top of all five turtles, and then nobody is there.
    #[inline]
    const fn riders(self, turtle: Turtle) -> TurtleSet {
        self.places().within(self.places().get(turtle) + 1, 4)
    }

    /// With these turtles moved along the track and up or down.
    #[inline]
    const fn shifted(self, turtles: TurtleSet, steps: i8, climb: i64) -> Self {
        Self(self.places().add(turtles, 8 * steps as i64 + climb).0)
    }

    /// With these turtles at height 0.
    #[inline]
    const fn grounded(self, turtles: TurtleSet) -> Self {
        Self(self.0 & !turtles.spread(7))
    }
}

impl Board {
    /// All five turtles on the start of a track whose length has been checked.
    #[inline]
    pub(crate) const fn new(spaces: u8) -> Self {
        Self(Packed::new(spaces - 1))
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
                board = board.step(turtle, space).result();
            }
        }
        Ok(board)
    }

    /// The length of the track, start and finish included.
    #[inline]
    #[must_use]
    pub const fn spaces(&self) -> u8 {
        self.0.finish() + 1
    }

    /// Whether a turtle has reached the finish.
    #[inline]
    #[must_use]
    pub const fn is_finished(&self) -> bool {
        !self.0.on_or_past(self.0.finish()).is_empty()
    }

    /// The space that a turtle stands on.
    #[inline]
    #[must_use]
    pub const fn space_of(&self, turtle: Turtle) -> u8 {
        self.0.space_of(turtle)
    }

    /// The turtles on a space, bottom first; none if the space is off the track. On the start they
    /// stand side by side, and are listed in colour order.
    #[inline]
    #[must_use]
    pub fn stack(&self, space: u8) -> Stack {
        if space == 0 {
            return Stack(Turtle::ALL.into_iter().filter(|&t| self.space_of(t) == 0).collect());
        }
        Stack::arrange(self.0.on(space), self.0.heights(), 0)
    }

    /// All five turtles, best first: by space, then from the winning end of each stack. Turtles on
    /// the start tie, and are listed in colour order.
    #[inline]
    #[must_use]
    pub fn ranking(&self, winner: StackWinner) -> [Turtle; 5] {
        let merits = self.merits(winner);
        // Counting who is ahead takes no branches, unlike a sort.
        let mut ranking = Turtle::ALL;
        for turtle in Turtle::ALL {
            ranking[merits.above(merits.get(turtle).into()).len()] = turtle;
        }
        ranking
    }

    /// A different number for each turtle, the higher the earlier it comes in the ranking.
    #[inline]
    pub(crate) const fn merits(&self, winner: StackWinner) -> Lanes {
        const FOUR: Lanes = Lanes(0).add(TurtleSet::ALL, 4);
        const BY_COLOUR: Lanes = Lanes(FOUR.0 - Lanes::INDICES.0);
        let in_stack = match winner {
            StackWinner::Top => self.0.heights(),
            StackWinner::Bottom => Lanes(FOUR.0 - self.0.heights().0),
        };
        let started = self.off_the_start();
        let tie_break = in_stack.keep(started).0 + BY_COLOUR.keep(started.others()).0;
        Lanes(5 * self.0.spaces().0 + tie_break)
    }

    #[inline]
    pub(crate) const fn off_the_start(&self) -> TurtleSet {
        self.0.on_or_past(1)
    }

    /// The turtles on the rearmost occupied space.
    #[inline]
    pub(crate) fn last(&self) -> TurtleSet {
        self.0.rearmost()
    }

    /// The move of a turtle, and all that stand above it, by that many steps. A move past the
    /// finish stops on it; one back from the start must not be asked for.
    #[inline]
    pub(crate) fn step(&self, turtle: Turtle, steps: i8) -> Move {
        let (from, height) = (self.space_of(turtle), self.0.height_of(turtle));
        // The finish is as empty as what lies past it, so this need not wait for the stop.
        let beneath = self.0.on(from.wrapping_add_signed(steps));
        let steps = steps.min((self.0.finish() - from) as i8);
        let to = from.wrapping_add_signed(steps);
        // Nobody is above anybody on the start, so nobody is carried off it.
        let movers = self.0.riders(turtle).with(turtle);
        Move { board: *self, movers, beneath, height, steps, from, to }
    }

    /// The stack on each space, from the start to the finish.
    pub(crate) fn stacks(&self) -> impl Iterator<Item = Stack> {
        (0..self.spaces()).map(|space| self.stack(space))
    }
}

/// A move that has been worked out on a board.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    board: Board,
    movers: TurtleSet,
    /// The turtles that were already on the space `to`.
    beneath: TurtleSet,
    /// How high the lowest of the movers stood.
    height: u8,
    steps: i8,
    pub(crate) from: u8,
    pub(crate) to: u8,
}

impl Move {
    /// The board after the move: the movers land on top, or side by side on the start.
    #[inline]
    pub(crate) fn result(&self) -> Board {
        let (movers, on_start) = (self.movers, self.to == 0);
        let moved = self.board.0.shifted(movers, self.steps, -i64::from(self.height));
        let moved = moved.grounded(movers.only_if(on_start));
        // Counting the turtles beneath takes longest, so it comes last.
        Board(moved.shifted(movers.only_if(!on_start), 0, self.beneath.len() as i64))
    }

    #[inline]
    pub(crate) const fn finishes(&self) -> bool {
        self.to == self.board.0.finish()
    }

    /// The turtles that move, bottom first.
    #[inline]
    pub(crate) fn turtles(&self) -> Stack {
        Stack::arrange(self.movers, self.board.0.heights(), self.height)
    }

    /// The turtle that they land on.
    #[inline]
    pub(crate) fn onto(&self) -> Option<Turtle> {
        let top = self.board.0.heights().add(TurtleSet::ALL, 1).at_least(self.beneath.len() as u8);
        self.beneath.and(top).and(self.board.off_the_start()).first()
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
