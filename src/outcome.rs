//! Who won.

use crate::{
    board::Board,
    list::List,
    player::{MAX_PLAYERS, Player},
    rules::StackWinner,
    turtle::Turtle,
};

/// How a race ended, with every identity revealed.
///
/// The player whose turtle ranks best wins, even if an unowned turtle ranks better still. If every
/// player's turtle is on the start, all players share the win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) winners: List<Player, MAX_PLAYERS>,
    pub(crate) ranking: [Turtle; 5],
    pub(crate) identities: List<Turtle, MAX_PLAYERS>,
}

impl Outcome {
    #[inline]
    pub(crate) fn new(
        board: &Board,
        stack_winner: StackWinner,
        identities: List<Turtle, MAX_PLAYERS>,
    ) -> Self {
        let ranking = board.ranking(stack_winner);
        let best = ranking.into_iter().find(|turtle| identities.contains(turtle));
        let all_tie = best.is_some_and(|turtle| board.space_of(turtle) == 0);
        let seats = (0..).map(Player).zip(identities.iter());
        let winners = seats.filter(|&(_, &turtle)| all_tie || Some(turtle) == best);
        Self { winners: winners.map(|(player, _)| player).collect(), ranking, identities }
    }

    /// The winner, or all players if they share the win, in seat order.
    #[inline]
    pub fn winners(&self) -> impl Iterator<Item = Player> + use<> {
        let winners = self.winners;
        (0..winners.len()).map(move |n| winners[n])
    }

    /// All five turtles, owned or not, best first.
    #[inline]
    #[must_use]
    pub const fn ranking(&self) -> [Turtle; 5] {
        self.ranking
    }

    /// A player's turtle, or `None` if the game had no such seat.
    #[inline]
    #[must_use]
    pub fn identity(&self, player: Player) -> Option<Turtle> {
        self.identities.get(player.index()).copied()
    }
}
