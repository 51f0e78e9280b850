//! Who wins.

use core::{
    fmt,
    hash::{Hash, Hasher},
};

use super::Board;
use crate::{
    packed::TurtleList,
    pieces::{
        List, Player, StackWinner, Turtle,
        limits::{MAX_PLAYERS, TURTLES},
    },
};

/// How a race ended, with every identity revealed.
///
/// The player whose turtle ranks best wins, even if an unowned turtle ranks better still. If every
/// player's turtle is on the start, all players share the win. The manual shows
/// [how to explain a result](crate::manual::frontends#explaining-a-result).
///
/// Its serialised form also has the number of turns, by which a view can tell that it has missed
/// some. Outcomes are compared without that number, so one that was stored without it still equals
/// its game's.
#[derive(Clone, Copy)]
pub struct Outcome {
    // Every event is as large as this type. Beyond 17 bytes, or with a field that needs alignment,
    // reading a turn's events is measurably slower.
    winners: List<Player, MAX_PLAYERS>,
    ranking: TurtleList,
    identities: TurtleList,
    turns: Option<[u8; 4]>,
}

impl Outcome {
    #[inline]
    pub(crate) fn new(
        board: &Board,
        stack_winner: StackWinner,
        identities: List<Turtle, MAX_PLAYERS>,
        turns: u32,
    ) -> Self {
        let ranks = board.ranks(stack_winner);
        let best = (0..identities.len()).min_by_key(|&seat| ranks[identities[seat].index()]);
        let winners = match best {
            Some(best) if board.space_of(identities[best]) > 0 => {
                List::copied(&[Player(best as u8)])
            }
            _ => (0..identities.len() as u8).map(Player).collect(),
        };
        Self {
            winners,
            ranking: TurtleList::ranked(ranks),
            identities: TurtleList::new(*identities.padded(), identities.len()),
            turns: Some(turns.to_le_bytes()),
        }
    }

    /// For loading. Nothing is checked, so the parts need not agree.
    pub(crate) fn from_parts(
        winners: List<Player, MAX_PLAYERS>,
        ranking: [Turtle; TURTLES],
        identities: List<Turtle, MAX_PLAYERS>,
        turns: Option<u32>,
    ) -> Self {
        Self {
            winners,
            ranking: TurtleList::new(ranking, TURTLES),
            identities: TurtleList::new(*identities.padded(), identities.len()),
            turns: turns.map(u32::to_le_bytes),
        }
    }

    /// Each seat's turtle.
    pub(crate) fn identities(&self) -> List<Turtle, MAX_PLAYERS> {
        self.identities.iter().collect()
    }

    /// The game's turn at the finish, unless this was loaded from data that does not say.
    pub(crate) fn turns(&self) -> Option<u32> {
        self.turns.map(u32::from_le_bytes)
    }

    /// The winner, or all players if they share the win, in seat order.
    #[inline]
    #[must_use]
    pub fn winners(&self) -> impl ExactSizeIterator<Item = Player> + Clone + use<> {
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
        let mut ranking = Turtle::ALL;
        let mut place = 0;
        while let Some(turtle) = self.ranking.get(place) {
            ranking[place] = turtle;
            place += 1;
        }
        ranking
    }

    /// A player's turtle, or `None` if the game had no such seat.
    #[inline]
    #[must_use]
    pub fn identity(&self, player: Player) -> Option<Turtle> {
        self.identities.get(player.index())
    }

    /// The player who owned a turtle, or `None` if nobody did.
    ///
    /// ```
    /// use turtle_race::{Game, Player, Rules, Turtle};
    ///
    /// let mut rng = rand::rng();
    /// let mut game = Game::new(Rules::default(), 2, &mut rng)?;
    /// while let Some(action) = game.legal_actions().choose(&mut rng) {
    ///     game.apply(game.current_player().expect("the race is on"), action, &mut rng)?;
    /// }
    /// let outcome = game.outcome().expect("the race is over");
    ///
    /// let mine = outcome.identity(Player(1)).expect("there are two seats");
    /// assert_eq!(outcome.owner(mine), Some(Player(1)));
    /// assert_eq!(Turtle::ALL.iter().filter(|&&turtle| outcome.owner(turtle).is_none()).count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn owner(&self, turtle: Turtle) -> Option<Player> {
        let seat = self.identities.iter().position(|owned| owned == turtle)?;
        Some(Player(seat as u8))
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outcome")
            .field("winners", &self.winners)
            .field("ranking", &self.ranking)
            .field("identities", &self.identities)
            .field("turns", &self.turns())
            .finish()
    }
}

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        self.winners == other.winners
            && self.ranking == other.ranking
            && self.identities == other.identities
    }
}

impl Eq for Outcome {}

impl Hash for Outcome {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.winners, self.ranking, self.identities).hash(state);
    }
}
