//! A set of actions in one word.

use core::num::NonZero;

use crate::{
    action::Action,
    card::Card,
    hand::Hand,
    lanes::{ALL_WIDTH, EACH, Lanes, TurtleSet, WIDTH},
    turtle::Turtle,
};

/// A bit for every action that can ever be legal.
///
/// A turtle's [lane](crate::lanes) has a bit for each card that can be played on it:
///
/// | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0 |
/// | --- | --- | --- | --- | --- | --- | --- | --- |
/// | `last+` | `-` | | `any-` | `++` | `last++` | `any+` | `+` |
///
/// The coloured cards are where a [`Hand`] counts them, and the wild cards fill the gaps. The 19
/// bits after the lanes are the discards, by card.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ActionBits(u64);

const FORWARD: u8 = 1;
const ANY_FORWARD: u8 = 0b10;
const LAST_FORWARD_TWO: u8 = 0b100;
const FORWARD_TWO: u8 = 0b1000;
const ANY_BACK: u8 = 0b1_0000;
const BACK: u8 = 0b100_0000;
const LAST_FORWARD: u8 = 0b1000_0000;
const COLOURED: u8 = FORWARD + FORWARD_TWO + BACK;

/// The card that each bit of the lanes stands for. It is so long that any bit's number plus any
/// byte needs no bounds check.
const CARD_AT: &[Card; 64 + 256] = &{
    let mut cards = [Card::AnyForward; 64 + 256];
    let mut n = 0;
    while n < Card::ALL.len() * 5 {
        let (card, turtle) = (Card::ALL[n / 5], Turtle::ALL[n % 5]);
        if card.suits(turtle) {
            cards[play_bit(card, turtle).trailing_zeros() as usize] = card;
        }
        n += 1;
    }
    cards
};

/// The turtle whose lane each bit is in. [`TurtleSet::first`] has the same table with `Option`s:
/// converting either to the other slows a turn down.
const TURTLE_AT: &[Turtle; 65] = &{
    let mut turtles = [Turtle::Red; 65];
    let mut bit = 0;
    while bit < ALL_WIDTH {
        turtles[bit] = Turtle::ALL[bit / WIDTH];
        bit += 1;
    }
    turtles
};

/// For each value of a lane, where its set bits are, lowest first.
const SET_BITS: &[[u8; 8]; 256] = &{
    let mut table = [[0; 8]; 256];
    let mut n = 0;
    while n < 256 * 8 {
        let (lane, bit) = (n / 8, n % 8);
        // A clear bit is overwritten by the next set one, or lies past the last.
        table[lane][(lane % (1 << bit)).count_ones() as usize] = bit as u8;
        n += 1;
    }
    table
};

impl ActionBits {
    pub(crate) const NONE: Self = Self(0);

    /// Every play of a card in this hand, on every turtle that the card suits.
    #[inline]
    pub(crate) const fn plays(hand: Hand) -> Self {
        let wild = hand.held() >> ALL_WIDTH;
        // From bits 0, 3, 6 and 9 to bits 1, 4, 7 and 2.
        let wild = ((wild << 1) + (wild >> 7)) as u8;
        Self((hand.held() & TurtleSet::ALL.spread(COLOURED)) + TurtleSet::ALL.spread(wild))
    }

