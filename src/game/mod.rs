//! What the host alone may hold: the deal, the turn, positions and records. Every type here has a
//! secret in it. What a seat may know is made from them in `view`.

// rustdoc lists the methods of `Game` in the order of these modules, so the main ones come first.
mod deal;
mod turn;

mod position;
mod record;
mod state;
mod turn_events;

pub use position::{Position, Seat};
pub use record::{Record, RecordError, Turn};
pub use state::Game;
pub(crate) use state::hand_sizes;
pub use turn_events::Events;
