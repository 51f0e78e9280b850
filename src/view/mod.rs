//! What one seat may know. `observe` is the one place where anything passes from a game to a view;
//! all else here works from a view alone.

mod advance;
mod counting;
mod difference;
mod error;
mod observation;
mod observe;
mod opening;
mod sample;
mod witness;

#[cfg(feature = "bot")]
pub(crate) use counting::spent_cards;
pub(crate) use difference::Difference;
pub use error::ViewError;
pub use observation::Observation;
pub(crate) use sample::{fill_identities, unseen_cards};
pub use witness::Shown;
