//! The track, and where the turtles stand on it.

use alloc::vec::Vec;
use core::fmt;

use super::{Move, Stack};
use crate::{
    packed::{Spots, TurtleSet},
    pieces::{SetupError, Turtle, check_spaces, padded},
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
pub struct Board(pub(super) Spots);

impl Board {
    /// All five turtles on the start of a track whose length has been checked.
    #[inline]
    pub(crate) const fn new(spaces: u8) -> Self {
        Self(Spots::new(spaces - 1))
    }

    /// From a list for each space, bottom first.
    pub(crate) fn from_stacks(stacks: &[Vec<Turtle>]) -> Result<Self, SetupError> {
        check_spaces(stacks.len())?;
        let standing = || stacks.iter().flatten().copied();
        if let Some(turtle) = Turtle::first_repeated(standing()) {
            return Err(SetupError::DoubledTurtle(turtle));
        }
        if let Some(turtle) = Turtle::ALL.into_iter().find(|&t| standing().all(|s| s != t)) {
            return Err(SetupError::MissingTurtle(turtle));
        }
        let mut board = Self::new(stacks.len() as u8);
        for (space, stack) in (0..).zip(stacks) {
            for &turtle in stack {
                board = Move::new(board, turtle, space).result();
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
        Stack(self.0.list(self.0.on(space), 0))
    }

    /// The [`stack`](Self::stack) on each space, empty or not, from the start to the finish.
    ///
    /// ```
    /// use turtle_race::{Game, Rules};
    ///
    /// let game = Game::new(Rules::default(), 2, &mut rand::rng())?;
    /// for (space, stack) in game.board().stacks().enumerate() {
    ///     println!("{space} | {stack:<32} |");
    /// }
    /// assert_eq!(game.board().stacks().flatten().count(), 5);
    /// # Ok::<(), turtle_race::SetupError>(())
    /// ```
    pub fn stacks(&self) -> impl Iterator<Item = Stack> + use<> {
        let board = *self;
        (0..board.spaces()).map(move |space| board.stack(space))
    }

    #[inline]
    pub(super) const fn off_the_start(&self) -> TurtleSet {
        self.0.on_or_past(1)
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
        padded(f, |out| {
            let mut separator = "";
            for (space, stack) in self.stacks().enumerate().filter(|(_, stack)| !stack.is_empty()) {
                write!(out, "{separator}{space}: {stack}")?;
                separator = " | ";
            }
            Ok(())
        })
    }
}
