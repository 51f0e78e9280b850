//! The five turtles.

use core::{fmt, mem};

/// One of the five racers. All five race, however many people play.
///
/// ```
/// use turtle_race::Turtle;
///
/// assert_eq!("Blue".parse(), Ok(Turtle::Blue));
/// assert_eq!(Turtle::Blue.to_string(), "blue");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turtle {
    /// `red`
    Red,
    /// `yellow`
    Yellow,
    /// `green`
    Green,
    /// `blue`
    Blue,
    /// `purple`
    Purple,
}

impl Turtle {
    /// Every turtle, in colour order.
    pub const ALL: [Self; 5] = [Self::Red, Self::Yellow, Self::Green, Self::Blue, Self::Purple];

    /// This turtle's index in [`Turtle::ALL`].
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The first turtle that occurs for a second time.
    pub(crate) fn first_repeated(turtles: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut seen = [false; Self::ALL.len()];
        turtles.into_iter().find(|turtle| mem::replace(&mut seen[turtle.index()], true))
    }

    pub(crate) const fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue", "purple"][self.index()]
    }
}

impl fmt::Display for Turtle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
