//! Reading what JavaScript sends, and answering or refusing it.

use rand::{SeedableRng, rngs::ChaCha12Rng};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use turtle_race::{Action, ActionError};
use wasm_bindgen::JsValue;

use crate::luck::Luck;

/// It is thrown as the text `CODE MESSAGE`, of which `lib/engine.js` makes an error.
pub struct Refusal(String);

impl Refusal {
    pub fn new(code: &str, message: impl ToString) -> Self {
        Self(format!("{code} {}", message.to_string()))
    }
}

impl From<ActionError> for Refusal {
    fn from(error: ActionError) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0.into()
    }
}

pub type Json = Result<String, Refusal>;

pub fn write(value: impl Serialize) -> Json {
    Ok(serde_json::to_string(&value).expect("the library's types have a JSON form"))
}

/// Reads a value, or refuses it with this code.
pub fn read<T: DeserializeOwned>(code: &str, json: &str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(|error| Refusal::new(code, cause(&error, json)))
}

/// The error in words for a caller who gave an object, and has never seen its text.
fn cause(error: &serde_json::Error, json: &str) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    // This is all that serde_json says of an enum in the wrong shape.
    if cause != "expected value" {
        return cause.to_owned();
    }
    match second_key(json, error.column()) {
        Some(key) => format!("extra key `{key}`: an event or an action has one key, its kind"),
        None => "expected a name, or an object with one key".to_owned(),
    }
}

/// The key that follows, if reading stopped just after the first field of an enum's object.
/// `JSON.stringify` writes one line with no spaces, so a column is an offset.
fn second_key(json: &str, column: usize) -> Option<&str> {
    let rest = json.get(column.checked_sub(1)?..)?.strip_prefix("},\"")?;
    rest.split_once("\":").map(|(key, _)| key)
}

/// An action, as an object or as text such as `any+ blue`.
pub fn read_action(json: &str) -> Result<Action, Refusal> {
    if !json.starts_with('"') {
        return read("bad_action", json);
    }
    let text: String = read("bad_action", json)?;
    text.parse().map_err(|error| Refusal::new("bad_action", error))
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Seed {
    Number(u64),
    /// Random bytes, since 64 bits could be guessed.
    Key([u8; 32]),
}

pub fn read_luck(seed: &str) -> Result<Luck, Refusal> {
    Ok(match read("bad_options", seed)? {
        Seed::Number(number) => Luck::from_seed(number),
        Seed::Key(key) => Luck::from_rng(&mut ChaCha12Rng::from_seed(key)),
    })
}
