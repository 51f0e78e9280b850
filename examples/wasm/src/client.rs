//! What can be worked out from a view or a board alone.

use turtle_race::{Board, Event, Observation};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Json, Refusal, read, read_action, write};

#[wasm_bindgen]
pub fn advance(view: &str, events: &str) -> Json {
    let mut view: Observation = read("bad_view", view)?;
    let events: Vec<Event> = read("bad_events", events)?;
    view.advance(&events).map_err(|error| Refusal::new("bad_events", error))?;
    write(view)
}

/// Refuses an action as `Host::apply` would.
#[wasm_bindgen]
pub fn check(view: &str, action: &str) -> Result<(), Refusal> {
    let view: Observation = read("bad_view", view)?;
    Ok(view.check(read_action(action)?)?)
}

#[wasm_bindgen]
pub fn place(view: &str, turtle: &str) -> Json {
    let view: Observation = read("bad_view", view)?;
    write(view.board().place(read("bad_options", turtle)?, view.rules().stack_winner))
}

#[wasm_bindgen]
pub fn board_after_action(board: &str, action: &str) -> Json {
    write(read::<Board>("bad_board", board)?.after(read("bad_action", action)?))
}

#[wasm_bindgen]
pub fn board_after_event(board: &str, event: &str) -> Json {
    write(read::<Board>("bad_board", board)?.after_event(&read("bad_events", event)?))
}
