//! A set of actions in one word.

use super::{
    Hand, TurtleSet,
    hand::COUNTER,
    lanes::{ALL_WIDTH, EACH, Lanes, VALUE_WIDTH, WIDTH, WORD_WIDTH},
};
use crate::pieces::{Action, Card, Kind, Turtle, limits::HAND_SIZE};

/// A bit for every action that can ever be legal.
///
/// A turtle's [lane](super::lanes) has a bit for each kind of card that can be played on it:
///
/// | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0 |
/// | --- | --- | --- | --- | --- | --- | --- | --- |
/// | `last+` | `-` | | `any-` | `++` | `last++` | `any+` | `+` |
///
/// The bits after the lanes are the discards, by card.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ActionSet(pub(super) u64);

/// Each kind's bit in a lane, by its index in [`Kind::ALL`]. A coloured card is where a [`Hand`]
/// counts it, and the wild cards fill the gaps.
const KIND_BITS: [u8; 8] = {
    let (mut bits, mut taken, mut kind) = ([0; 8], 0, 0);
    while kind < Kind::ALL.len() {
        bits[kind] = match kind.checked_sub(Kind::COLOURED) {
            None => 1 << (COUNTER * kind),
            Some(wild) => into_gaps(1 << (COUNTER * wild)),
        };
        assert!(bits[kind].is_power_of_two() && bits[kind] & taken == 0, "each kind needs a bit");
        taken += bits[kind];
        kind += 1;
    }
    assert!(ALL_WIDTH + Card::ALL.len() <= WORD_WIDTH, "the discards must fit behind the lanes");
    bits
};
pub(super) const COLOURED: u8 = bits_of(Kind::ALL.split_at(Kind::COLOURED).0);

/// Moves the wild cards' counters, at bits 0, 3, 6 and 9, between those of the coloured cards: one
/// bit up, to 1, 4, 7 and 10, and what has then left the byte comes round to its bottom, 10 to 2.
#[inline]
const fn into_gaps(wild: u64) -> u8 {
    let moved = wild << 1;
    (moved + (moved >> VALUE_WIDTH)) as u8
}

/// The table fits in a register, so there is no load, and no branch as in a `match`.
#[inline]
pub(super) const fn bit_of(kind: usize) -> u8 {
    (u64::from_le_bytes(KIND_BITS) >> (VALUE_WIDTH * kind)) as u8
}

#[inline]
const fn bits_of(mut kinds: &[Kind]) -> u8 {
    let mut bits = 0;
    while let [kind, rest @ ..] = kinds {
        bits |= bit_of(*kind as usize);
        kinds = rest;
    }
    bits
}

/// The number of an action's bit. A coloured card must be played on its own turtle.
#[inline]
pub(super) const fn bit_number(action: Action) -> usize {
    bit(action).trailing_zeros() as usize
}

#[inline]
const fn bit(action: Action) -> u64 {
    match action {
        Action::Play { card, turtle } => TurtleSet::only(turtle).spread(bit_of(card.kind())),
        Action::Discard { card } => 1 << (ALL_WIDTH + card.index()),
    }
}

/// The card and the turtle that each bit of the lanes stands for. The first table is so long that
/// any bit's number plus any byte needs no bounds check. [`TurtleSet::first`] has the second with
/// `Option`s: converting either to the other slows a turn down.
const MEANINGS: &([Card; WORD_WIDTH + 256], [Turtle; WORD_WIDTH + 1]) = &{
    let mut meanings = ([Card::AnyForward; WORD_WIDTH + 256], [Turtle::Red; WORD_WIDTH + 1]);
    let mut actions = Action::ALL.as_slice();
    while let &[play @ Action::Play { card, turtle }, ref rest @ ..] = actions {
        (meanings.0[bit_number(play)], meanings.1[bit_number(play)]) = (card, turtle);
        actions = rest;
    }
    meanings
};

