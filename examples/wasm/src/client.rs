//! What can be worked out from a view or a board alone.

use serde::Deserialize;
use turtle_race::{Board, Event, Observation, Rules};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Json, Refusal, read, read_action, write};

/// The parts of a view that decide the turtles' places.
#[derive(Deserialize)]
struct Standing {
    board: Board,
    rules: Rules,
}

#[wasm_bindgen]
pub fn advance(view: &str, events: &str) -> Json {
    let mut view: Observation = read("bad_view", view)?;
    let events: Vec<Event> = read("bad_events", events)?;
    view.advance(&events).map_err(|error| Refusal::new("bad_events", error))?;
    write(view)
}

/// Refuses an action as `apply` would.
#[wasm_bindgen]
pub fn check(view: &str, action: &str) -> Result<(), Refusal> {
    let view: Observation = read("bad_view", view)?;
    Ok(view.check(read_action(action)?)?)
}

#[wasm_bindgen]
pub fn place(view: &str, turtle: &str) -> Json {
    let Standing { board, rules } = read("bad_view", view)?;
    write(board.place(read("bad_options", turtle)?, rules.stack_winner))
}

#[wasm_bindgen]
pub fn action_text(action: &str) -> Result<String, Refusal> {
    Ok(read_action(action)?.to_string())
}

#[wasm_bindgen]
pub fn board_after_action(board: &str, action: &str) -> Json {
    write(read::<Board>("bad_board", board)?.after(read_action(action)?))
}

#[wasm_bindgen]
pub fn board_after_event(board: &str, event: &str) -> Json {
    write(read::<Board>("bad_board", board)?.after_event(&read("bad_events", event)?))
}
