//! The bots, which get only a view and its history.

use rand::rngs::ChaCha12Rng;
use serde::Deserialize;
use turtle_race::{
    ActionError, Event, Observation,
    bot::{self, Bot, Greedy, Random, Rating, Search},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json::{Json, Refusal, read, read_luck, write};

/// A search cannot be interrupted, so its time must have a limit.
const MAX_PLAYOUTS: u32 = 1_000_000;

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
    rng: ChaCha12Rng,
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
        let rng = read_luck(seed).bots(view.turn().into());
        Ok(Self { view, history, bot, search, rng })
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

#[wasm_bindgen]
pub fn analyse(view: &str, history: &str, options: &str, seed: &str) -> Json {
    let Question { view, history, search, mut rng, .. } =
        Question::read(view, history, options, seed)?;
    write(search.analyse(&view, &history, &mut rng))
}

#[wasm_bindgen]
pub fn is_mistake(rating: &str, best: &str) -> Json {
    let rating: Rating = read("bad_options", rating)?;
    write(rating.is_mistake(&read("bad_options", best)?))
}

#[wasm_bindgen]
pub fn suspicions(view: &str, history: &str, options: &str, seed: &str) -> Json {
    let Question { view, history, mut rng, .. } = Question::read(view, history, options, seed)?;
    write(bot::suspicions(&view, &history, &mut rng))
}
