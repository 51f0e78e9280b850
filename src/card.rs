//! The movement cards.

use core::{cmp::Ordering, fmt};

use crate::turtle::Turtle;

/// A movement card. Cards sort in the order of [`Card::ALL`].
///
/// ```
/// use turtle_race::{Card, Turtle};
///
/// let card: Card = "green++".parse()?;
/// assert_eq!(card, Card::ForwardTwo(Turtle::Green));
/// assert_eq!((card.turtle(), card.steps()), (Some(Turtle::Green), 2));
/// # Ok::<(), turtle_race::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Card {
    /// `red+`: that turtle goes one space forward.
    Forward(Turtle),
    /// `red++`: that turtle goes two spaces forward.
    ForwardTwo(Turtle),
    /// `red-`: that turtle goes one space back.
    Back(Turtle),
    /// `any+`: a turtle of the player's choice goes one space forward.
    AnyForward,
    /// `any-`: a turtle of the player's choice goes one space back.
    AnyBack,
    /// `last+`: a turtle on the rearmost occupied space goes one space forward.
    LastForward,
    /// `last++`: a turtle on the rearmost occupied space goes two spaces forward.
    LastForwardTwo,
}

impl Card {
    /// Every distinct card: `+`, `++` and `-` for each turtle in turn, then `any+`, `any-`,
    /// `last+` and `last++`.
    #[rustfmt::skip]
    pub const ALL: [Self; 19] = {
        use {Card::*, Turtle::*};
        [
            Forward(Red), ForwardTwo(Red), Back(Red),
            Forward(Yellow), ForwardTwo(Yellow), Back(Yellow),
            Forward(Green), ForwardTwo(Green), Back(Green),
            Forward(Blue), ForwardTwo(Blue), Back(Blue),
            Forward(Purple), ForwardTwo(Purple), Back(Purple),
            AnyForward, AnyBack, LastForward, LastForwardTwo,
        ]
    };

    /// This card's place in [`Card::ALL`].
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        let colour = match self.turtle() {
            Some(turtle) => turtle.index(),
            // The wild kinds are numbered from 3, and so come straight after the last colour.
            None => Turtle::Purple.index(),
        };
        3 * colour + self.kind()
    }

    /// How far the card moves a turtle: 1, 2 or -1.
    #[inline]
    #[must_use]
    pub const fn steps(self) -> i8 {
        self.by_kind([1, 2, -1_i8 as u8, 1, -1_i8 as u8, 1, 2, 0]) as i8
    }

    /// The turtle pictured on the card, or `None` for a wild card (`any` or `last`).
    #[inline]
    #[must_use]
    pub const fn turtle(self) -> Option<Turtle> {
        match self {
            Self::Forward(turtle) | Self::ForwardTwo(turtle) | Self::Back(turtle) => Some(turtle),
            _ => None,
        }
    }

    /// This card's entry in a table that follows the order of the variants. The table fits in a
    /// register, so there is no load, and no branch to be mispredicted as in a `match`.
    #[inline]
    pub(crate) const fn by_kind(self, table: [u8; 8]) -> u8 {
        (u64::from_le_bytes(table) >> (8 * self.kind())) as u8
    }

    #[inline]
    const fn kind(self) -> usize {
        match self {
            Self::Forward(_) => 0,
            Self::ForwardTwo(_) => 1,
            Self::Back(_) => 2,
            Self::AnyForward => 3,
            Self::AnyBack => 4,
            Self::LastForward => 5,
            Self::LastForwardTwo => 6,
        }
    }

    /// Whether the card is wild or pictures this turtle.
    #[inline]
    pub(crate) const fn suits(self, turtle: Turtle) -> bool {
        match self.turtle() {
            Some(pictured) => pictured.index() == turtle.index(),
            None => true,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; 19] = [
            "red+", "red++", "red-",
            "yellow+", "yellow++", "yellow-",
            "green+", "green++", "green-",
            "blue+", "blue++", "blue-",
            "purple+", "purple++", "purple-",
            "any+", "any-", "last+", "last++",
        ];
        NAMES[self.index()]
    }
}

impl Ord for Card {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Card {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
