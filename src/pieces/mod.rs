//! The vocabulary: turtles, cards, players, actions and options, their text, and their limits.
//! Nothing here knows where anything lies.

mod action;
mod card;
pub(crate) mod limits;
mod list;
mod padding;
mod parse;
mod player;
mod rules;
mod setup_error;
mod turtle;

pub use action::Action;
pub use card::Card;
pub(crate) use card::Kind;
pub(crate) use list::{Item, List};
pub(crate) use padding::padded;
pub use parse::ParseError;
pub(crate) use parse::shorten;
pub use player::{NoSuchPlayer, Player, Viewer};
pub(crate) use rules::check_spaces;
pub use rules::{Deck, Rules, StackWinner};
pub use setup_error::SetupError;
pub use turtle::Turtle;
