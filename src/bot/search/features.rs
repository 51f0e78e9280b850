//! What the value network is told about a seat that has just moved.
//!
//! No feature names a colour or counts from the start, so one model serves every seat and track.
//! A change here needs new weights.

use super::{policy::Style, reputation::Chances};
use crate::{Board, Card, StackWinner, Turtle};

pub(super) const TURTLES: usize = Turtle::ALL.len();
/// The cards in a hand while the race is on.
pub(super) const HAND: usize = 5;
/// `+`, `++` and `-`.
pub(super) const STEPS: usize = 3;

/// How surely a rival owns a turtle: the chances at which each next grade begins.
const GRADES_FROM: [f32; 4] = [0.08, 0.36, 0.62, 0.88];
const GRADES: usize = GRADES_FROM.len() + 1;
// How many values the methods of `Layout` give, and three of the relations.
const PLACES: usize = 11 * 4;
const RELATIONS: usize = 11;
const REACHES: usize = 3;
const BESIDE: usize = RELATIONS / 2;
const UNDER: usize = BESIDE - 1;
const ABOVE: usize = BESIDE + 1;

// The first row of each group of features. A group's size is the product of what it tells apart.
pub(super) const LEAD: usize = 0;
pub(super) const EXPOSURE: usize = LEAD + 1;
const COMPANY: usize = EXPOSURE + 1;
const OWN_PLACE: usize = COMPANY + (TURTLES - 1) * Style::ALL.len();
const PLACE: usize = OWN_PLACE + PLACES * 2;
const FROM_OWN: usize = PLACE + GRADES * PLACES;
const FROM_CHIEF: usize = FROM_OWN + GRADES * RELATIONS * 3;
const OWN_CARD: usize = FROM_CHIEF + (RELATIONS + 2) * 4;
const OTHER_CARD: usize = OWN_CARD + REACHES * STEPS;
const ANY_CARD: usize = OTHER_CARD + REACHES * 4 * 3 * STEPS;
const LAST_CARD: usize = ANY_CARD + 2 * REACHES;
const UNKNOWN_CARD: usize = LAST_CARD + 2 * 4;
pub(super) const ROWS: usize = UNKNOWN_CARD + 1;

/// Two rows for the seat, three for each other turtle, and one for each card that is kept.
const ACTIVE: usize = 2 + 3 * (TURTLES - 1) + (HAND - 1);

/// The network's rows to add up: whole ones, and those that count by degrees.
pub(super) struct Features {
    pub(super) rows: [u16; ACTIVE],
    pub(super) amounts: [(usize, f32); 2],
}

/// Where each turtle stands, by [`Turtle::index`].
pub(super) struct Layout {
    pub(super) spaces: [u8; TURTLES],
    /// 0 for the top turtle of the foremost stack, whichever end of a stack wins.
    pub(super) ranks: [u8; TURTLES],
    order: [Turtle; TURTLES],
    finish: u8,
}

impl Layout {
    #[inline]
    pub(super) fn new(board: &Board) -> Self {
        let (order, mut ranks) = (board.ranking(StackWinner::Top), [0; TURTLES]);
        (0..).zip(order).for_each(|(rank, turtle)| ranks[turtle.index()] = rank);
        let spaces = Turtle::ALL.map(|turtle| board.space_of(turtle));
        Self { spaces, ranks, order, finish: board.spaces() - 1 }
    }

    pub(super) fn to_go(&self, turtle: usize) -> usize {
        usize::from(self.finish - self.spaces[turtle])
    }

    /// 0 on the start. Otherwise the spaces to go, of which the far ones are taken together, and
    /// whether the turtle has another under it and one on top.
    fn place(&self, turtle: usize) -> usize {
        let (to_go, rank) = (self.to_go(turtle), usize::from(self.ranks[turtle]));
        let is_here = |other: &Turtle| self.spaces[other.index()] == self.spaces[turtle];
        let here = |rank: usize| usize::from(self.order.get(rank).is_some_and(is_here));
        let distance = to_go.min(9) + usize::from(to_go > 11);
        (4 * distance + 2 * here(rank + 1) + here(rank.wrapping_sub(1))) * self.started(turtle)
    }

    fn started(&self, turtle: usize) -> usize {
        usize::from(self.spaces[turtle] > 0)
    }

