//! One game with its seats, and what each viewer is told of it. No I/O happens here.

use std::time::{Duration, Instant};

use rand::{RngExt, rand_core::UnwrapErr, rngs::SysRng};
use serde::{Deserialize, Serialize};
use turtle_race::{Action, ActionError, Game, Observation, Player, Record, Rules, Turtle, Viewer};

use crate::{
    name,
    refusal::Refusal,
    report::{Preview, Report},
    seat::{Guest, Kind, Seat},
};

/// See "Endless races" in `docs/rules.md`.
const MAX_TURNS: usize = 1_000;
/// How many races back a rematch remembers.
const MAX_EARLIER: usize = 32;

/// Shuffles, ids and tokens all come from the operating system, so there is no seed to guess.
const SYSTEM: UnwrapErr<SysRng> = UnwrapErr(SysRng);

/// 128 random bits, in hexadecimal.
pub fn unguessable() -> String {
    format!("{:032x}", { SYSTEM }.random::<u128>())
}

/// Whether the text has the form of an id or a token.
pub fn is_unguessable(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// Holds every secret. It is serialised for the disk only; clients get a [`Report`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    version: u32,
    seats: Vec<Seat>,
    record: Record,
    /// The turns that a stand-in played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stand_in_turns: Vec<u32>,
    /// The ids of the tables that led to this rematch, the latest first. A browser that holds a token
    /// for one of them finds its seat here, even after they have expired.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<String>,
    /// The id of the table at which these people play next.
    pub rematch: Option<String>,
    /// Since when the person to move has been waited for. Time that the server was off does not count.
    #[serde(skip, default = "Instant::now")]
    waiting_since: Instant,
}

impl Table {
    pub fn new(kinds: &[Kind], rules: Rules) -> Result<Self, Refusal> {
        Self::deal(kinds.iter().copied().map(Seat::new).collect(), rules, Player(0), 0)
    }

    /// Nobody has seen the new cards, so the seats that were given up are free again.
    fn deal(mut seats: Vec<Seat>, rules: Rules, first: Player, turn: u32) -> Result<Self, Refusal> {
        for seat in seats.iter_mut().filter(|seat| seat.is_given_up()) {
            *seat = Seat::new(seat.kind);
        }
        let bad_setup = |error| Refusal::invalid("bad_setup", error);
        let mut deal =
            Game::new(rules, seats.len(), &mut { SYSTEM }).map_err(bad_setup)?.position();
        deal.current_player = first;
        deal.turn = turn;
        let record = Record::new(deal.try_into().map_err(bad_setup)?);
        Ok(Self {
            version: 1,
            seats,
            record,
            stand_in_turns: Vec::new(),
            earlier: Vec::new(),
            rematch: None,
            waiting_since: Instant::now(),
        })
    }

    pub fn from_json(json: &[u8]) -> anyhow::Result<Self> {
        let mut table: Self = serde_json::from_slice(json)?;
        anyhow::ensure!(table.version == 1, "version {} is not supported", table.version);
        let (seats, players) = (table.seats.len(), table.record.game().players());
        anyhow::ensure!(seats == players, "it has {seats} seats for {players} players");
        table.seats.iter_mut().for_each(Seat::tidy_name);
        Ok(table)
    }

    /// Gives a guest the seat that their token already has, or else the lowest free one.
    pub fn join(&mut self, guest: &Guest) -> Result<(Player, String), Refusal> {
        let (name, token) = (name::accept(&guest.name)?, guest.token()?);
        if let Some(player) = self.seat_of(&token) {
            return Ok((player, token));
        }
        let full = Refusal::conflict("table_full", "every seat is taken");
        let player = self.find_seat(Seat::is_free).ok_or(full)?;
        // The result must not name someone who came after it.
        if self.to_move().is_none() {
            return Err(ActionError::GameOver.into());
        }
        self.change_seat(player).give_to(name, &token);
        Ok((player, token))
    }

    pub fn seat_of(&self, token: &str) -> Option<Player> {
        self.find_seat(|seat| seat.belongs_to(token))
    }

