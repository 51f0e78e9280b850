//! Reading what JavaScript sends, and answering or refusing it.

use rand::{SeedableRng, rngs::ChaCha12Rng};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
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

/// Reads a caller's value, or refuses it with this code. The caller has never seen its text, so it
/// is read as a `Value`, whose errors speak of shapes and not of lines and columns.
pub fn read<T: DeserializeOwned>(code: &str, json: &str) -> Result<T, Refusal> {
    let value = serde_json::from_str::<Value>(json).and_then(T::deserialize);
    value.map_err(|error| Refusal::new(code, error))
}

/// An action, as an object or as text such as `any+ blue`.
pub fn read_action(json: &str) -> Result<Action, Refusal> {
    match read("bad_action", json)? {
        Value::String(text) => text.parse().map_err(|error| Refusal::new("bad_action", error)),
        object => Action::deserialize(object).map_err(|error| Refusal::new("bad_action", error)),
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Seed {
    Number(u64),
    /// Random bytes, since 64 bits could be guessed.
    Key([u8; 32]),
}

/// The seed must come from `lib/json.js`, which has checked it.
pub fn read_luck(seed: &str) -> Luck {
    match serde_json::from_str(seed).expect("a seed is a number or a key") {
        Seed::Number(number) => Luck::from_seed(number),
        Seed::Key(key) => Luck::from_rng(&mut ChaCha12Rng::from_seed(key)),
    }
}
