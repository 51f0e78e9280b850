//! The side that holds every secret: what JavaScript knows as a `Game`.

use serde::{Deserialize, de::IgnoredAny};
use turtle_race::{Action, Game, Observation, Player, Record, Rules, Turn, Viewer};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    json::{Json, Refusal, read, read_action, read_luck, write},
    luck::Luck,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "options with `players`")]
struct Setup {
    players: usize,
    rules: Option<Rules>,
}

/// The fields that a record has, and a saved game has not.
#[derive(Deserialize)]
struct RecordFields {
    start: Option<IgnoredAny>,
    turns: Option<IgnoredAny>,
}

/// A game's record, with the luck of its reshuffles. It draws on that luck just as `play` does.
#[wasm_bindgen]
pub struct Host {
    record: Record,
    luck: Luck,
    /// In a game made by `at`, every turn of the original. The luck alone would not repeat their
    /// reshuffles, since a save does not hold the luck that made them.
    original: Vec<Turn>,
}

#[wasm_bindgen]
impl Host {
    pub fn deal(setup: &str, seed: &str) -> Result<Host, Refusal> {
        let Setup { players, rules } = read("bad_setup", setup)?;
        let luck = read_luck(seed)?;
        let game = Game::new(rules.unwrap_or_default(), players, &mut luck.deal())
            .map_err(|error| Refusal::new("bad_setup", error))?;
        Ok(Self { record: Record::new(game), luck, original: Vec::new() })
    }

    pub fn load(save: &str, seed: &str) -> Result<Host, Refusal> {
        let record = read_save(save).map_err(|error| Refusal::new("bad_save", error))?;
        Ok(Self { record, luck: read_luck(seed)?, original: Vec::new() })
    }

    pub fn at(&self, turn: &str) -> Result<Host, Refusal> {
        let turn: u32 = read("bad_turn", turn)?;
        let (first, last) = (self.record.start().turn(), self.record.game().turn());
        if !(first..=last).contains(&turn) {
            let message = format!("this game has turns {first} to {last}, not {turn}");
            return Err(Refusal::new("bad_turn", message));
        }
        let mut record = self.record.clone();
        while record.game().turn() > turn {
            record.undo();
        }
        let original = [self.record.turns(), self.still_to_come()].concat();
        Ok(Self { record, luck: self.luck, original })
    }

    pub fn save(&self) -> Json {
        write(&self.record)
    }

    pub fn observe(&self, viewer: &str) -> Json {
        write(self.view(read("no_such_player", viewer)?)?)
    }

    pub fn history(&self, viewer: &str, since: &str) -> Json {
        let viewer = self.view(read("no_such_player", viewer)?)?.viewer();
        let turns = self.record.events_since(read("bad_turn", since)?);
        write(Vec::from_iter(turns.flat_map(|events| events.seen_by(viewer))))
    }

    pub fn apply(&mut self, player: &str, action: &str) -> Json {
        let player = read("no_such_player", player)?;
        let action = read_action(action)?;
        let events = if let Some(turn) = self.original_turn(player, action) {
            self.record.push(turn).expect("the original played this turn from this position")
        } else {
            let mut rng = self.luck.table(self.record.game().turn().into());
            self.record.apply(player, action, &mut rng)?
        };
        write(Vec::from_iter(events.seen_by(player)))
    }

    pub fn undo(&mut self) -> bool {
        self.record.undo().is_some()
    }

    fn view(&self, viewer: Viewer) -> Result<Observation, Refusal> {
        self.record.game().observe(viewer).map_err(|error| Refusal::new("no_such_player", error))
    }

    /// The original's later turns, for as long as this game has gone the same way.
    fn still_to_come(&self) -> &[Turn] {
        self.original.strip_prefix(self.record.turns()).unwrap_or_default()
    }

    /// The original's next turn, if it is this move.
    fn original_turn(&self, player: Player, action: Action) -> Option<Turn> {
        let next = self.still_to_come().first()?;
        (next.player == player && next.action == action).then(|| next.clone())
    }
}

/// A record, or a saved game with no record around it. The kind is settled first, so that a damaged
/// save is refused for its own fault and not for being the other kind.
fn read_save(save: &str) -> serde_json::Result<Record> {
    match serde_json::from_str(save) {
        Ok(RecordFields { start: None, turns: None }) => {
            serde_json::from_str(save).map(Record::new)
        }
        _ => serde_json::from_str(save),
    }
}
