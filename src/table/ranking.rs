//! How turtles rank.

use super::Board;
use crate::pieces::{StackWinner, Turtle, limits::TURTLES};

impl Board {
    /// All five turtles, best first: by space, then from the winning end of each stack. Turtles on
    /// the start tie, and are listed in colour order.
    #[inline]
    #[must_use]
    pub fn ranking(&self, winner: StackWinner) -> [Turtle; 5] {
        let mut ranking = Turtle::ALL;
        for (turtle, rank) in Turtle::ALL.into_iter().zip(self.ranks(winner)) {
            ranking[rank] = turtle;
        }
        ranking
    }

    /// For each turtle, the number of those that come before it in the ranking.
    #[inline]
    pub(super) fn ranks(&self, winner: StackWinner) -> [usize; TURTLES] {
        let progress = Turtle::ALL.map(|turtle| self.progress(turtle, winner));
        progress.map(|own| progress.iter().filter(|&&other| other > own).count())
    }

    /// A turtle's place in the race, from 1 to 5. Turtles on the start share one, so the places of
    /// a [`ranking`](Self::ranking) may be 1, 2, 3, 3, 3.
    ///
    /// ```
    /// use turtle_race::{Game, Rules, StackWinner, Turtle};
    ///
    /// let game = Game::new(Rules::default(), 2, &mut rand::rng())?;
    /// let board = game.board().after("red+".parse()?).expect("red can move");
    /// let board = board.after("blue+".parse()?).expect("blue can move, and lands on red");
    /// assert_eq!(Turtle::ALL.map(|turtle| board.place(turtle, StackWinner::Top)), [2, 3, 3, 1, 3]);
    /// assert_eq!(board.place(Turtle::Red, StackWinner::Bottom), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn place(&self, turtle: Turtle, winner: StackWinner) -> usize {
        let is_ahead = |&other: &Turtle| {
            self.space_of(other) > 0 && self.progress(other, winner) > self.progress(turtle, winner)
        };
        1 + Turtle::ALL.into_iter().filter(is_ahead).count()
    }

    /// A different number for each turtle, the higher the earlier it comes in the ranking.
    #[inline]
    fn progress(&self, turtle: Turtle, winner: StackWinner) -> i32 {
        let (space, height) = (self.space_of(turtle), i32::from(self.0.height_of(turtle)));
        let in_stack = match winner {
            StackWinner::Top => height,
            StackWinner::Bottom => -height,
        };
        let by_colour = -(turtle.index() as i32);
        if space == 0 { by_colour } else { i32::from(space) * TURTLES as i32 + in_stack }
    }
}
