//! A set of actions, rearranged for listing.

use core::num::NonZero;

use super::{
    ActionSet, TurtleSet,
    action_set::{COLOURED, bit_number, bit_of},
    lanes::{ALL_WIDTH, WORD_WIDTH},
};
use crate::pieces::{Action, Card, Kind, limits::TURTLES};

/// The actions of a set, such that the lowest bit is always the next one in sorting order. Finding
/// that takes no branch. Plays are laid out like this, and discards by card from bit 0:
///
/// ```text
/// | last++ | last+ | any- | any+ | the coloured plays, still in their lanes |
///    a bit for each turtle       FIRST_WILD                                 0
/// ```
#[derive(Clone)]
pub(crate) struct InOrder {
    bits: u64,
    meanings: &'static [Action; WORD_WIDTH],
}

/// The bit after the last coloured play.
const FIRST_WILD: usize = TurtleSet::ALL.spread(COLOURED).ilog2() as usize + 1;

/// Where the plays of a wild kind of card begin.
#[inline]
const fn first_play(wild: usize) -> usize {
    FIRST_WILD + TURTLES * (wild - Kind::COLOURED)
}

const PLAYS: &[Action; WORD_WIDTH] = &{
    let mut plays = *DISCARDS;
    let mut actions = Action::ALL.as_slice();
    while let &[play @ Action::Play { card, turtle }, ref rest @ ..] = actions {
        match card.turtle() {
            Some(_) => plays[bit_number(play)] = play,
            None => plays[first_play(card.kind()) + turtle.index()] = play,
        }
        actions = rest;
    }
    plays
};

const DISCARDS: &[Action; WORD_WIDTH] = &{
    let mut discards = [Action::Discard { card: Card::AnyForward }; WORD_WIDTH];
    let mut bit = 0;
    while bit < Card::ALL.len() {
        discards[bit] = Action::Discard { card: Card::ALL[bit] };
        bit += 1;
    }
    discards
};

impl ActionSet {
    /// The actions by card and then by turtle. The set must not mix plays with discards.
    #[inline]
    pub(crate) fn in_order(self) -> InOrder {
        if self.has_discards() {
            return InOrder { bits: self.0 >> ALL_WIDTH, meanings: DISCARDS };
        }
        let mut bits = self.0 & TurtleSet::ALL.spread(COLOURED);
        for wild in Kind::COLOURED..Kind::ALL.len() {
            let turtles = TurtleSet::from_lowest_bits(self.0 >> bit_of(wild).trailing_zeros());
            bits += turtles.side_by_side() << first_play(wild);
        }
        InOrder { bits, meanings: PLAYS }
    }
}

impl Iterator for InOrder {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        let bit = NonZero::new(self.bits)?.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(self.meanings[bit as usize])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.bits.count_ones() as usize;
        (len, Some(len))
    }
}
