//! What the value network is told about a seat that has just moved.
//!
//! Each feature chooses one row of the network from its [`Grid`]. A change here needs new weights.

use super::{
    HAND, TURTLES,
    clues::kind,
    grid::{Grid, YES_OR_NO},
    layout::{Footing, Layout, Relation, Side},
    outlook::{Outlook, Suspicion},
    style::Style,
    supply::Supply,
};
use crate::{Card, Turtle};

// Two rows count by degrees.
/// The chance that no rival's turtle ranks ahead.
const LEAD: usize = 0;
/// The chance that onlookers give to the seat's true turtle.
const EXPOSURE: usize = 1;

// The seat.
/// The number of rivals, and their mean style.
const COMPANY: Grid<2> = Grid::new(EXPOSURE + 1, [TURTLES - 1, Style::COUNT]);
/// The [`Footing`] of the seat's turtle, and whether it is last.
const OWN_FOOTING: Grid<4> =
    Grid::new(COMPANY.end(), [Footing::DISTANCES, YES_OR_NO, YES_OR_NO, YES_OR_NO]);

// Each other turtle.
/// How far it is suspected, and its [`Footing`].
const FOOTING: Grid<4> =
    Grid::new(OWN_FOOTING.end(), [Suspicion::COUNT, Footing::DISTANCES, YES_OR_NO, YES_OR_NO]);
/// How far it is suspected, its relation to the seat's turtle, and that turtle's [`stage`].
const FROM_OWN: Grid<3> = Grid::new(FOOTING.end(), [Suspicion::COUNT, Relation::COUNT, STAGES]);
/// Its relation to the chief rival, and its side of the seat's turtle.
const FROM_CHIEF: Grid<2> = Grid::new(FROM_OWN.end(), [Relation::COUNT, Side::COUNT]);
/// Instead of that, only its side: if there is no chief rival, or if it is that rival itself.
const NO_CHIEF: Grid<1> = Grid::new(FROM_CHIEF.end(), [Side::COUNT]);
const IS_CHIEF: Grid<1> = Grid::new(NO_CHIEF.end(), [Side::COUNT]);

// Each card that is kept.
/// One of the seat's own colour: that turtle's reach, and the kind of card.
const OWN_CARD: Grid<2> = Grid::new(IS_CHIEF.end(), [Layout::REACHES, COLOURED_KINDS]);
/// One of another colour: that turtle's reach, side and [`Danger`], and the kind of card.
const OTHER_CARD: Grid<4> =
    Grid::new(OWN_CARD.end(), [Layout::REACHES, Side::COUNT, Danger::COUNT, COLOURED_KINDS]);
/// An `any` card: whether it goes back, and the reach of the foremost turtle.
const ANY_CARD: Grid<2> = Grid::new(OTHER_CARD.end(), [YES_OR_NO, Layout::REACHES]);
/// A `last` card: whether it is a `++`, and whether it can move the seat's turtle and the chief's.
const LAST_CARD: Grid<3> = Grid::new(ANY_CARD.end(), [YES_OR_NO, YES_OR_NO, YES_OR_NO]);
/// A card in a hand that the judge of a move cannot see.
const UNKNOWN_CARD: usize = LAST_CARD.end();

// The cards that can still be played.
/// Those of the seat's colour: their steps forward, and their steps back.
const OWN_SUPPLY: Grid<2> = Grid::new(UNKNOWN_CARD + 1, [MOST_FORWARD + 1, MOST_BACK + 1]);
/// The same for the chief rival or else the foremost turtle, and which of those two it is.
const CHIEF_SUPPLY: Grid<3> =
    Grid::new(OWN_SUPPLY.end(), [MOST_FORWARD + 1, MOST_BACK + 1, YES_OR_NO]);
/// The `any+` cards, the `any-` cards, and the [`stage`] of the draw pile in rounds of play.
const WILD_SUPPLY: Grid<3> = Grid::new(CHIEF_SUPPLY.end(), [MOST_ANY + 1, MOST_BACK + 1, STAGES]);

pub const ROWS: usize = WILD_SUPPLY.end();

/// Two rows for the seat, three for the supply, three for each other turtle, and one for each card
/// that is kept.
const ACTIVE: usize = 2 + 3 + 3 * (TURTLES - 1) + (HAND - 1);

/// `+`, `++` and `-`.
const COLOURED_KINDS: usize = 3;
const STAGES: usize = 3;
// A larger supply counts as this much.
const MOST_FORWARD: usize = 7;
const MOST_BACK: usize = 2;
const MOST_ANY: usize = 4;

/// Whether a card of some colour would move a rival's turtle.
#[derive(Clone, Copy)]
enum Danger {
    No,
    Perhaps,
    Surely,
}

impl Danger {
    const COUNT: usize = Self::Surely as usize + 1;
}

/// The rows of the network to add up.
pub struct Features {
    /// Rows that count by degrees, each with its amount.
    pub amounts: [(usize, f32); 2],
    /// Rows that count whole.
    pub rows: [usize; ACTIVE],
    filled: usize,
}

