//! A host and its clients to copy. They finish a race through a lost message, an undo and a restart.
//!
//! `cargo run --example own_host`
//!
//! It needs the crates `turtle-race`, `rand` 0.10, `serde` with `derive`, and `serde_json`.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::mpsc::{Receiver, Sender, channel};

use rand::Rng;
use serde::{Deserialize, Serialize};
use turtle_race::{Action, Event, Game, Observation, Player, Record, Rules};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// All that a host ever sends. The view is the truth, and the events only tell how it came about.
#[derive(Serialize, Deserialize)]
pub(crate) struct Message {
    pub view: Observation,
    pub events: Vec<Event>,
}

/// All that a client ever sends: an action, and the view that it was chosen from.
#[derive(Serialize, Deserialize)]
pub(crate) struct Click {
    pub view: Observation,
    pub action: Action,
}

/// One end of a connection. It stands in for a WebSocket, which keeps its texts in order too.
pub(crate) struct Socket {
    pub outgoing: Sender<String>,
    pub incoming: Receiver<String>,
}

pub(crate) struct Host {
    /// It holds every secret, and is all that a save needs.
    pub record: Record,
    sockets: BTreeMap<Player, Socket>,
}

impl Host {
    pub fn new(record: Record) -> Self {
        Self { record, sockets: BTreeMap::new() }
    }

    /// Gives the client's end of a new connection. A real host takes the seat from a login.
    pub fn connect(&mut self, seat: Player) -> Result<Socket> {
        let (to_client, from_host) = channel();
        let (to_host, from_client) = channel();
        self.sockets.insert(seat, Socket { outgoing: to_client, incoming: from_client });
        self.tell(seat, Vec::new())?;
        Ok(Socket { outgoing: to_host, incoming: from_host })
    }

    /// Answers each click that has come from this seat, whether or not it is played.
    pub fn serve(&mut self, seat: Player, rng: &mut impl Rng) -> Result<()> {
        while let Ok(text) = self.sockets[&seat].incoming.try_recv() {
            let view = self.record.game().observe(seat)?;
            let click = serde_json::from_str::<Click>(&text).ok().filter(|c| c.view == view);
            match click.map(|click| self.record.apply(seat, click.action, rng)) {
                // A real host saves here, before it tells anyone.
                Some(Ok(events)) => self.tell_all(|viewer| events.seen_by(viewer).collect())?,
                _ => self.tell(seat, Vec::new())?,
            }
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        self.record.undo();
        self.tell_all(|_| Vec::new())
    }

    fn tell_all(&self, events_for: impl Fn(Player) -> Vec<Event>) -> Result<()> {
        self.sockets.keys().try_for_each(|&seat| self.tell(seat, events_for(seat)))
    }

    fn tell(&self, seat: Player, events: Vec<Event>) -> Result<()> {
        let message = Message { view: self.record.game().observe(seat)?, events };
        // A client that has gone gets its view when it connects again.
        _ = self.sockets[&seat].outgoing.send(serde_json::to_string(&message)?);
        Ok(())
    }
}

pub(crate) struct Client {
    pub socket: Socket,
    pub view: Option<Observation>,
}

impl Client {
    /// Takes a message's view. Gives the events to animate on the way there, or `None` for a jump.
    pub fn receive(&mut self, text: &str) -> Result<Option<Vec<Event>>> {
        let Message { view, events } = serde_json::from_str(text)?;
        let Some(mut old) = self.view.replace(view.clone()) else { return Ok(None) };
        let leads_there = old.advance(&events).is_ok() && old == view;
        Ok(leads_there.then_some(events))
    }

    /// Clicks on a random move, if the view has any.
    pub fn click(&self, rng: &mut impl Rng) -> Result<()> {
        let Some(view) = self.view.clone() else { return Ok(()) };
        let Some(action) = view.legal_actions().choose(rng) else { return Ok(()) };
        _ = self.socket.outgoing.send(serde_json::to_string(&Click { view, action })?);
        Ok(())
    }
}

fn main() -> Result<()> {
    race(&mut rand::rng(), &mut |line| println!("{line}"))
}

pub(crate) fn race(rng: &mut impl Rng, say: &mut impl FnMut(String)) -> Result<()> {
    let mut host = Host::new(Record::new(Game::new(Rules::default(), 3, rng)?));
    let older_save = serde_json::to_string(&host.record)?;
    let mut clients = BTreeMap::new();
    for seat in (0..3).map(Player) {
        clients.insert(seat, Client { socket: host.connect(seat)?, view: None });
    }

    for step in 0.. {
        for (seat, client) in &mut clients {
            while let Ok(text) = client.socket.incoming.try_recv() {
                if (step, seat.0) == (1, 2) {
                    say(format!("A message to {seat} is lost."));
                    continue;
                }
                match client.receive(&text)?.as_deref() {
                    Some([first, ..]) => say(format!("  {seat} follows: {first}")),
                    Some([]) => say(format!("  {seat} has nothing to change")),
                    None => say(format!("  {seat} jumps to the host's view")),
                }
            }
        }
        let Some(mover) = host.record.game().current_player() else { break };
        if step == 3 {
            say("The host takes a turn back.".into());
            host.undo()?;
        } else if step == 5 {
            say("The host restarts from an older save, and the clients connect again.".into());
            host = Host::new(serde_json::from_str(&older_save)?);
            for (&seat, client) in &mut clients {
                client.socket = host.connect(seat)?;
            }
        } else {
            say(format!("Turn {}: {mover} clicks.", host.record.game().turn()));
            clients[&mover].click(rng)?;
            host.serve(mover, rng)?;
        }
    }
    for (seat, client) in &clients {
        let outcome = client.view.as_ref().and_then(Observation::outcome).ok_or("no result")?;
        say(format!("For {seat}, {}.", Event::RaceFinished { outcome }));
    }
    Ok(())
}
