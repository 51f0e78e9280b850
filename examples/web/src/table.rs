//! One game with its seats, and what each viewer is told of it. No I/O happens here.

use rand::{RngExt, rand_core::UnwrapErr, rngs::SysRng};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use turtle_race::{
    Action, Board, Event, Game, Observation, Player, Record, Rules, Viewer,
    bot::{Bot, Greedy, Random, Search},
};

use crate::refusal::Refusal;

const MAX_NAME_CHARS: usize = 64;
/// Valid rules do not promise that a race ends.
const MAX_TURNS: usize = 1_000;

/// Shuffles, ids and tokens all come from the operating system, so there is no seed to guess.
const SYSTEM: UnwrapErr<SysRng> = UnwrapErr(SysRng);

/// 128 random bits, in hexadecimal.
pub fn unguessable() -> String {
    format!("{:032x}", { SYSTEM }.random::<u128>())
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Human,
    Random,
    Greedy,
    Search,
}

/// Holds every secret. It is serialised for the disk only; clients get a [`Report`].
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    version: u32,
    seats: Vec<Seat>,
    record: Record,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Seat {
    kind: Kind,
    name: Option<String>,
    /// The token itself is kept nowhere, so no file, log or timing can give it away.
    token_sha256: Option<String>,
}

/// All that one viewer is sent.
#[derive(Serialize)]
pub struct Report {
    pub view: Observation,
    pub events: Vec<Event>,
    seats: Vec<PublicSeat>,
}

#[derive(Serialize)]
struct PublicSeat {
    kind: Kind,
    name: Option<String>,
}

/// Where an action would leave the turtles, so that a client can show it without knowing a rule.
#[derive(Serialize)]
pub struct Preview {
    action: Action,
    board: Board,
}

impl Table {
    pub fn new(kinds: &[Kind], rules: Rules) -> Result<Self, Refusal> {
        let game = Game::new(rules, kinds.len(), &mut { SYSTEM });
        let record = Record::new(game.map_err(|error| Refusal::invalid("bad_setup", error))?);
        let seats = kinds.iter().map(|&kind| Seat { kind, name: None, token_sha256: None });
        Ok(Self { version: 1, seats: seats.collect(), record })
    }

    pub fn from_json(json: &[u8]) -> anyhow::Result<Self> {
        let table: Self = serde_json::from_slice(json)?;
        anyhow::ensure!(table.version == 1, "version {} is not supported", table.version);
        let (seats, players) = (table.seats.len(), table.record.game().players());
        anyhow::ensure!(seats == players, "it has {seats} seats for {players} players");
        Ok(table)
    }

    /// Gives a visitor the lowest free seat, and the token that proves it theirs.
    pub fn join(&mut self, name: &str) -> Result<(Player, String), Refusal> {
        let name = name.trim();
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) || name.contains(char::is_control)
        {
            let rule = format!("a name has 1 to {MAX_NAME_CHARS} characters, and no control codes");
            return Err(Refusal::invalid("bad_name", rule));
        }
        let mut seats = (0..).map(Player).zip(&mut self.seats);
        let free = seats.find(|(_, seat)| seat.kind == Kind::Human && seat.name.is_none());
        let (player, seat) = free.ok_or(Refusal::conflict("table_full", "every seat is taken"))?;
        let token = unguessable();
        (seat.name, seat.token_sha256) = (Some(name.into()), Some(sha256(&token)));
        Ok((player, token))
    }

    pub fn seat_of(&self, token: &str) -> Option<Player> {
        let hash = Some(sha256(token));
        self.seats.iter().position(|seat| seat.token_sha256 == hash).map(|n| Player(n as u8))
    }

    /// `turn` is that of the view in which the action was chosen. A double click or a retry carries
    /// an old one, even when its action would be legal again.
    pub fn play(&mut self, player: Player, turn: u32, action: Action) -> Result<(), Refusal> {
        let now = self.record.game().turn();
        if turn != now {
            return Err(Refusal::conflict("stale_turn", format!("it is turn {now}, not {turn}")));
        }
        if self.is_out_of_turns() {
            return Err(Refusal::conflict("turn_limit", format!("a table has {MAX_TURNS} turns")));
        }
        self.record.apply(player, action, &mut { SYSTEM })?;
        Ok(())
    }

    /// A viewer's observation, with their version of the events from the turn `since` on.
    pub fn report(&self, viewer: Viewer, since: u32) -> Report {
        let public = |seat: &Seat| PublicSeat { kind: seat.kind, name: seat.name.clone() };
        Report {
            view: self.view(viewer),
            events: self.record.events_since(since).flat_map(|turn| turn.seen_by(viewer)).collect(),
            seats: self.seats.iter().map(public).collect(),
        }
    }

    pub fn previews(&self, viewer: Viewer) -> Vec<Preview> {
        let view = self.view(viewer);
        let preview = |action| Some(Preview { action, board: view.board().after(action)? });
        view.legal_actions().iter().filter_map(preview).collect()
    }

    /// The bot whose turn it is, if any.
    pub fn bot_to_move(&self) -> Option<(Player, Box<dyn Bot + Send>)> {
        let player = self.record.game().current_player().filter(|_| !self.is_out_of_turns())?;
        let bot: Box<dyn Bot + Send> = match self.seats[player.index()].kind {
            Kind::Human => return None,
            Kind::Random => Box::new(Random),
            Kind::Greedy => Box::new(Greedy),
            Kind::Search => Box::new(Search::default()),
        };
        Some((player, bot))
    }

    fn view(&self, viewer: Viewer) -> Observation {
        self.record.game().observe(viewer).expect("a viewer is a spectator or has a seat")
    }

    fn is_out_of_turns(&self) -> bool {
        self.record.turns().len() >= MAX_TURNS
    }
}

fn sha256(token: &str) -> String {
    format!("{:x}", Sha256::digest(token))
}
