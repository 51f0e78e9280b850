//! Only links the bindings. Link-time optimisation runs at the last crate's level, and at the level
//! that keeps the bindings small it would not vectorise the search.

pub use turtle_race_wasm::*;
