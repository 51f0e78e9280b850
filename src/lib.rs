//! A rules engine for *Pędzące żółwie* (also sold as *Ribbit*), Reiner Knizia's race in which
//! turtles climb on each other and nobody knows who owns which. This crate is unofficial.
//!
//! # The four main types
//!
//! | Type | What it is | Who may have it |
//! | --- | --- | --- |
//! | [`Game`] | The whole table, secrets included, as plain data. | The host alone. |
//! | [`Observation`] | What one seat can see, with its own secrets and legal actions. | That seat. |
//! | [`Action`] | What a player asks to do. [`Game::apply`] checks it first. | Anyone. |
//! | [`Event`] | What then happened. | Everyone; a drawn card only its drawer. |
//!
//! ```
//! use turtle_race::{Game, Rules};
//!
//! let mut rng = rand::rng();
//! let mut game = Game::new(Rules::default(), 3, &mut rng)?;
//! while let Some(player) = game.current_player() {
//!     let view = game.observe(player)?;
//!     let action = view.legal_actions().choose(&mut rng).expect("the current player can act");
//!     for event in game.apply(player, action, &mut rng)? {
//!         println!("{event}");
//!     }
//! }
//! assert!(game.outcome().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate has no clock, I/O or generator of its own. Every shuffle comes from the
//! [`rand_core`] 0.10 generator that you pass, and the same random numbers give the same game on
//! every platform. For rand 0.8, rand 0.9 or fastrand, see [`rng_from_fn`]. A turn allocates
//! nothing, no input causes a panic, and the crate is `no_std` with `alloc`.
//!
//! A host sends each client its view, and the events that lead there. A [`Record`] adds history
//! and undo. The `bot` module, a default feature, has computer players.
//!
//! The manual has [the rules](manual::rules), [how to write a frontend](manual::frontends), [the
//! text and JSON formats](manual::formats), and [what later releases keep](manual::stability).
#![cfg_attr(feature = "bot", doc = "Read [the page on bots](manual::bots) before you use one:")]
#![cfg_attr(feature = "bot", doc = "they are slow in a debug build.")]
//!
//! # Changing a rule
//!
//! **By default the top turtle of a finishing stack wins.** In the published game it is the
//! bottom one: that is [`Rules::published`]. If nobody owns the winning turtle, the player whose
//! turtle ranks best wins.
//!
//! ```
//! use turtle_race::{Game, Rules};
//!
//! let mut rules = Rules::published();
//! rules.spaces = 14;
//! rules.deck.any_back = 4;
//! let game = Game::new(rules, 2, &mut rand::rng())?;
//! assert_eq!(game.board().spaces(), 14);
//! # Ok::<(), turtle_race::SetupError>(())
//! ```
//!
//! # Setting up a puzzle
//!
//! A [`Position`] is a game with public fields. Edit one, and `Game::try_from` checks it.
//!
//! ```
//! use turtle_race::{Game, Player, Position, Rules, Seat, Turtle::*};
//!
//! let rules = Rules::default();
//! let mut board = vec![vec![]; 10];
//! board[0] = vec![Yellow, Green, Purple];
//! board[8] = vec![Red, Blue]; // Blue rides on red, one step from the finish.
//! let mut draw_pile: Vec<_> = rules.deck.cards().collect(); // The five `red+` come first.
//! let seats = [Red, Blue].map(|turtle| Seat { turtle, hand: draw_pile.drain(..5).collect() });
//!
//! let mut game = Game::try_from(Position {
//!     rules,
//!     turn: 0,
//!     current_player: Player(0),
//!     board,
//!     seats: seats.into(),
//!     draw_pile,
//!     discards: vec![],
//! })?;
//! game.apply(Player(0), "red+".parse()?, &mut rand::rng())?;
//! assert!(game.outcome().is_some_and(|outcome| outcome.winners().eq([Player(1)])));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

// Each folder imports only from those below it.
#[cfg(feature = "bot")]
pub mod bot;

mod format;

mod view;

mod game;

mod table;

mod packed;

mod pieces;

mod chance;

pub use rand_core;

pub use chance::rng_from_fn;
pub use game::{Events, Game, Position, Record, RecordError, Seat, Turn};
pub use pieces::{
    Action, Card, Deck, NoSuchPlayer, ParseError, Player, Rules, SetupError, StackWinner, Turtle,
    Viewer,
};
pub use table::{ActionError, Actions, Board, Event, Outcome, Stack};
pub use view::{Observation, Shown, ViewError};

/// Pages of the manual. This module exists only in the documentation.
// A link defined here comes first, and so wins over the page's own, which leads to a file.
#[cfg(any(doc, doctest))]
pub mod manual {
    #[cfg(feature = "bot")]
    #[doc = "[endless]: crate::manual::rules#endless-races"]
    #[doc = "[performance]: crate::manual::performance\n"]
    #[doc = include_str!("../docs/bots.md")]
    pub mod bots {}
    #[doc = "[stability]: crate::manual::stability\n"]
    #[doc = include_str!("../docs/formats.md")]
    pub mod formats {}
    #[doc = "[endless]: crate::manual::rules#endless-races\n"]
    #[doc = include_str!("../docs/frontends.md")]
    pub mod frontends {}
    #[doc = include_str!("../docs/performance.md")]
    pub mod performance {}
    #[doc = "[formats]: crate::manual::formats#rules\n"]
    #[doc = include_str!("../docs/rules.md")]
    pub mod rules {}
    #[doc = include_str!("../docs/stability.md")]
    pub mod stability {}

    #[cfg(doctest)]
    #[doc = include_str!("../README.md")]
    mod readme {}
}