    /// Every play that the rules allow, given who is off the start and who is last.
    #[inline]
    pub(crate) const fn playable(off_the_start: TurtleSet, last: TurtleSet) -> Self {
        Self(
            TurtleSet::ALL.spread(FORWARD + FORWARD_TWO + ANY_FORWARD)
                + off_the_start.spread(BACK + ANY_BACK)
                + last.spread(LAST_FORWARD + LAST_FORWARD_TWO),
        )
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
            Action::Play { card, turtle } => {
                card.suits(turtle) & (self.0 & play_bit(card, turtle) != 0)
            }
            Action::Discard { .. } => self.0 & bit(action) != 0,
        }
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The play at a position that `pick` chooses, given their number. The set must hold plays of
    /// one to five distinct cards, and nothing else.
    ///
    /// There is no loop here, because its end would be mispredicted in every turn of a random game.
    #[inline(always)]
    pub(crate) fn pick_play(self, pick: impl FnOnce(usize) -> usize) -> Action {
        let per_digit =
            self.0 - ((self.0 >> 1) & (0o333 * EACH)) - ((self.0 >> 2) & (0o111 * EACH));
        // Three neighbouring octal digits count different cards, five at most, so nothing carries.
        let per_lane = Lanes((per_digit * 0o111) >> 6).masked(7);
        let totals = per_lane.running_totals();

        let n = pick(per_lane.total());
        let lane = totals.above(n).first_lane();
        let in_earlier_lanes = ((totals.0 << WIDTH) >> lane) as u8;
        let set_bits = &SET_BITS[usize::from((self.0 >> lane) as u8)];
        let bit = set_bits[(n - usize::from(in_earlier_lanes)) % 8];
        Action::Play { card: CARD_AT[lane + usize::from(bit)], turtle: TURTLE_AT[lane] }
    }

    /// The actions by card and then by turtle. The set must not mix plays with discards.
    #[inline]
    pub(crate) fn in_order(self) -> InOrder {
        if self.has_discards() {
            return InOrder { bits: self.0 >> ALL_WIDTH, meanings: DISCARDS };
        }
        let mut bits = self.0 & TurtleSet::ALL.spread(COLOURED);
        for (n, wild) in [ANY_FORWARD, ANY_BACK, LAST_FORWARD, LAST_FORWARD_TWO].iter().enumerate()
        {
            bits += TurtleSet::from_lowest_bits(self.0 >> wild.ilog2()).packed()
                << (FIRST_WILD + 5 * n);
        }
        InOrder { bits, meanings: PLAYS }
    }
}

/// A set of actions, rearranged so that the lowest bit is always the next action. Finding that
/// takes no branch.
#[derive(Clone)]
pub(crate) struct InOrder {
    bits: u64,
    meanings: &'static [Action; 64],
}

/// The coloured plays stay in their lanes. From this bit on come five plays for each wild card.
const FIRST_WILD: usize = ALL_WIDTH - 2;

const PLAYS: &[Action; 64] = &{
    let mut plays = *DISCARDS;
    let mut bit = 0;
    while bit < FIRST_WILD + 4 * 5 {
        plays[bit] = match bit.checked_sub(FIRST_WILD) {
            None => Action::Play { card: CARD_AT[bit], turtle: TURTLE_AT[bit] },
            Some(n) => Action::Play { card: Card::ALL[15 + n / 5], turtle: Turtle::ALL[n % 5] },
        };
        bit += 1;
    }
    plays
};

const DISCARDS: &[Action; 64] = &{
    let mut discards = [Action::Discard { card: Card::AnyForward }; 64];
    let mut bit = 0;
    while bit < Card::ALL.len() {
        discards[bit] = Action::Discard { card: Card::ALL[bit] };
        bit += 1;
    }
    discards
};

impl InOrder {
    #[inline]
    pub(crate) const fn len(&self) -> usize {
        self.bits.count_ones() as usize
    }

    #[inline]
    pub(crate) fn pop_first(&mut self) -> Option<Action> {
        let bit = NonZero::new(self.bits)?.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(self.meanings[bit as usize])
    }
}

impl FromIterator<Action> for ActionBits {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        Self(actions.into_iter().fold(0, |set, action| set | bit(action)))
    }
}

#[inline]
fn bit(action: Action) -> u64 {
    match action {
        Action::Play { card, turtle } => play_bit(card, turtle),
        Action::Discard { card } => 1 << (ALL_WIDTH + card.index()),
    }
}

#[inline]
const fn play_bit(card: Card, turtle: Turtle) -> u64 {
    let bits =
        [FORWARD, FORWARD_TWO, BACK, ANY_FORWARD, ANY_BACK, LAST_FORWARD, LAST_FORWARD_TWO, 0];
    TurtleSet::only(turtle).spread(card.by_kind(bits))
}
