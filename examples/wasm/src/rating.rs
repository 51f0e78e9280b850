//! A rating's JSON form, which the library does not have.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use turtle_race::{
    Action, Game, Player, Rules,
    bot::{Rating, Search},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    json::{Json, read, write},
    luck::Luck,
};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a rating")]
pub struct RatingForm {
    action: Action,
    win_share: f64,
    margin: f64,
}

/// `Rating` is non-exhaustive, so only the library can make one. This one is for writing over.
static ANY_RATING: LazyLock<Rating> = LazyLock::new(|| {
    let mut rng = Luck::from_seed(0).deal();
    let game = Game::new(Rules::default(), 2, &mut rng).expect("two can play");
    let view = game.observe(Player(0)).expect("the seat exists");
    Search::with_playouts(0).analyse(&view, &[], &mut rng)[0]
});

impl From<Rating> for RatingForm {
    fn from(Rating { action, win_share, margin, .. }: Rating) -> Self {
        Self { action, win_share, margin }
    }
}

impl From<RatingForm> for Rating {
    fn from(form: RatingForm) -> Self {
        let mut rating = *ANY_RATING;
        rating.action = form.action;
        rating.win_share = form.win_share;
        rating.margin = form.margin;
        rating
    }
}

#[wasm_bindgen]
pub fn is_mistake(rating: &str, best: &str) -> Json {
    let rating: RatingForm = read("bad_options", rating)?;
    let best: RatingForm = read("bad_options", best)?;
    write(Rating::from(rating).is_mistake(&best.into()))
}
