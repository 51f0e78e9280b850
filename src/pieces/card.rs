//! The movement cards.

use core::{cmp::Ordering, fmt};

use super::Turtle;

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

/// What a card does, whatever its colour. The coloured kinds come first.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Forward,
    ForwardTwo,
    Back,
    AnyForward,
    AnyBack,
    LastForward,
    LastForwardTwo,
}

impl Kind {
    pub(crate) const ALL: [Self; 7] = {
        use Kind::*;
        [Forward, ForwardTwo, Back, AnyForward, AnyBack, LastForward, LastForwardTwo]
    };
    /// How many kinds come in each colour.
    pub(crate) const COLOURED: usize = Self::AnyForward as usize;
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

    /// This card's index in [`Card::ALL`].
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        let colour = match self.turtle() {
            Some(turtle) => turtle.index(),
            // The wild kinds follow the coloured ones, and so come straight after the last colour.
            None => Turtle::Purple.index(),
        };
        Kind::COLOURED * colour + self.kind()
    }

    /// How far the card moves a turtle: 1, 2 or -1.
    #[inline]
    #[must_use]
    pub const fn steps(self) -> i8 {
        match self {
            Self::Forward(_) | Self::AnyForward | Self::LastForward => 1,
            Self::ForwardTwo(_) | Self::LastForwardTwo => 2,
            Self::Back(_) | Self::AnyBack => -1,
        }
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

    /// The index of the card's kind in [`Kind::ALL`]. Returning a `Kind` would compile to a jump,
    /// which random games mispredict.
    #[inline]
    pub(crate) const fn kind(self) -> usize {
        match self {
            Self::Forward(_) => Kind::Forward as usize,
            Self::ForwardTwo(_) => Kind::ForwardTwo as usize,
            Self::Back(_) => Kind::Back as usize,
            Self::AnyForward => Kind::AnyForward as usize,
            Self::AnyBack => Kind::AnyBack as usize,
            Self::LastForward => Kind::LastForward as usize,
            Self::LastForwardTwo => Kind::LastForwardTwo as usize,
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
        const NAMES: [&str; Card::ALL.len()] = [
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
