//! Giving a seat up. Nobody plays a hand that someone else has seen, so either the cards go, or the
//! seat stays taken until the next deal.

use turtle_race::{Player, Turn};

use super::Table;
use crate::{refusal::Refusal, seat::Kind};

impl Table {
    /// The race is dealt again if the seat has no past in it, and no result depends on the deal.
    pub fn give_up(&mut self, player: Player) -> Result<(), Refusal> {
        let has_played = self.record.turns().iter().any(|turn| turn.player == player);
        if has_played || self.to_move().is_none() {
            self.retire(player);
            return Ok(());
        }
        self.deal_again_without(player)
    }

    /// For a rematch that was dealt before its seat at the last table was given up. It stays the
    /// seat of someone who has played here. Bots move at once, so their turns alone are no obstacle.
    pub fn withdraw(&mut self, token: &str) -> Result<(), Refusal> {
        let Some(player) = self.seat_of(token) else { return Ok(()) };
        if self.has_played_in_person(player) {
            return Ok(());
        }
        let has_begun = self.players().any(|other| self.has_played_in_person(other));
        if has_begun || self.to_move().is_none() {
            return self.give_up(player);
        }
        self.deal_again_without(player)
    }

    /// Release 0.3.0 freed a seat that was given up, although its hand had been seen.
    pub(super) fn retire_freed_seats(&mut self) {
        for player in self.players() {
            if self.seats[player.index()].is_free() && self.has_played_in_person(player) {
                self.retire(player);
            }
        }
    }

    /// The seat keeps its name and its past, and a bot finishes for it.
    fn retire(&mut self, player: Player) {
        let is_running = self.to_move().is_some();
        let seat = &mut self.seats[player.index()];
        seat.give_up();
        if is_running {
            seat.stand_in.get_or_insert(Kind::Search);
        }
    }

    /// The turns count on, so a move that was chosen from the old cards is stale, and a client that
    /// asks for the events since its last turn gets all the new ones.
    fn deal_again_without(&mut self, player: Player) -> Result<(), Refusal> {
        let mut seats = self.seats.clone();
        seats[player.index()].give_up();
        let game = self.record.game();
        let dealt = Self::deal(seats, *game.rules(), self.first_player(), game.turn() + 1)?;
        *self = Self { earlier: self.earlier.clone(), ..dealt };
        Ok(())
    }

    pub(super) fn has_played_in_person(&self, player: Player) -> bool {
        let is_own =
            |turn: &Turn| turn.player == player && !self.stand_in_turns.contains(&turn.number);
        self.seats[player.index()].kind == Kind::Human && self.record.turns().iter().any(is_own)
    }
}
