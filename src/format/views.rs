//! The form of an observation, which loads only if some valid game gives it.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Debug;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::serde_as;
use crate::{
    game::{Game, Position, Seat, hand_sizes},
    pieces::{Card, Player, Rules, SetupError, Turtle, Viewer, limits::HAND_SIZE},
    table::{Actions, Board, Outcome},
    view::{Difference, Observation, fill_identities, unseen_cards},
};

serde_as! { Observation => ViewForm }

#[derive(Serialize, Deserialize)]
#[serde(rename = "Observation", expecting = "an observation")]
struct ViewForm {
    rules: Rules,
    viewer: Viewer,
    turn: u32,
    current_player: Option<Player>,
    board: Board,
    identities: Vec<Option<Turtle>>,
    hand: Vec<Card>,
    hand_sizes: Vec<usize>,
    draw_pile_size: usize,
    discards: Vec<Card>,
    legal_actions: Actions,
    outcome: Option<Outcome>,
}

impl ViewForm {
    fn serialize<S: Serializer>(view: &Observation, to: S) -> Result<S::Ok, S::Error> {
        let form = Self {
            rules: *view.rules(),
            viewer: view.viewer(),
            turn: view.turn(),
            current_player: view.current_player(),
            board: *view.board(),
            identities: view.identities().into(),
            hand: view.hand().into(),
            hand_sizes: view.hand_sizes().into(),
            draw_pile_size: view.draw_pile_size(),
            discards: view.discards().into(),
            legal_actions: view.legal_actions(),
            outcome: view.outcome(),
        };
        Serialize::serialize(&form, to)
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Observation, D::Error> {
        Self::check(Deserialize::deserialize(from)?).map_err(de::Error::custom)
    }

    /// Builds a game that would give this view, observes it, and compares. So the rules of what is
    /// valid and of who sees what are not written a second time.
    fn check(self) -> Result<Observation, String> {
        let players = self.identities.len();
        self.rules.check(players).map_err(|e| e.to_string())?;
        agree("the length of hand_sizes", self.hand_sizes.len(), players)?;
        if let Viewer::Player(player) = self.viewer {
            player.check(players).map_err(|e| format!("wrong viewer: {e}"))?;
        } else {
            agree("the size of a spectator's hand", self.hand.len(), 0)?;
        }
        self.mover().check(players).map_err(|e| SetupError::CurrentPlayer(e).to_string())?;

        let game = Game::try_from(self.some_position()).map_err(|e| e.to_string())?;
        let view = game.observe(self.viewer).map_err(|e| e.to_string())?;
        agree("current_player", self.current_player, view.current_player())?;
        agree("identities", &*self.identities, view.identities())?;
        agree("hand_sizes", &*self.hand_sizes, view.hand_sizes())?;
        agree("draw_pile_size", self.draw_pile_size, view.draw_pile_size())?;
        check_outcome(self.outcome, &view)?;
        let texts = |actions: Actions| actions.iter().map(|a| a.to_string()).collect::<Vec<_>>();
        agree("legal_actions", texts(self.legal_actions), texts(view.legal_actions()))?;
        Ok(view)
    }

    /// Who is to move or, once the race is over, who moved last: they are a card short.
    fn mover(&self) -> Player {
        let short = self.hand_sizes.iter().position(|&size| size < HAND_SIZE).unwrap_or(0);
        self.current_player.unwrap_or(Player(short as u8))
    }

    /// The view's facts, with the hidden parts filled in somehow.
    fn some_position(&self) -> Position {
        let mut unseen = unseen_cards(&self.rules.deck, &self.hand, &self.discards);
        let mover = self.mover();
        let seat = |(player, turtle): (Player, Turtle)| {
            let hand = if self.viewer == player.into() {
                self.hand.clone()
            } else {
                unseen
                    .by_ref()
                    .take(hand_sizes(&self.board, mover, self.identities.len())[player.index()])
                    .collect()
            };
            Seat { turtle, hand }
        };
        let turtles = fill_identities(&self.identities, Turtle::ALL);
        Position {
            rules: self.rules,
            turn: self.turn,
            current_player: mover,
            board: self.board.stacks().map(|stack| stack.to_vec()).collect(),
            seats: (0..).map(Player).zip(turtles).map(seat).collect(),
            draw_pile: unseen.collect(),
            discards: self.discards.clone(),
        }
    }
}

fn check_outcome(found: Option<Outcome>, view: &Observation) -> Result<(), String> {
    let (outcome, due) = match (found, view.outcome()) {
        (Some(outcome), Some(due)) => (outcome, due),
        (Some(_), None) => return Err("there is an outcome, but no turtle has finished".into()),
        (None, Some(_)) => return Err("a turtle has finished, but there is no outcome".into()),
        (None, None) => return Ok(()),
    };
    if let Some(Difference { part, found, expected }) = Difference::between(&outcome, &due) {
        return Err(format!(
            "the outcome has the {part} \"{found}\", but the rest of the observation implies \
             \"{expected}\""
        ));
    }
    agree("the outcome's number of turns", outcome.turns().unwrap_or(view.turn()), view.turn())
}

fn agree<T: PartialEq + Debug>(what: &str, found: T, expected: T) -> Result<(), String> {
    if found == expected {
        return Ok(());
    }
    Err(format!("{what} is {found:?}, but the rest of the observation implies {expected:?}"))
}
