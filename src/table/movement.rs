//! How turtles move.

use super::{Board, Event, Stack};
use crate::{
    packed::TurtleSet,
    pieces::{Card, Turtle},
};

/// A move that has been worked out on a board.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    board: Board,
    movers: TurtleSet,
    /// The turtles that were already on the space `to`.
    beneath: TurtleSet,
    /// How high the lowest of the movers stood.
    height: u8,
    steps: i8,
    from: u8,
    to: u8,
}

impl Move {
    /// The move of a turtle by that many steps. One back from the start must not be asked for.
    #[inline]
    pub(crate) fn new(board: Board, turtle: Turtle, steps: i8) -> Self {
        let Board(spots) = board;
        let (from, height) = (spots.space_of(turtle), spots.height_of(turtle));
        // A moved turtle carries those above it. On the start nobody is above anybody.
        let movers = spots.above(turtle).with(turtle);
        // A move that overshoots looks past the finish here, and finds nobody. That is right, since
        // nobody is on the finish either while the race is on. Using `to` would be slower, because
        // the processor would have to work it out first.
        let beneath = spots.on(from.wrapping_add_signed(steps));
        // A move past the finish stops on it.
        let steps = steps.min((spots.finish() - from) as i8);
        Self { board, movers, beneath, height, steps, from, to: from.wrapping_add_signed(steps) }
    }

    /// The board after the move.
    #[inline]
    pub(crate) fn result(&self) -> Board {
        let (movers, to_start) = (self.movers, self.to == 0);
        // The movers leave those under them, and keep their order.
        let moved = self.board.0.shifted(movers, self.steps, -i64::from(self.height));
        // On the start they come apart, and stand side by side.
        let moved = moved.grounded(movers.only_if(to_start));
        // Anywhere else they go on top.
        Board(moved.shifted(movers.only_if(!to_start), 0, self.beneath.len() as i64))
    }

    #[inline]
    pub(crate) const fn finishes(&self) -> bool {
        self.to == self.board.0.finish()
    }

    #[inline]
    pub(crate) fn event(&self) -> Event {
        let Self { board, movers, beneath, height, from, to, .. } = *self;
        let turtles = Stack(board.0.list(movers, height));
        let onto = board.0.top_of(beneath).and(board.off_the_start()).first();
        Event::TurtlesMoved { turtles, from, to, onto }
    }
}

impl Board {
    /// The board as an event leaves it, for showing a turn step by step. Only
    /// [`Event::TurtlesMoved`] changes anything, and it gives `None` if that move cannot be made
    /// on this board.
    #[must_use]
    pub fn after_event(&self, event: &Event) -> Option<Self> {
        let Event::TurtlesMoved { turtles, from, to, .. } = *event else { return Some(*self) };
        let (&carrier, steps) = (turtles.first()?, steps_of_a_card(from, to)?);
        if self.is_finished() || self.space_of(carrier) != from {
            return None;
        }
        let moved = Move::new(*self, carrier, steps);
        (moved.event() == *event).then(|| moved.result())
    }

    /// The board as it was before an event: the inverse of [`after_event`](Self::after_event).
    /// `None` if that move cannot have led to this board.
    ///
    /// With this, a view and the events that led to it give every earlier board.
    #[must_use]
    pub fn before(&self, event: &Event) -> Option<Self> {
        let Event::TurtlesMoved { turtles, from, to, .. } = *event else { return Some(*self) };
        let steps = steps_of_a_card(from, to)?;
        // Riders that came off on the start go back one by one; any others go with their carrier.
        let mut earlier = *self;
        for turtle in turtles {
            if earlier.space_of(turtle) == to {
                earlier = Move::new(earlier, turtle, -steps).result();
            }
        }
        (earlier.after_event(event) == Some(*self)).then_some(earlier)
    }
}

/// The steps from one space to another, if some card moves a turtle that far.
fn steps_of_a_card(from: u8, to: u8) -> Option<i8> {
    let distance = i32::from(to) - i32::from(from);
    Card::ALL.into_iter().map(Card::steps).find(|&steps| i32::from(steps) == distance)
}
