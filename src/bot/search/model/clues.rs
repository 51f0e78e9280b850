//! What one play says about which turtle its player owns.

use super::{Chances, TURTLES, grid::Grid, layout::Layout};
use crate::{Action, Card, Turtle};

/// A clue is what a play meant for one turtle: the kind of card, how near the finish the move
/// ended, the turtle's [`Role`] in it, and its rank afterwards.
const CLUE: Grid<4> = Grid::new(0, [KINDS, STAGES, Role::COUNT, TURTLES]);
pub const CLUES: usize = CLUE.end();

const KINDS: usize = 7;
const STAGES: usize = 3;

/// The number of each turtle's clue, by [`Turtle::index`].
pub type Clues = [usize; TURTLES];

/// For each clue, how much likelier it makes its turtle to be the mover's.
pub type Likelihoods = [f32; CLUES];

/// What a move did to a turtle.
#[derive(Clone, Copy)]
enum Role {
    Untouched,
    LeftBehind,
    LandedOn,
    Carried,
    Named,
}

impl Role {
    const COUNT: usize = Self::Named as usize + 1;

    #[inline]
    fn of(turtle: Turtle, named: Turtle, before: &Layout, after: &Layout) -> Self {
        match (before.share_a_space(turtle, named), after.share_a_space(turtle, named)) {
            (true, true) if turtle == named => Self::Named,
            (true, true) => Self::Carried,
            (false, true) => Self::LandedOn,
            (true, false) => Self::LeftBehind,
            (false, false) => Self::Untouched,
        }
    }
}

/// Each turtle's clue from one action. A discard is forced, and so gives none.
#[inline]
pub fn clues(before: &Layout, action: Action, after: &Layout) -> Option<Clues> {
    let Action::Play { card, turtle: named } = action else { return None };
    let stage = match after.to_go(named) {
        ..=2 => 0,
        3..=5 => 1,
        6.. => 2,
    };
    let mut clues = [0; TURTLES];
    for turtle in Turtle::ALL {
        let role = Role::of(turtle, named, before, after);
        clues[turtle.index()] = CLUE.row([kind(card), stage, role as usize, after.rank(turtle)]);
    }
    Some(clues)
}

/// The likelihood of each turtle's clue.
#[inline]
pub fn weigh(clues: Clues, likelihoods: &Likelihoods) -> Chances {
    clues.map(|clue| likelihoods[clue])
}

/// What a card does, whatever its colour.
#[inline]
pub fn kind(card: Card) -> usize {
    match card {
        Card::Forward(_) => 0,
        Card::ForwardTwo(_) => 1,
        Card::Back(_) => 2,
        Card::AnyForward => 3,
        Card::AnyBack => 4,
        Card::LastForward => 5,
        Card::LastForwardTwo => 6,
    }
}
