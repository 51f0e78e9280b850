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
        let merits = board.merits(stack_winner);
        // Each seat's merit, with the seat's number in the low byte. Finding the best of all five
        // possible seats takes no branch that depends on the number of players.
        let entry = |seat: u8| {
            let turtle = identities.padded()[usize::from(seat)];
            let taken = usize::from(seat) < identities.len();
            u16::from(taken) * u16::from_le_bytes([seat, merits.get(turtle)])
        };
        let [best, _] = (0..5).map(entry).fold(0, u16::max).to_le_bytes();
        let winners = match board.space_of(identities[usize::from(best)]) {
            0 => (0..identities.len() as u8).map(Player).collect(),
            _ => List::prefix([Player(best); MAX_PLAYERS], 1),
        };
        Self { winners, ranking: board.ranking(stack_winner), identities }
    }

    /// The winner, or all players if they share the win, in seat order.
    #[inline]
    pub fn winners(&self) -> impl Iterator<Item = Player> + use<> {
        let winners = self.winners;
        (0..winners.len()).map(move |n| winners[n])
    }

    /// A player's share of the win: 1, 0, or an equal part of a shared win. It is 0 if the game had
    /// no such seat.
    #[inline]
    #[must_use]
    pub fn share(&self, player: Player) -> f64 {
        let won = self.winners.contains(&player) && self.identity(player).is_some();
        if won { 1.0 / self.winners.len() as f64 } else { 0.0 }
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
