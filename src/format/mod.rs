//! The serialised forms, all in one place, because they are promises: renaming a field elsewhere
//! cannot change them by accident.
//!
//! Each public type has a private *form* that serde derives its work from. A form carries its type's
//! name, which formats such as RON write. No message repeats input at length or unescaped.

mod messages;
mod saves;
mod values;
mod version;
mod views;
mod whole;

use alloc::{
    format,
    string::{String, ToString},
};

use serde::de;

use crate::pieces::shorten;

/// How much is kept of the part of a message that describes the input.
const MAX_FOUND: usize = 64;

/// Implements `Serialize` and `Deserialize` for each `Type => Form`, where the form has `serialize`
/// and `deserialize` functions like those that `#[serde(remote)]` derives. A form whose fields have
/// defaults takes `as Whole`.
macro_rules! serde_as {
    ($($type:ty => $form:ty $(as $reader:ident)?),+ $(,)?) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                <$form>::serialize(self, to)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $(let from = $reader(from);)?
                <$form>::deserialize(from).map_err(super::escape_input)
            }
        }
    )+};
}
use serde_as;

/// Escapes and shortens the input in one of serde's own messages, which have the shape
/// "unknown field `INPUT`, expected …". Any other error passes unchanged.
fn escape_input<E: de::Error>(error: E) -> E {
    let message = error.to_string();
    let from_serde = message.starts_with("unknown ") || message.starts_with("invalid ");
    let Some((found, expected)) = message.rsplit_once(", expected ").filter(|_| from_serde) else {
        return error;
    };
    let escape = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    let escaped: String = found.chars().take(MAX_FOUND + 1).map(escape).collect();
    let shown = shorten(&escaped, MAX_FOUND);
    if shown == found { error } else { E::custom(format!("{shown}, expected {expected}")) }
}
