//! What is made of the caller's generator: fair choices and shuffles. Nothing here knows the game.

mod fair;
mod from_fn;

pub(crate) use fair::{MAX_ITEMS, below, shuffle};
pub use from_fn::rng_from_fn;
