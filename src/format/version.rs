//! Reading a save's version before all else, so that a newer save is refused for its version and
//! not for whatever that version has changed.

use alloc::string::{String, ToString};
use core::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{
        self, DeserializeOwned, DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};

/// The version that this release writes. No other loads.
pub(super) const VERSION: Version = Version(1);

#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Version(u32);

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let found = u32::deserialize(from)?;
        if found == VERSION.0 { Ok(VERSION) } else { Err(unsupported(found)) }
    }
}

fn unsupported<E: de::Error>(found: u32) -> E {
    let Version(ours) = VERSION;
    E::custom(format_args!("version {found} is not supported: this release reads version {ours}"))
}

/// Reads the form `T`, which has this name and these fields. The first of them is a [`Version`].
pub(super) fn load<'de, T: DeserializeOwned, D: Deserializer<'de>>(
    from: D,
    name: &'static str,
    fields: &'static [&'static str],
) -> Result<T, D::Error> {
    from.deserialize_struct(name, fields, Save { name, form: PhantomData })
}

struct Save<T> {
    name: &'static str,
    form: PhantomData<T>,
}

/// A format may give a field by its number, and `Version` is then number 0.
#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum FirstKey {
    Version,
    Other(String),
}

impl<'de, T: DeserializeOwned> Visitor<'de> for Save<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}", self.name.to_ascii_lowercase())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(fields))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        match fields.next_key()?.ok_or_else(|| de::Error::missing_field("version"))? {
            // As we write it. Nothing is buffered, so an error keeps its line and column.
            FirstKey::Version => T::deserialize(rewind("version".into(), fields)),
            FirstKey::Other(key) => match Reordered::deserialize(rewind(key, fields))? {
                Reordered::Refused { version } => Err(unsupported(version)),
                Reordered::Read(form) => form.map_err(de::Error::custom),
            },
        }
    }
}

/// A save whose version does not come first. serde buffers it, and tries each variant in turn.
#[derive(Deserialize)]
#[serde(untagged, bound = "T: DeserializeOwned")]
enum Reordered<T> {
    Refused {
        #[serde(deserialize_with = "other_version")]
        version: u32,
    },
    Read(#[serde(deserialize_with = "keep_error")] Result<T, String>),
}

fn other_version<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    let found = u32::deserialize(from)?;
    if found == VERSION.0 { Err(de::Error::custom("try the next variant")) } else { Ok(found) }
}

/// An untagged enum would replace the error with "data did not match any variant".
fn keep_error<'de, T: DeserializeOwned, D: Deserializer<'de>>(
    from: D,
) -> Result<Result<T, String>, D::Error> {
    Ok(T::deserialize(from).map_err(|error| error.to_string()))
}

fn rewind<A>(key: String, fields: A) -> MapAccessDeserializer<Rewound<A>> {
    MapAccessDeserializer::new(Rewound { key: Some(key), fields })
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