    /// `turn` is that of the view in which the action was chosen. A double click or a retry carries
    /// an old one, even when its action would be legal again. `by` is who chose it, since a seat
    /// can change hands while a person or a bot is thinking.
    pub fn play(
        &mut self,
        player: Player,
        by: Kind,
        turn: u32,
        action: Action,
    ) -> Result<(), Refusal> {
        let now = self.record.game().turn();
        if turn != now {
            return Err(Refusal::conflict("stale_turn", format!("it is turn {now}, not {turn}")));
        }
        if self.is_out_of_turns() {
            return Err(Refusal::conflict("turn_limit", format!("a table has {MAX_TURNS} turns")));
        }
        if self.seats[player.index()].played_by() != by {
            return Err(Refusal::conflict(
                "bot_is_playing",
                "take your seat back from the bot first",
            ));
        }
        self.record.apply(player, action, &mut { SYSTEM })?;
        if self.seats[player.index()].stand_in.is_some() {
            self.stand_in_turns.push(turn);
        }
        self.waiting_since = Instant::now();
        Ok(())
    }

    /// Lets a bot play a person's seat, unless that would push aside someone who is playing.
    pub fn stand_in(
        &mut self,
        asker: Player,
        player: Player,
        bot: Kind,
        absent_after: Duration,
    ) -> Result<(), Refusal> {
        let seat = self.human_seat(player)?;
        if seat.stand_in != Some(bot) {
            if self.to_move().is_none() {
                return Err(ActionError::GameOver.into());
            }
            if seat.is_taken() && player != asker && self.overdue(absent_after) != Some(player) {
                let seconds = absent_after.as_secs();
                let message = format!("that player has not kept the table waiting for {seconds} s");
                return Err(Refusal::conflict("not_absent", message));
            }
            self.change_seat(player).stand_in = Some(bot);
        }
        self.seats[player.index()].left |= player == asker;
        Ok(())
    }

    /// Sends a stand-in away: the seat is its owner's again, or free if nobody has sat there.
    pub fn take_back(&mut self, asker: Player, player: Player) -> Result<(), Refusal> {
        let seat = self.human_seat(player)?;
        if seat.is_taken() && player != asker {
            return Err(Refusal::conflict("not_your_seat", "only its owner takes a seat back"));
        }
        if seat.stand_in.is_none() {
            return Ok(());
        }
        // The result names the bot.
        if !seat.is_taken() && self.to_move().is_none() {
            return Err(ActionError::GameOver.into());
        }
        self.change_seat(player).dismiss_stand_in();
        Ok(())
    }

    /// Nobody plays a hand that someone else has seen. So either the race is dealt again, or the
    /// seat keeps its name until the next deal, and a bot finishes for it.
    pub fn give_up(&mut self, player: Player) -> Result<(), Refusal> {
        self.seats[player.index()].give_up();
        if self.to_move().is_none() {
            return Ok(());
        }
        if self.record.turns().iter().any(|turn| turn.player == player) {
            self.seats[player.index()].stand_in.get_or_insert(Kind::Search);
            return Ok(());
        }
        // The turns count on, so a move that was chosen from the old cards is stale, and a client that
        // asks for the events since its last turn gets all the new ones.
        let game = self.record.game();
        let dealt =
            Self::deal(self.seats.clone(), *game.rules(), self.first_player(), game.turn() + 1)?;
        *self = Self { earlier: self.earlier.clone(), ..dealt };
        Ok(())
    }

    /// How much longer the person to move may keep the table waiting, if they are waited for.
    pub fn time_to_move(&self, absent_after: Duration) -> Option<Duration> {
        self.is_clock_running().then(|| absent_after.saturating_sub(self.waiting_since.elapsed()))
    }

    /// The person who has kept the table waiting for at least that long.
    pub fn overdue(&self, absent_after: Duration) -> Option<Player> {
        self.to_move().filter(|_| self.time_to_move(absent_after) == Some(Duration::ZERO))
    }

