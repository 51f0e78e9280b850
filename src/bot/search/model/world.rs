//! A game in which every seat follows the playout policy.

use core::array;

use rand_core::Rng;

use super::{
    HAND, TURTLES,
    mover::{Mover, Table},
    random::{fraction, jittered},
    reputation::Reputations,
    style::Style,
    supply::Supply,
    weights::Model,
};
use crate::{Action, Card, Game};

/// Sorted.
pub type Hand = [Card; HAND];

/// A hand without one copy of a card.
pub fn kept(hand: &Hand, spent: Card) -> [Card; HAND - 1] {
    array::from_fn(|slot| if hand[slot] < spent { hand[slot] } else { hand[slot + 1] })
}

#[derive(Clone)]
pub struct World {
    pub game: Game,
    pub reputations: Reputations,
    /// For each seat, and of no meaning past the last.
    pub styles: [Style; TURTLES],
}

impl World {
    /// The player to move and their hand, or `None` once the race is over.
    pub fn mover<'a>(&self, model: &'a Model) -> Option<(Mover<'a>, Hand)> {
        let Self { game, reputations, styles } = self;
        let player = game.current_player()?;
        let view = game.observe(player).ok()?;
        let own = view.own_turtle()?;
        let supply = Supply::new(&game.rules().deck, game.players(), view.discards());
        let table = Table { rules: game.rules(), board: game.board(), supply, reputations, styles };
        Some((Mover::new(model, table, player, own), view.hand().try_into().ok()?))
    }

    /// The playout policy: what the mover does in their style.
    pub fn choose(&self, mover: &Mover, hand: &Hand, rng: &mut impl Rng) -> Action {
        match self.styles[mover.player.index()] {
            // An expert is read by a softmax, to allow for the model's errors, but plays the best.
            Style::Expert => self.best_action(mover, hand, rng).0,
            style => self.draw_action(style, mover, hand, rng),
        }
    }

    /// The action with the best odds of winning, and those odds.
    pub fn best_action(&self, mover: &Mover, hand: &Hand, rng: &mut impl Rng) -> (Action, f32) {
        let mut best = (Action::ALL[0], 0.0);
        for action in self.game.legal_actions() {
            let odds = jittered(mover.odds(action, &kept(hand, action.card())), rng);
            if odds > best.1 {
                best = (action, odds);
            }
        }
        best
    }

    /// An action drawn in proportion to this style's preferences.
    fn draw_action(&self, style: Style, mover: &Mover, hand: &Hand, rng: &mut impl Rng) -> Action {
        let mut drawn = Action::ALL[0];
        let mut total = 0.0;
        for action in self.game.legal_actions() {
            let odds = match style {
                Style::Random | Style::Greedy => 1.0,
                Style::Casual | Style::Expert => mover.odds(action, &kept(hand, action.card())),
            };
            let preference = mover.preference(style, action, odds);
            // Each action replaces the draw so far with its share of the total so far.
            total += preference;
            if fraction(rng) * total < preference {
                drawn = action;
            }
        }
        drawn
    }

    /// Plays a legal action. The onlookers draw their conclusions, unless the mover is random.
    pub fn apply(&mut self, mover: &Mover<'_>, action: Action, rng: &mut impl Rng) {
        self.game.apply(mover.player, action, rng).expect("a policy takes only legal actions");
        let seat = mover.player.index();
        if self.styles[seat] != Style::Random {
            self.reputations.seats[seat] = mover.reputation_after(action);
        }
    }
}
