//! Sets of (card, turtle) pairs, one bit for each.

use crate::{
    card::Card,
    hand::Hand,
    lanes::{ALL_WIDTH, EACH, Lanes, TurtleSet, WIDTH},
    turtle::Turtle,
};

/// A set of cards, each paired with a turtle that it suits.
///
/// A turtle's [lane](crate::lanes) has a bit for each card that can move it:
///
/// | 7 | 6 | 5 | 4 | 3 | 2 | 1 | 0 |
/// | --- | --- | --- | --- | --- | --- | --- | --- |
/// | `last+` | `-` | | `any-` | `++` | `last++` | `any+` | `+` |
///
/// The coloured cards are where a [`Hand`] counts them, and the wild cards fill the gaps.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pairs(u64);

const FORWARD: u64 = 1;
const ANY_FORWARD: u64 = 1 << 1;
const LAST_FORWARD_TWO: u64 = 1 << 2;
const FORWARD_TWO: u64 = 1 << 3;
const ANY_BACK: u64 = 1 << 4;
const BACK: u64 = 1 << 6;
const LAST_FORWARD: u64 = 1 << 7;
const COLOURED: u64 = FORWARD + FORWARD_TWO + BACK;

/// The bit within a lane, by [`Card::kind`].
const BIT: [u64; 7] =
    [FORWARD, FORWARD_TWO, BACK, ANY_FORWARD, ANY_BACK, LAST_FORWARD, LAST_FORWARD_TWO];

/// What each bit of the word stands for.
static PAIR_AT: [(Card, Turtle); 64] = {
    let mut table = [(Card::AnyForward, Turtle::Red); 64];
    let mut n = 0;
    while n < Card::ALL.len() * 5 {
        let card = Card::ALL[n / 5];
        let turtle = match card.turtle() {
            Some(pictured) => pictured,
            None => Turtle::ALL[n % 5],
        };
        table[Pairs::bit(card, turtle).trailing_zeros() as usize] = (card, turtle);
        n += 1;
    }
    table
};

/// For each value of a lane, where its set bits are, lowest first.
static SET_BITS: [[u8; 8]; 256] = {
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

impl Pairs {
    /// A hand's coloured cards with their own turtles, and its wild cards with each of `turtles`.
    #[inline]
    pub(crate) const fn held(hand: Hand, turtles: TurtleSet) -> Self {
        let wild = hand.held() >> ALL_WIDTH;
        // From bits 0, 3, 6 and 9 to bits 1, 4, 7 and 2.
        let wild = ((wild << 1) + (wild >> 7)) & 0xff;
        Self((hand.held() & (COLOURED * EACH)) + turtles.spread(wild))
    }

    /// The pairs that the rules allow, given who is off the start and who is last.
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
    pub(crate) fn contains(self, card: Card, turtle: Turtle) -> bool {
        card.suits(turtle) & (self.0 & Self::bit(card, turtle) != 0)
    }

    /// The number of pairs, in a set of at most five distinct cards.
    #[inline]
    pub(crate) const fn len(self) -> usize {
        self.running_totals().get(Turtle::Purple) as usize
    }

    /// The pair at the `n`th set bit, in a set of at most five distinct cards. It has no loop,
    /// because the end of one would be mispredicted in every turn of a random game.
    #[inline]
    pub(crate) fn nth(self, n: usize) -> (Card, Turtle) {
        let totals = self.running_totals();
        let lane = totals.at_least(n as u8 + 1).first_lane() % 64;
        let before = ((totals.0 << WIDTH) >> lane) as u8;
        let bits = &SET_BITS[usize::from((self.0 >> lane) as u8)];
        PAIR_AT[(lane + usize::from(bits[(n - usize::from(before)) % 8])) % 64]
    }

    /// Removes the pair that is first by card and then by turtle.
    #[inline]
    pub(crate) fn pop_first(&mut self) -> Option<(Card, Turtle)> {
        let groups = [COLOURED, ANY_FORWARD, ANY_BACK, LAST_FORWARD, LAST_FORWARD_TWO];
        let group = groups.into_iter().map(|bits| self.0 & (bits * EACH)).find(|&set| set != 0)?;
        self.0 -= 1 << group.trailing_zeros();
        Some(PAIR_AT[group.trailing_zeros() as usize])
    }

    #[inline]
    const fn bit(card: Card, turtle: Turtle) -> u64 {
        TurtleSet::only(turtle).spread(BIT[card.kind()])
    }

    /// For each turtle, the number of pairs in its lane and those before it.
    #[inline]
    const fn running_totals(self) -> Lanes {
        let (ones, threes) = (0o111 * EACH, 0o333 * EACH);
        let per_digit = self.0 - ((self.0 >> 1) & threes) - ((self.0 >> 2) & ones);
        // Three neighbouring octal digits count different cards, five at most, so nothing carries.
        Lanes(per_digit + (per_digit >> 3) + (per_digit >> 6)).masked(7).running_totals()
    }
}

impl FromIterator<(Card, Turtle)> for Pairs {
    fn from_iter<I: IntoIterator<Item = (Card, Turtle)>>(pairs: I) -> Self {
        Self(pairs.into_iter().fold(0, |set, (card, turtle)| set | Self::bit(card, turtle)))
    }
}
