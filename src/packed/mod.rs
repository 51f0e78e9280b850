//! Every bit layout, and nothing else. Each type here is one word with plainly named methods: no
//! raw word leaves this folder, and no rule of the game is decided in it.
//!
//! A random game defeats branch prediction, so these types avoid branches. Beside each trick is a
//! test that says in plain code what it computes.

mod action_set;
mod hand;
mod in_order;
mod lanes;
mod spots;
mod turtle_list;
mod turtle_set;

pub(crate) use action_set::ActionSet;
pub(crate) use hand::Hand;
pub(crate) use in_order::InOrder;
pub(crate) use spots::Spots;
pub(crate) use turtle_list::TurtleList;
pub(crate) use turtle_set::TurtleSet;
