//! The engine for `index.js`. Every value crosses as JSON text, so the library's own checks read it,
//! and no number is wrapped on the way.

mod input;
#[path = "../../terminal/src/luck.rs"]
mod luck;

use serde::{Deserialize, Serialize};
use turtle_race::{
    Action, ActionError, Board, Event, Game, Observation, Player, Record, Rules, Viewer,
    bot::{self, Bot, Greedy, Random, Search},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    input::{Refusal, read, read_luck},
    luck::Luck,
};

/// A search cannot be interrupted, so its time must have a limit.
const MAX_PLAYOUTS: u32 = 1_000_000;

type Json = Result<String, Refusal>;

fn write(value: impl Serialize) -> Json {
    Ok(serde_json::to_string(&value).expect("the library's types have a JSON form"))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "options with `players`")]
struct Setup {
    players: usize,
    rules: Option<Rules>,
}

/// A game's record, with the luck of its reshuffles. It draws on that luck just as `play` does.
#[wasm_bindgen]
pub struct Host {
    record: Record,
    luck: Luck,
}

#[wasm_bindgen]
impl Host {
    pub fn deal(setup: &str, seed: &str) -> Result<Host, Refusal> {
        let (Setup { players, rules }, luck) = (read("bad_setup", setup)?, read_luck(seed)?);
        let game = Game::new(rules.unwrap_or_default(), players, &mut luck.deal());
        let game = game.map_err(|error| Refusal::new("bad_setup", error))?;
        Ok(Self { record: Record::new(game), luck })
    }

    pub fn load(save: &str, seed: &str) -> Result<Host, Refusal> {
        let record = serde_json::from_str(save).map_err(|error| Refusal::new("bad_save", error))?;
        Ok(Self { record, luck: read_luck(seed)? })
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
        let player: Player = read("no_such_player", player)?;
        let action = if action.starts_with('"') {
            let text: String = read("bad_action", action)?;
            text.parse().map_err(|error| Refusal::new("bad_action", error))?
        } else {
            read("bad_action", action)?
        };
        let mut rng = self.luck.table(self.record.game().turn().into());
        write(Vec::from_iter(self.record.apply(player, action, &mut rng)?.seen_by(player)))
    }

    pub fn undo(&mut self) -> bool {
        self.record.undo().is_some()
    }

    fn view(&self, viewer: Viewer) -> Result<Observation, Refusal> {
        self.record.game().observe(viewer).map_err(|error| Refusal::new("no_such_player", error))
    }
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BotName {
    Random,
    Greedy,
    #[default]
    Search,
}

#[derive(Deserialize)]
struct BotOptions {
    #[serde(default)]
    bot: BotName,
    playouts: Option<u32>,
}

/// What a bot is asked about, and what it thinks with.
struct Question {
    view: Observation,
    history: Vec<Event>,
    bot: BotName,
    search: Search,
    rng: rand::rngs::ChaCha12Rng,
}

impl Question {
    fn read(view: &str, history: &str, options: &str, seed: &str) -> Result<Self, Refusal> {
        let view: Observation = read("bad_view", view)?;
        let history = read("bad_events", history)?;
        let BotOptions { bot, playouts } = read("bad_options", options)?;
        if playouts > Some(MAX_PLAYOUTS) {
            return Err(Refusal::new("bad_options", format!("at most {MAX_PLAYOUTS} playouts")));
        }
        let search = playouts.map_or(Search::default(), Search::with_playouts);
        Ok(Self { rng: read_luck(seed)?.bots(view.turn().into()), view, history, bot, search })
    }
}

#[wasm_bindgen]
pub fn choose(view: &str, history: &str, options: &str, seed: &str) -> Json {
    let Question { view, history, bot, mut search, mut rng } =
        Question::read(view, history, options, seed)?;
    let bot: &mut dyn Bot = match bot {
        BotName::Random => &mut Random,
        BotName::Greedy => &mut Greedy,
        BotName::Search => &mut search,
    };
    let why_not = view.outcome().map_or(ActionError::NotYourTurn, |_| ActionError::GameOver);
    write(bot.choose(&view, &history, &mut rng).ok_or(why_not)?)
}

#[derive(Serialize)]
struct Rating {
    action: Action,
    win_share: f64,
    margin: f64,
}

#[wasm_bindgen]
pub fn analyse(view: &str, history: &str, options: &str, seed: &str) -> Json {
    let Question { view, history, search, mut rng, .. } =
        Question::read(view, history, options, seed)?;
    let form = |bot::Rating { action, win_share, margin, .. }| Rating { action, win_share, margin };
    write(Vec::from_iter(search.analyse(&view, &history, &mut rng).into_iter().map(form)))
}

#[wasm_bindgen]
pub fn suspicions(view: &str, history: &str, options: &str, seed: &str) -> Json {
    let Question { view, history, mut rng, .. } = Question::read(view, history, options, seed)?;
    write(bot::suspicions(&view, &history, &mut rng))
}

#[wasm_bindgen]
pub fn advance(view: &str, events: &str) -> Json {
    let mut view: Observation = read("bad_view", view)?;
    let events: Vec<Event> = read("bad_events", events)?;
    view.advance(&events).map_err(|error| Refusal::new("bad_events", error))?;
    write(view)
}

#[wasm_bindgen]
pub fn board_after_action(board: &str, action: &str) -> Json {
    write(read::<Board>("bad_board", board)?.after(read("bad_action", action)?))
}

#[wasm_bindgen]
pub fn board_after_event(board: &str, event: &str) -> Json {
    write(read::<Board>("bad_board", board)?.after_event(&read("bad_events", event)?))
}