    /// A new deal for the seats of this table, whose id is `id`. The next player begins. The one who
    /// asks plays in person, and so does anyone who had dropped out and is connected again.
    pub fn next_race(&self, id: &str, asker: Player, connected: &[bool]) -> Result<Self, Refusal> {
        if self.to_move().is_some() {
            return Err(Refusal::conflict("not_finished", "this race is still on"));
        }
        let mut seats = self.seats.clone();
        seats[asker.index()].dismiss_stand_in();
        for (seat, &is_connected) in seats.iter_mut().zip(connected) {
            if is_connected && !seat.left {
                seat.dismiss_stand_in();
            }
        }
        let first = Player((self.first_player().0 + 1) % seats.len() as u8);
        let mut next = Self::deal(seats, *self.record.start().rules(), first, 0)?;
        next.earlier.push(id.into());
        next.earlier.extend(self.earlier.iter().take(MAX_EARLIER - 1).cloned());
        Ok(next)
    }

    /// A viewer's observation, with their version of the events from the turn `since` on. Whether
    /// the rematch is still there, and who is present, are for the caller to fill in.
    pub fn report(&self, viewer: Viewer, since: u32) -> Report {
        let view = self.view(viewer);
        let place = |turtle| (turtle, view.board().place(turtle, view.rules().stack_winner));
        Report {
            places: Turtle::ALL.map(place).into(),
            view,
            events: self.record.events_since(since).flat_map(|turn| turn.seen_by(viewer)).collect(),
            dealt_at: self.record.start().turn(),
            seats: self.seats.iter().map(Seat::public).collect(),
            left: self.players().filter(|player| self.seats[player.index()].left).collect(),
            stand_in_turns: self.stand_in_turns.clone(),
            earlier: self.earlier.clone(),
            rematch: None,
            presence: None,
        }
    }

    pub fn previews(&self, viewer: Viewer) -> Vec<Preview> {
        let view = self.view(viewer);
        let preview = |action| Some(Preview { action, board: view.board().after(action)? });
        view.legal_actions().iter().filter_map(preview).collect()
    }

    /// Whose turn it is, and who plays that seat now.
    pub fn mover(&self) -> Option<(Player, Kind)> {
        self.to_move().map(|player| (player, self.seats[player.index()].played_by()))
    }

    pub fn players(&self) -> impl Iterator<Item = Player> + use<> {
        (0..).map(Player).take(self.seats.len())
    }

    pub fn has_owner(&self, player: Player) -> bool {
        self.seats[player.index()].has_owner()
    }

    pub fn has_people(&self) -> bool {
        self.seats.iter().any(Seat::is_played_in_person)
    }

    fn view(&self, viewer: Viewer) -> Observation {
        self.record.game().observe(viewer).expect("a viewer is a spectator or has a seat")
    }

    fn to_move(&self) -> Option<Player> {
        self.record.game().current_player().filter(|_| !self.is_out_of_turns())
    }

    /// Until the first move, a table with a free seat waits for its guests and not for a player.
    fn is_clock_running(&self) -> bool {
        let Some(player) = self.to_move() else { return false };
        let is_gathering = self.record.turns().is_empty() && self.seats.iter().any(Seat::is_free);
        self.seats[player.index()].is_played_in_person() && !is_gathering
    }

    /// If a change to the seat starts the clock, that counts from now.
    fn change_seat(&mut self, player: Player) -> &mut Seat {
        if !self.is_clock_running() {
            self.waiting_since = Instant::now();
        }
        &mut self.seats[player.index()]
    }

    fn first_player(&self) -> Player {
        self.record.start().current_player().unwrap_or(Player(0))
    }

    fn is_out_of_turns(&self) -> bool {
        self.record.turns().len() >= MAX_TURNS
    }

    fn find_seat(&self, is_wanted: impl Fn(&Seat) -> bool) -> Option<Player> {
        self.players().find(|player| is_wanted(&self.seats[player.index()]))
    }

    fn human_seat(&self, player: Player) -> Result<&Seat, Refusal> {
        match self.seats.get(player.index()) {
            Some(seat) if seat.kind == Kind::Human => Ok(seat),
            Some(_) => Err(Refusal::conflict("bot_seat", "that seat was made for a bot")),
            None => Err(ActionError::NoSuchPlayer.into()),
        }
    }
}
