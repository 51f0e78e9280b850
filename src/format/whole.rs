//! Refusing a short list in place of a struct whose fields have defaults.
//!
//! Many formats write a struct as a list of its fields, so serde reads one in every format. It
//! would fill a short list up with defaults, and so misread `{"deck": [2, 1, 1]}` without a word.

use core::fmt;

use serde::{
    Deserializer,
    de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor},
};

/// A deserializer for one struct, which takes a list only if it has every field.
pub(super) struct Whole<D>(pub(super) D);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Whole<D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_struct(name, fields, AllFields { inner: visitor, fields })
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// Wraps the struct's own visitor, and then the list that it reads.
struct AllFields<T> {
    inner: T,
    fields: &'static [&'static str],
}

impl<'de, V: Visitor<'de>> Visitor<'de> for AllFields<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(map)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<V::Value, A::Error> {
        let value = self.inner.visit_seq(AllFields { inner: &mut list, fields: self.fields })?;
        // Most formats check this themselves, but some drop what is left over.
        match list.next_element()? {
            Some(IgnoredAny) => Err(de::Error::custom("the list is too long")),
            None => Ok(value),
        }
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for AllFields<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        match self.inner.next_element_seed(seed)? {
            Some(field) => Ok(Some(field)),
            None => Err(de::Error::custom(format_args!(
                "the list is too short: give all of `{}`, or name the fields in an object",
                self.fields.join("`, `")
            ))),
        }
    }
}
