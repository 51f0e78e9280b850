//! The rules of what lies on the table: the board and its stacks, how turtles move, which actions
//! are legal, the piles, who wins, and the events that tell of it. To change a rule, start here.

mod board;
mod event;
mod legal_actions;
mod movement;
mod outcome;
mod piles;
mod ranking;
mod refusal;
mod stack;

pub use board::Board;
pub use event::Event;
pub use legal_actions::Actions;
pub(crate) use movement::Move;
pub use outcome::Outcome;
pub(crate) use piles::Piles;
pub use refusal::ActionError;
pub(crate) use refusal::refusal;
pub use stack::Stack;
