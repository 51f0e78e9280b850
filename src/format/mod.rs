//! The engine's serialised forms, all together, because they are promises: renaming a field elsewhere
//! cannot change them by accident.
//!
//! Each public type has a private *form* that serde derives its work from. A form carries its type's
//! name, which formats such as RON write.

mod messages;
mod saves;
mod values;
mod version;
mod views;
mod whole;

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
                <$form>::deserialize(from)
            }
        }
    )+};
}
use serde_as;
