//! The words in which an error tells two outcomes apart.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use crate::table::Outcome;

/// A part of an outcome that is not as it should be.
pub(crate) struct Difference {
    pub(crate) part: &'static str,
    pub(crate) found: String,
    pub(crate) expected: String,
}

impl Difference {
    /// The first part in which the two are not equal.
    pub(crate) fn between(found: &Outcome, expected: &Outcome) -> Option<Self> {
        for ((part, found), (_, expected)) in parts(found).into_iter().zip(parts(expected)) {
            if found != expected {
                return Some(Self { part, found, expected });
            }
        }
        None
    }
}

/// Each part that is compared, with its name in the serialised form, and in words.
fn parts(outcome: &Outcome) -> [(&'static str, String); 3] {
    [
        ("identities", in_words(outcome.identities().iter())),
        ("ranking", in_words(outcome.ranking().iter())),
        ("winners", in_words(outcome.winners())),
    ]
}

fn in_words(items: impl Iterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.map(|item| item.to_string())).join(", ")
}