impl Features {
    /// Cards that are left out of `kept` count as unknown.
    #[inline]
    pub fn new(
        outlook: &Outlook,
        at: &Layout,
        supply: &Supply,
        kept: &[Card],
        lead: f32,
        exposure: f32,
    ) -> Self {
        let amounts = [(LEAD, lead), (EXPOSURE, exposure)];
        let mut features = Self { amounts, rows: [UNKNOWN_CARD; ACTIVE], filled: 0 };
        let own = outlook.own;
        let foremost = at.racers().first().copied().unwrap_or(own);
        let scene = Scene { outlook, at, supply, own, foremost, chief: outlook.chief(at) };

        features.push(COMPANY.row([outlook.rivals - 1, outlook.skill]));
        features.push(scene.own_footing());
        features.push(scene.own_supply());
        features.push(scene.chief_supply());
        features.push(scene.wild_supply());
        for turtle in Turtle::ALL {
            if turtle != own {
                features.push(scene.footing(turtle));
                features.push(scene.seen_from_own(turtle));
                features.push(scene.seen_from_chief(turtle));
            }
        }
        for &card in kept {
            features.push(scene.card(card));
        }
        features
    }

    #[inline]
    fn push(&mut self, row: usize) {
        self.rows[self.filled] = row;
        self.filled += 1;
    }
}

/// A board as one seat sees it. Its methods give the row of one feature each.
struct Scene<'a> {
    outlook: &'a Outlook,
    at: &'a Layout,
    supply: &'a Supply,
    own: Turtle,
    /// The seat's own turtle if all are on the start.
    foremost: Turtle,
    chief: Option<Turtle>,
}

impl Scene<'_> {
    #[inline]
    fn own_footing(&self) -> usize {
        let Footing { distance, rides, carries } = self.at.footing(self.own);
        OWN_FOOTING.row([distance, rides.into(), carries.into(), self.at.is_last(self.own).into()])
    }

    #[inline]
    fn own_supply(&self) -> usize {
        let forward = self.supply.steps_forward(self.own).min(MOST_FORWARD);
        let back = self.supply.steps_back(self.own).min(MOST_BACK);
        OWN_SUPPLY.row([forward, back])
    }

    #[inline]
    fn chief_supply(&self) -> usize {
        let turtle = self.chief.unwrap_or(self.foremost);
        let forward = self.supply.steps_forward(turtle).min(MOST_FORWARD);
        let back = self.supply.steps_back(turtle).min(MOST_BACK);
        CHIEF_SUPPLY.row([forward, back, self.chief.is_some().into()])
    }

    #[inline]
    fn wild_supply(&self) -> usize {
        let forward = self.supply.any_forward().min(MOST_ANY);
        let back = self.supply.any_back().min(MOST_BACK);
        let rounds = self.supply.draw_pile() / (self.outlook.rivals + 1);
        WILD_SUPPLY.row([forward, back, stage(rounds)])
    }

    #[inline]
    fn footing(&self, turtle: Turtle) -> usize {
        let Footing { distance, rides, carries } = self.at.footing(turtle);
        FOOTING.row([
            self.outlook.suspicion(turtle) as usize,
            distance,
            rides.into(),
            carries.into(),
        ])
    }

    #[inline]
    fn seen_from_own(&self, turtle: Turtle) -> usize {
        let suspicion = self.outlook.suspicion(turtle);
        let relation = self.at.relation(turtle, self.own);
        FROM_OWN.row([suspicion as usize, relation as usize, stage(self.at.to_go(self.own))])
    }

    #[inline]
    fn seen_from_chief(&self, turtle: Turtle) -> usize {
        let side = self.at.relation(turtle, self.own).side() as usize;
        match self.chief {
            None => NO_CHIEF.row([side]),
            Some(chief) if chief == turtle => IS_CHIEF.row([side]),
            Some(chief) => FROM_CHIEF.row([self.at.relation(turtle, chief) as usize, side]),
        }
    }

    #[inline]
    fn card(&self, card: Card) -> usize {
        let at = self.at;
        match card {
            Card::Forward(turtle) | Card::ForwardTwo(turtle) | Card::Back(turtle) => {
                if turtle == self.own {
                    return OWN_CARD.row([at.reach(turtle), kind(card)]);
                }
                let side = at.relation(turtle, self.own).side() as usize;
                OTHER_CARD.row([at.reach(turtle), side, self.danger(turtle) as usize, kind(card)])
            }
            Card::AnyForward | Card::AnyBack => {
                ANY_CARD.row([(card == Card::AnyBack).into(), at.reach(self.foremost)])
            }
            Card::LastForward | Card::LastForwardTwo => {
                let moves_own = at.is_last(self.own);
                let moves_chief = at.is_last(self.chief.unwrap_or(self.own));
                let is_double = card == Card::LastForwardTwo;
                LAST_CARD.row([is_double.into(), moves_own.into(), moves_chief.into()])
            }
        }
    }

    #[inline]
    fn danger(&self, turtle: Turtle) -> Danger {
        let carries = |chief| chief != turtle && self.at.relation(turtle, chief) == Relation::Under;
        match self.outlook.suspicion(turtle) {
            _ if self.chief.is_some_and(carries) => Danger::Surely,
            Suspicion::Cleared => Danger::No,
            Suspicion::Possible | Suspicion::Likely => Danger::Perhaps,
            Suspicion::VeryLikely | Suspicion::Sure => Danger::Surely,
        }
    }
}

/// How near its end something is, with this many spaces or rounds to go.
#[inline]
fn stage(to_go: usize) -> usize {
    match to_go {
        ..=2 => 0,
        3..=4 => 1,
        5.. => 2,
    }
}
