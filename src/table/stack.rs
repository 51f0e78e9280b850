//! Turtles on top of each other.

use core::{fmt, ops::Deref};

use crate::pieces::{List, Turtle, limits::TURTLES};

/// Up to five turtles, bottom first. It dereferences to a slice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stack(pub(crate) List<Turtle, TURTLES>);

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
