//! The secrecy boundary: a view is built from what its viewer is allowed, never by masking a copy.

use core::fmt;

use super::Observation;
use crate::{
    game::Game,
    pieces::{
        List, NoSuchPlayer, Player, Turtle, Viewer,
        limits::{MAX_PLAYERS, TURTLES},
    },
    table::Actions,
};

impl Game {
    /// What a [`Player`] or a [`Viewer::Spectator`] may know.
    ///
    /// # Errors
    ///
    /// If the game has no such seat.
    #[inline(always)]
    pub fn observe(&self, viewer: impl Into<Viewer>) -> Result<Observation, NoSuchPlayer> {
        let viewer = viewer.into();
        if let Viewer::Player(player) = viewer {
            player.check(self.players())?;
        }
        Ok(self.view(viewer))
    }

    /// The observation of a viewer who exists.
    #[inline(always)]
    pub(super) fn view(&self, viewer: Viewer) -> Observation {
        // Copying these first lets the other work overlap with it.
        let discards = self.piles.discards();
        let me = viewer.player();
        let revealed = self.rules.open_identities || self.current_player().is_none();
        let identities = match me {
            _ if revealed => self.identities.iter().copied().map(Some).collect(),
            Some(me) => List::new(only_own(me, self.identities[me.index()]), self.players()),
            None => List::new([None; MAX_PLAYERS], self.players()),
        };
        let hand = me.map(|me| self.hands[me.index()]).unwrap_or_default();
        let to_move = me == Some(self.mover);
        Observation {
            rules: self.rules,
            viewer,
            turn: self.turn,
            mover: self.mover,
            board: self.board,
            identities,
            hand: hand.cards(),
            draw_pile_size: self.piles.draw_pile().len() as u8,
            discards,
            legal_actions: if to_move { self.legal_actions() } else { Actions::NONE },
        }
    }
}

/// The identities that a player knows while the others' are secret. Writing one byte into a fresh
/// array would stall the wider copy that follows, so this reads a table.
#[inline]
const fn only_own(me: Player, turtle: Turtle) -> [Option<Turtle>; MAX_PLAYERS] {
    const BY_TURTLE_AND_SEAT: &[[[Option<Turtle>; MAX_PLAYERS]; MAX_PLAYERS]; TURTLES] = &{
        let mut table = [[[None; MAX_PLAYERS]; MAX_PLAYERS]; TURTLES];
        let mut n = 0;
        while n < TURTLES * MAX_PLAYERS {
            let (turtle, seat) = (n % TURTLES, n / TURTLES);
            table[turtle][seat][seat] = Some(Turtle::ALL[turtle]);
            n += 1;
        }
        table
    };
    BY_TURTLE_AND_SEAT[turtle.index()][me.index()]
}

/// Shows the spectator's view, so that a game is safe to log.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("public", &self.view(Viewer::Spectator))
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_knows_their_own_turtle_and_no_other() {
        for seat in 0..MAX_PLAYERS {
            for turtle in Turtle::ALL {
                let mut known = [None; MAX_PLAYERS];
                known[seat] = Some(turtle);
                assert_eq!(only_own(Player(seat as u8), turtle), known);
            }
        }
    }
}
