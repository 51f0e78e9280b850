//! What one seat may know. `observe` is the one place where anything passes from a game to a view;
//! all else here works from a view alone.

mod observation;
mod observe;
mod sample;

pub use observation::Observation;
pub(crate) use sample::{fill_identities, unseen_cards};
