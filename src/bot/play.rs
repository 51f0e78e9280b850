//! Letting bots play a game among themselves.

use alloc::vec::Vec;

use rand_core::Rng;
use thiserror::Error;

use super::Bot;
use crate::{Action, ActionError, Game, Player};

/// Room for the events of most games, so that a history seldom has to grow.
const USUAL_EVENTS: usize = 256;

/// Why [`play`] stopped. The turns before it stay played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum PlayError {
    /// There are fewer bots than seats.
    #[error("{player} has no bot: give one for each seat")]
    MissingBot {
        /// The first seat without a bot.
        player: Player,
    },
    /// There are more bots than seats.
    #[error("there is a bot for {player}, which this game does not have")]
    ExtraBot {
        /// The seat that the first spare bot would take.
        player: Player,
    },
    /// A bot chose nothing on its turn.
    #[error("the bot in {player} chose no action on its turn")]
    NoAction {
        /// The bot's seat.
        player: Player,
    },
    /// A bot chose an action that the game refused.
    #[error("the bot in {player} chose {action}, which is illegal: {reason}")]
    IllegalAction {
        /// The bot's seat.
        player: Player,
        /// What it chose.
        action: Action,
        /// Why the game refused it.
        reason: ActionError,
    },
}

/// Plays a whole game between bots, one for each seat. It stops at the finish, or after `max_turns`
/// more turns, which is a guard against races that never end.
///
/// Each bot gets its own view, and its own version of the events since this call began. `table`
/// shuffles the cards and `thinking` goes to the bots, so that they cannot foresee a shuffle.
///
/// ```
/// use turtle_race::bot::{self, Bot, Greedy, Random};
/// use turtle_race::{Game, Rules};
///
/// let (table, thinking) = (&mut rand::rng(), &mut rand::rng());
/// let mut game = Game::new(Rules::default(), 2, table)?;
/// bot::play(&mut game, &mut [&mut Greedy, &mut Random], 1_000, table, thinking)?;
/// assert!(game.outcome().is_some());
///
/// // Bots that are chosen at run time:
/// let mut chosen: Vec<Box<dyn Bot>> = vec![Box::new(Greedy), Box::new(Random)];
/// let mut bots: Vec<_> = chosen.iter_mut().map(|bot| bot.as_mut()).collect();
/// let mut game = Game::new(Rules::default(), bots.len(), table)?;
/// bot::play(&mut game, &mut bots, 1_000, table, thinking)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # One turn at a time
///
/// This function is not for stepping through a game. A [`Game`] does not hold its past, so each call
/// would begin with an empty history, and [`Search`](super::Search) plays much worse when it cannot
/// see the others' moves. A host that steps keeps a [`Record`](crate::Record), and asks the bot itself:
///
/// ```
/// use turtle_race::bot::{Bot, Search};
/// use turtle_race::{Game, Record, Rules};
///
/// let (table, thinking) = (&mut rand::rng(), &mut rand::rng());
/// let mut record = Record::new(Game::new(Rules::default(), 2, table)?);
/// let mut bot = Search::with_playouts(100);
/// while let Some(player) = record.game().current_player() {
///     let view = record.game().observe(player)?;
///     let history = record.history(player, view.turn());
///     let action = bot.choose(&view, &history, thinking).expect("the current player can act");
///     record.apply(player, action, table)?;
///     // Draw the board, save the record or wait here.
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If there is not one bot for each seat, or if a bot chooses nothing or something illegal. The
/// game is then as it was before that turn.
pub fn play(
    game: &mut Game,
    bots: &mut [&mut (dyn Bot + '_)],
    max_turns: u32,
    table: &mut dyn Rng,
    thinking: &mut dyn Rng,
) -> Result<(), PlayError> {
    if bots.len() < game.players() {
        return Err(PlayError::MissingBot { player: Player(bots.len() as u8) });
    }
    if bots.len() > game.players() {
        return Err(PlayError::ExtraBot { player: Player(game.players() as u8) });
    }

    let mut public = Vec::with_capacity(USUAL_EVENTS);
    let mut histories: Vec<_> = bots.iter().map(|_| Vec::with_capacity(USUAL_EVENTS)).collect();
    for _ in 0..max_turns {
        let Some(player) = game.current_player() else { break };
        let Ok(view) = game.observe(player) else { break };
        // A seat's version differs from the public one only in that seat's own turns.
        let history = &mut histories[player.index()];
        history.extend_from_slice(&public[history.len()..]);

        let action = bots[player.index()].choose(&view, history, thinking);
        let action = action.ok_or(PlayError::NoAction { player })?;
        let refused = |reason| PlayError::IllegalAction { player, action, reason };
        let events = game.apply(player, action, table).map_err(refused)?;
        history.extend(events.seen_by(player));
        public.extend(events);
    }
    Ok(())
}
