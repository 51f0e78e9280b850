//! A save's version. It is written first, so that a newer save is refused for its version and not
//! for whatever that version has changed.

use serde::{Deserialize, Deserializer, Serialize, de};

/// The version that this release writes. No other loads.
pub(super) const VERSION: Version = Version(1);

#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Version(u32);

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let found = u32::deserialize(from)?;
        let Version(ours) = VERSION;
        if found == ours {
            return Ok(VERSION);
        }
        Err(de::Error::custom(format_args!(
            "version {found} is not supported: this release reads version {ours}"
        )))
    }
}
