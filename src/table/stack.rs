//! Turtles on top of each other.

use core::{array, fmt, iter::Take, ops::Deref};

use crate::pieces::{List, Turtle, limits::TURTLES, padded};

/// Up to five turtles, bottom first. It dereferences to a slice.
///
/// ```
/// use turtle_race::{Game, Rules};
///
/// let game = Game::new(Rules::default(), 2, &mut rand::rng())?;
/// for turtle in game.board().stack(0) {
///     println!("{turtle} is on the start");
/// }
/// # Ok::<(), turtle_race::SetupError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stack(pub(crate) List<Turtle, TURTLES>);

impl Deref for Stack {
    type Target = [Turtle];

    #[inline]
    fn deref(&self) -> &[Turtle] {
        &self.0
    }
}

impl IntoIterator for Stack {
    type Item = Turtle;
    type IntoIter = Take<array::IntoIter<Turtle, TURTLES>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        (*self.0.padded()).into_iter().take(self.len())
    }
}

impl IntoIterator for &Stack {
    type Item = Turtle;
    type IntoIter = <Stack as IntoIterator>::IntoIter;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        (*self).into_iter()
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
        padded(f, |out| {
            for (height, turtle) in self.iter().enumerate() {
                write!(out, "{}{turtle}", if height == 0 { "" } else { ", " })?;
            }
            Ok(())
        })
    }
}