    /// One space from the finish, two, or more.
    fn reach(&self, turtle: usize) -> usize {
        self.to_go(turtle).clamp(1, REACHES) - 1
    }

    /// From 0 to 3 for four or more spaces behind to one behind; 4 under, 5 beside (on the start)
    /// and 6 above; from 7 to 10 for one space ahead to four or more.
    fn relation(&self, turtle: usize, from: usize) -> usize {
        let gap = (i32::from(self.spaces[turtle]) - i32::from(self.spaces[from])).clamp(-4, 4);
        let side = if self.ranks[turtle] < self.ranks[from] { 1 } else { -1 };
        (BESIDE as i32 + gap + side * (self.started(turtle) | self.started(from)) as i32) as usize
    }

    fn is_last(&self, turtle: usize) -> usize {
        usize::from(self.spaces[turtle] == self.spaces[self.order[TURTLES - 1].index()])
    }
}

/// What a seat knows of the table, apart from the board and its cards.
pub(super) struct Outlook {
    pub(super) own: Turtle,
    /// For each turtle, the chance that a rival owns it.
    pub(super) owned: Chances,
    grades: [usize; TURTLES],
    /// The number of rivals, and their mean style.
    company: usize,
}

impl Outlook {
    pub(super) fn new(own: Turtle, owned: Chances, rivals: impl Iterator<Item = Style>) -> Self {
        let grades = owned.map(|chance| GRADES_FROM.iter().filter(|&&from| chance >= from).count());
        let (count, skill) = rivals.fold((0, 0), |(n, sum), style| (n + 1, sum + style as usize));
        let company = (count - 1) * Style::ALL.len() + (skill + count / 2) / count;
        Self { own, owned, grades, company }
    }

    /// The whole rows for a board. Cards that are left out of `kept` count as unknown.
    #[inline]
    pub(super) fn rows(&self, at: &Layout, kept: &[Card]) -> [u16; ACTIVE] {
        let (own, mut rows, mut filled) = (self.own.index(), [UNKNOWN_CARD as u16; ACTIVE], 0);
        let mut push = |row: usize| (rows[filled], filled) = (row as u16, filled + 1);
        // The chief rival is the foremost turtle that is likely to be owned; failing that, `own`.
        let likely = |&turtle: &usize| self.grades[turtle] >= GRADES / 2;
        let chief = at.order.map(Turtle::index).into_iter().find(likely).unwrap_or(own);

        push(COMPANY + self.company);
        push(OWN_PLACE + at.place(own) * 2 + at.is_last(own));
        let stage = usize::from(at.to_go(own) > 2) + usize::from(at.to_go(own) > 4);
        // For each turtle, the row of its `+` card. Those of its other cards follow.
        let mut cards = [OWN_CARD + at.reach(own) * STEPS; TURTLES];
        for turtle in (0..TURTLES - 1).map(|other| other + usize::from(other >= own)) {
            let (grade, relation) = (self.grades[turtle], at.relation(turtle, own));
            // Behind, under, above or ahead.
            let side = [UNDER, ABOVE, ABOVE + 1].iter().filter(|&&from| relation >= from).count();
            let from_chief = match chief {
                _ if chief == own => RELATIONS,
                _ if chief == turtle => RELATIONS + 1,
                _ => at.relation(turtle, chief),
            };
            push(PLACE + grade * PLACES + at.place(turtle));
            push(FROM_OWN + (grade * RELATIONS + relation) * 3 + stage);
            push(FROM_CHIEF + from_chief * 4 + side);
            // Whether its cards move no rival, perhaps one, or surely one.
            let danger = if from_chief == UNDER { 2 } else { grade.div_ceil(2) };
            cards[turtle] = OTHER_CARD + ((at.reach(turtle) * 4 + side) * 3 + danger) * STEPS;
        }
        let any = ANY_CARD + at.reach(at.order[0].index());
        let last = LAST_CARD + 2 * at.is_last(own) + at.is_last(chief);
        let wild = [any, any + REACHES, last, last + 4];
        // `Card::ALL` has each turtle's cards in turn, and then the wild ones.
        for card in kept.iter().map(|card| card.index()) {
            let coloured = cards.get(card / STEPS).map(|first| first + card % STEPS);
            push(coloured.unwrap_or_else(|| wild[card - TURTLES * STEPS]));
        }
        rows
    }
}