/// For each value of a lane, where its set bits are, lowest first.
const SET_BITS: &[[u8; VALUE_WIDTH]; 256] = &{
    let mut table = [[0; VALUE_WIDTH]; 256];
    let mut n = 0;
    while n < 256 * VALUE_WIDTH {
        let (lane, bit) = (n / VALUE_WIDTH, n % VALUE_WIDTH);
        // A clear bit is overwritten by the next set one, or lies past the last.
        table[lane][(lane % (1 << bit)).count_ones() as usize] = bit as u8;
        n += 1;
    }
    table
};

impl ActionSet {
    pub(crate) const NONE: Self = Self(0);

    /// Every play of a card in this hand, on every turtle that the card suits.
    #[inline]
    pub(crate) const fn plays_of(hand: Hand) -> Self {
        let coloured = hand.held() & TurtleSet::ALL.spread(COLOURED);
        Self(coloured + TurtleSet::ALL.spread(into_gaps(hand.held() >> ALL_WIDTH)))
    }

    /// With the plays of these kinds of card on these turtles, none of which may be in the set yet.
    #[inline]
    pub(crate) const fn with_plays(self, kinds: &[Kind], turtles: TurtleSet) -> Self {
        Self(self.0 + turtles.spread(bits_of(kinds)))
    }

    #[inline]
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn has_discards(self) -> bool {
        self.0 >> ALL_WIDTH != 0
    }

    #[inline]
    pub(crate) fn contains(self, action: Action) -> bool {
        match action {
            Action::Play { card, turtle } => card.suits(turtle) & (self.0 & bit(action) != 0),
            Action::Discard { .. } => self.0 & bit(action) != 0,
        }
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The play at a position that `pick` chooses, given their number. The set must hold plays from
    /// one hand, and nothing else. Their order is that of the bits, which seeded games rest on.
    ///
    /// There is no loop here, because its end would be mispredicted in every turn of a random game.
    #[inline(always)]
    pub(crate) fn pick_play(self, pick: impl FnOnce(usize) -> usize) -> Action {
        // Each octal digit becomes the number of its set bits.
        let per_digit =
            self.0 - ((self.0 >> 1) & (0o333 * EACH)) - ((self.0 >> 2) & (0o111 * EACH));
        // Multiplying adds each digit to the next two. Those three count different cards.
        const { assert!(HAND_SIZE <= 0o7, "the sum of three digits must not carry") };
        let per_lane = Lanes((per_digit * 0o111) >> 6).masked(0o7);
        let totals = per_lane.running_totals();

        let n = pick(per_lane.total());
        let lane = totals.above(n).first_lane();
        let in_earlier_lanes = ((totals.0 << WIDTH) >> lane) as u8;
        let set_bits = &SET_BITS[usize::from((self.0 >> lane) as u8)];
        let bit = set_bits[(n - usize::from(in_earlier_lanes)) % VALUE_WIDTH];
        Action::Play { card: MEANINGS.0[lane + usize::from(bit)], turtle: MEANINGS.1[lane] }
    }
}

impl FromIterator<Action> for ActionSet {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        Self(actions.into_iter().fold(0, |set, action| set | bit(action)))
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::{super::hand::all_hands, *};

    #[test]
    fn the_plays_of_every_hand_are_found_listed_and_picked_as_in_a_plain_list() {
        for hand in all_hands() {
            let is_held =
                |a: &Action| matches!(a, Action::Play { card, .. } if hand.contains(card));
            let mut plays: Vec<_> = Action::ALL.into_iter().filter(is_held).collect();
            let set = ActionSet::plays_of(Hand::new(&hand));
            assert!(set == plays.iter().copied().collect());
            assert!(set.in_order().eq(plays.iter().copied()));

            plays.sort_by_key(|&play| bit_number(play));
            for (n, &play) in plays.iter().enumerate() {
                let pick = |len| if len == plays.len() { n } else { panic!("{len} of {plays:?}") };
                assert_eq!(set.pick_play(pick), play);
            }
        }
    }
}
