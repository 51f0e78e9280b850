//! A seat at a table: whose it is, how they prove it, and who plays it now.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    name,
    refusal::Refusal,
    table::{is_unguessable, unguessable},
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Human,
    Random,
    Greedy,
    Search,
}

/// Someone who asks for a seat. If they bring their own token, they can ask again when the reply
/// is lost.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guest {
    pub name: String,
    pub token: Option<String>,
}

impl Guest {
    pub fn token(&self) -> Result<String, Refusal> {
        let token = self.token.clone().unwrap_or_else(unguessable);
        if !is_unguessable(&token) {
            return Err(Refusal::invalid("bad_request", "a `token` is 32 hexadecimal digits"));
        }
        Ok(token)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    /// What the seat was made for. It never changes.
    pub kind: Kind,
    /// A seat that was given up keeps its name, and has no token.
    name: Option<String>,
    /// The token itself is kept nowhere, so no file, log or timing can give it away.
    token_sha256: Option<String>,
    /// The bot that plays a human seat for now.
    pub stand_in: Option<Kind>,
    /// Whether the owner asked for the stand-in. It then stays until they ask for the seat, while
    /// one that the others called goes when the owner returns.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
}

/// What everyone is told of a seat.
#[derive(Serialize)]
pub struct PublicSeat {
    kind: Kind,
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stand_in: Option<Kind>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    given_up: bool,
}

impl Seat {
    pub fn new(kind: Kind) -> Self {
        Self { kind, name: None, token_sha256: None, stand_in: None, left: false }
    }

    pub fn played_by(&self) -> Kind {
        self.stand_in.unwrap_or(self.kind)
    }

    pub fn has_owner(&self) -> bool {
        self.token_sha256.is_some()
    }

    /// Whether a person has sat here in this race, and so has seen its turtle and cards.
    pub fn is_taken(&self) -> bool {
        self.name.is_some()
    }

    pub fn is_given_up(&self) -> bool {
        self.is_taken() && !self.has_owner()
    }

    pub fn is_free(&self) -> bool {
        self.played_by() == Kind::Human && !self.is_taken()
    }

    /// Whether its owner plays it, and not a bot.
    pub fn is_played_in_person(&self) -> bool {
        self.played_by() == Kind::Human && self.has_owner()
    }

    pub fn belongs_to(&self, token: &str) -> bool {
        self.token_sha256.as_ref().is_some_and(|hash| *hash == sha256(token))
    }

    pub fn give_to(&mut self, name: String, token: &str) {
        self.name = Some(name);
        self.token_sha256 = Some(sha256(token));
    }

    /// The seat stays taken until the next deal.
    pub fn give_up(&mut self) {
        self.token_sha256 = None;
        self.left = false;
    }

    pub fn dismiss_stand_in(&mut self) {
        self.stand_in = None;
        self.left = false;
    }

    /// For a name that 0.1.0 stored as it was typed. An empty one, which 0.4.0 gave to some seats
    /// that it held to be given up, stays empty.
    pub fn tidy_name(&mut self) {
        if let Some(name) = self.name.as_mut().filter(|name| !name.is_empty()) {
            *name = name::tidy(name).unwrap_or("?".into());
        }
    }

    pub fn public(&self) -> PublicSeat {
        // Clients take `human` without a name for a free seat.
        let kind = if self.is_taken() { self.kind } else { self.played_by() };
        PublicSeat {
            kind,
            name: self.name.clone(),
            stand_in: self.stand_in,
            given_up: self.is_given_up(),
        }
    }
}

fn sha256(token: &str) -> String {
    Sha256::digest(token.to_ascii_lowercase())
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect::<Vec<_>>()
        .concat()
}
