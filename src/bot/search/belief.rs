//! A probability for each way in which the turtles may be owned, and worlds imagined from it.

use alloc::{vec, vec::Vec};

use rand_core::Rng;

use super::{
    history::{self, PastTurn},
    model::{
        HAND, TURTLES,
        mover::{Mover, Table},
        random::weighted,
        reputation::{self, Reputations},
        style::Style,
        supply::Supply,
        weights::{Model, STORED, model_number},
        world::World,
    },
    profile::Profile,
    settings::Priors,
    unseen::{GuessedCard, Unseen, draw_chances},
};
use crate::{Event, Game, Observation, Position, Turtle};

/// All that one viewer believes.
pub(super) struct Belief {
    pub(super) model: Model,
    /// For each seat and turtle.
    profiles: Vec<[Profile; TURTLES]>,
    assignments: Vec<Assignment>,
    reputations: Reputations,
    unseen: Unseen,
    /// The known part of the game, with the rest still to be dealt again.
    known: Position,
}

/// One way in which the turtles may be owned.
struct Assignment {
    /// For each seat.
    turtles: Vec<Turtle>,
    weight: f64,
}

impl Belief {
    /// `priors` has the chance of each style before any move is seen.
    pub(super) fn new(
        view: &Observation,
        history: &[Event],
        priors: Priors,
        rng: &mut impl Rng,
    ) -> Self {
        let model = Model::load(STORED, model_number(view.rules(), view.players()));
        let (profiles, reputations) = read_players(&model, view, history, priors);
        Self {
            assignments: assignments(view, &profiles),
            model,
            profiles,
            reputations,
            unseen: Unseen::new(view, history),
            known: view.sample(rng).position(),
        }
    }

    /// The chance that a seat owns each turtle.
    pub(super) fn suspicion(&self, seat: usize) -> [f64; TURTLES] {
        let mut weights = [0.0; TURTLES];
        for assignment in &self.assignments {
            weights[assignment.turtles[seat].index()] += assignment.weight;
        }
        let total: f64 = weights.iter().sum();
        weights.map(|weight| weight / total)
    }

    /// A world that the view of the player to move allows, drawn by how well it explains the past.
    pub(super) fn imagine(&self, rng: &mut impl Rng) -> World {
        let assignment = weighted(self.assignments.iter().map(|each| each.weight), rng);
        let turtles = &self.assignments[assignment].turtles;
        let mut position = self.known.clone();
        let mut styles = [Style::Expert; TURTLES];
        let mut guessed = Vec::new();
        for seat in self.reputations.rivals(position.current_player) {
            let profile = &self.profiles[seat][turtles[seat].index()];
            let style = weighted(profile.styles.iter().map(|guess| guess.weight), rng);
            position.seats[seat].turtle = turtles[seat];
            styles[seat] = Style::ALL[style];
            for place in 0..HAND {
                let card = self.unseen.guess(&profile.styles[style].hand, rng);
                guessed.push(GuessedCard { seat, place, card });
            }
        }
        self.unseen.deal(&mut position, guessed, rng);
        let game = Game::try_from(position).expect("every card and turtle is dealt once");
        World { game, reputations: self.reputations, styles }
    }
}

/// The turtles that a seat may own, for all that the viewer knows.
fn possible_turtles(view: &Observation, seat: usize) -> impl Iterator<Item = Turtle> {
    let known = view.identities();
    Turtle::ALL.into_iter().filter(move |&turtle| match known[seat] {
        Some(owned) => turtle == owned,
        None => !known.contains(&Some(turtle)),
    })
}

/// Goes through the past turns, and gives each seat's profiles and reputation after them.
///
/// It reads every seat as an onlooker would, the viewer's too. A viewer who read the rivals better
/// than they are imagined to read the viewer would expect too much.
fn read_players(
    model: &Model,
    view: &Observation,
    history: &[Event],
    priors: Priors,
) -> (Vec<[Profile; TURTLES]>, Reputations) {
    let rules = view.rules();
    let deck = draw_chances(view);
    let mut profiles = vec![[Profile::new(priors, &deck); TURTLES]; view.players()];
    let mut reputations = Reputations::new(view);
    for PastTurn { player, action, board, discards } in history::recall(view, history) {
        let supply = Supply::new(&rules.deck, view.players(), &discards);
        let styles = &[Style::Expert; TURTLES];
        let table = Table { rules, board: &board, supply, reputations: &reputations, styles };
        let profiles = &mut profiles[player.index()];
        for (turtle, profile) in Turtle::ALL.into_iter().zip(&mut *profiles) {
            profile.observe(&Mover::new(model, table, player, turtle), action, &deck);
        }
        if !rules.open_identities {
            let chances = turtle_chances(profiles).map(|chance| chance as f32);
            reputations.seats[player.index()] = reputation::from_weights(chances);
        }
    }
    (profiles, reputations)
}

/// The chance that a seat owns each turtle, going by that seat's own moves alone.
fn turtle_chances(profiles: &[Profile; TURTLES]) -> [f64; TURTLES] {
    let total: f64 = profiles.iter().map(Profile::weight).sum();
    profiles.each_ref().map(|profile| profile.weight() / total)
}

/// Every way to give each seat a different turtle, weighed by the seats' own chances.
fn assignments(view: &Observation, profiles: &[[Profile; TURTLES]]) -> Vec<Assignment> {
    let mut assignments = vec![Assignment { turtles: Vec::new(), weight: 1.0 }];
    for (seat, profiles) in profiles.iter().enumerate() {
        let chances = turtle_chances(profiles);
        let total: f64 = possible_turtles(view, seat).map(|turtle| chances[turtle.index()]).sum();
        let mut longer = Vec::new();
        for Assignment { turtles, weight } in &assignments {
            for turtle in possible_turtles(view, seat).filter(|turtle| !turtles.contains(turtle)) {
                let mut turtles = turtles.clone();
                turtles.push(turtle);
                let weight = weight * (chances[turtle.index()] / total);
                longer.push(Assignment { turtles, weight });
            }
        }
        assignments = longer;
    }
    assignments
}
