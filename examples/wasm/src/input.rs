//! Reading what JavaScript sends, and refusing it.

use rand::{SeedableRng, rngs::ChaCha12Rng};
use serde::{Deserialize, de::DeserializeOwned};
use turtle_race::ActionError;
use wasm_bindgen::JsValue;

use crate::luck::Luck;

/// It is thrown as the text `CODE MESSAGE`, of which `index.js` makes an error.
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

/// Reads a value, or refuses it with this code.
pub fn read<T: DeserializeOwned>(code: &str, json: &str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(|error| {
        // The caller gave an object, and has never seen this text's lines.
        let message = error.to_string();
        Refusal::new(code, message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })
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
