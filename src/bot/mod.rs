//! Computer players. They get what a person at the table gets: an [`Observation`] and that seat's
//! version of the events.
//!
//! Which move a bot picks may change between releases. [`play`] lets bots play a whole game.

mod greedy;
mod play;
mod search;

use alloc::boxed::Box;

use rand_core::Rng;

pub use greedy::Greedy;
pub use play::{PlayError, play};
pub use search::{Rating, Search, suspicions};

use crate::{Action, Event, Observation};

/// Something that picks moves.
pub trait Bot {
    /// A legal action, or `None` exactly when the view has none.
    ///
    /// `history` is this seat's version of the events up to now, oldest first, from the deal or
    /// from wherever the bot joined. The action must be legal whatever the history holds.
    ///
    /// Do not pass a seeded generator that also shuffles the table's cards: the bot could work out
    /// the next shuffle from it, and how long it thinks would change the game.
    fn choose(
        &mut self,
        view: &Observation,
        history: &[Event],
        rng: &mut dyn Rng,
    ) -> Option<Action>;
}

impl<B: Bot + ?Sized> Bot for &mut B {
    fn choose(
        &mut self,
        view: &Observation,
        history: &[Event],
        rng: &mut dyn Rng,
    ) -> Option<Action> {
        B::choose(self, view, history, rng)
    }
}

impl<B: Bot + ?Sized> Bot for Box<B> {
    fn choose(
        &mut self,
        view: &Observation,
        history: &[Event],
        rng: &mut dyn Rng,
    ) -> Option<Action> {
        B::choose(self, view, history, rng)
    }
}

/// Picks any legal action, each as likely as any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Random;

impl Bot for Random {
    fn choose(&mut self, view: &Observation, _: &[Event], rng: &mut dyn Rng) -> Option<Action> {
        view.legal_actions().choose(rng)
    }
}
