//! Reading a save's version before all else, so that a newer save is refused for its version and
//! not for whatever that version has changed.

use alloc::string::String;
use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{
        self, DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};

pub(super) const VERSION: u32 = 1;

/// What a save holds besides its version.
pub(super) trait Contents: Sized {
    /// The save's public type.
    const NAME: &str;
    /// What to call it in a message.
    const EXPECTED: &str;
    /// All its fields, `version` first.
    const FIELDS: &[&str];

    /// Reads the fields other than `version`.
    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error>;
}

pub(super) fn load<'de, T: Contents, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    from.deserialize_struct(T::NAME, T::FIELDS, Save(PhantomData))
}

/// The one version that this release reads.
struct Supported;

impl<'de> Deserialize<'de> for Supported {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match u32::deserialize(from)? {
            VERSION => Ok(Self),
            other => Err(de::Error::custom(format_args!(
                "version {other} is not supported: this release reads version {VERSION}"
            ))),
        }
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Key {
    Version,
    Other(String),
}

struct Save<T>(PhantomData<T>);

impl<'de, T: Contents> Visitor<'de> for Save<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTED)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        let Supported =
            fields.next_element()?.ok_or_else(|| de::Error::missing_field("version"))?;
        T::read(SeqAccessDeserializer::new(fields))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        match fields.next_key()?.ok_or_else(|| de::Error::missing_field("version"))? {
            // As we write it. Nothing is buffered, so an error keeps its line and column.
            Key::Version => {
                let Supported = fields.next_value()?;
                T::read(MapAccessDeserializer::new(fields))
            }
            Key::Other(key) => {
                let fields = MapAccessDeserializer::new(Rewound { key: Some(key), fields });
                Reordered::deserialize(fields).map(|save| save.contents)
            }
        }
    }
}

/// A save whose version comes later. `flatten` has serde keep the other fields unread until then.
#[derive(Deserialize)]
#[serde(bound = "T: Contents")]
struct Reordered<T> {
    #[serde(rename = "version")]
    _version: Supported,
    #[serde(flatten, deserialize_with = "all_other_fields")]
    contents: T,
}

/// Asks for a map. Asked for a struct, `flatten` would hide the unknown fields.
fn all_other_fields<'de, T: Contents, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    struct Fields<T>(PhantomData<T>);

    impl<'de, T: Contents> Visitor<'de> for Fields<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(T::EXPECTED)
        }

        fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
            T::read(MapAccessDeserializer::new(fields))
        }
    }

    from.deserialize_map(Fields(PhantomData))
}

/// A map with its first key put back.
struct Rewound<A> {
    key: Option<String>,
    fields: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Rewound<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.key.take() {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.fields.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.fields.next_value_seed(seed)
    }
}
