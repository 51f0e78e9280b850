//! A probability for each way in which the turtles may be owned, and worlds imagined from it.

use alloc::{vec, vec::Vec};
use core::array;

use rand_core::Rng;

use super::{
    history::{self, PastTurn, take},
    model::{
        HAND, TURTLES,
        mover::{Mover, Table},
        random::{below, shuffle, weighted},
        reputation::Reputations,
        style::Style,
        weights::{Model, STORED, model_number},
        world::World,
    },
    profile::{ByCard, Profile},
    settings::Priors,
};
use crate::{Card, Event, Game, Observation, Position, Turtle};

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

/// The cards that the viewer cannot see.
struct Unseen {
    cards: Vec<Card>,
    /// Those of them that must be in a hand.
    held: Vec<Card>,
    /// For each card, the part of its copies that is unseen.
    parts: ByCard,
}

/// A card that a seat is thought to hold, at one place of its hand.
struct GuessedCard {
    seat: usize,
    place: usize,
    card: Card,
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
        let (profiles, mut reputations) = read_players(&model, view, history, priors);
        let chances: Vec<_> =
            (0..view.players()).map(|seat| turtle_chances(view, seat, &profiles[seat])).collect();
        sharpen(&mut reputations, view, &chances);
        Self {
            model,
            profiles,
            assignments: assignments(view, &chances),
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
fn read_players(
    model: &Model,
    view: &Observation,
    history: &[Event],
    priors: Priors,
) -> (Vec<[Profile; TURTLES]>, Reputations) {
    let copies = copies_in_deck(view);
    let cards: f32 = copies.iter().sum();
    let deck = copies.map(|copies| copies / cards);

    let mut profiles = vec![[Profile::new(priors, &deck); TURTLES]; view.players()];
    let mut reputations = Reputations::new(view);
    for PastTurn { player, action, board } in history::recall(view, history) {
        let seat = player.index();
        let styles = &[Style::Expert; TURTLES];
        let table = Table { rules: view.rules(), board: &board, reputations: &reputations, styles };
        if view.viewer() != player.into() {
            for turtle in possible_turtles(view, seat) {
                let mover = Mover::new(model, table, player, turtle);
                profiles[seat][turtle.index()].observe(&mover, action, &deck);
            }
        }
        // An onlooker draws the same conclusion, whichever turtle the mover has.
        let mover = Mover::new(model, table, player, Turtle::Red);
        reputations.seats[seat] = mover.reputation_after(action);
    }
    (profiles, reputations)
}

/// The chance that a seat owns each turtle, going by that seat's own moves.
fn turtle_chances(view: &Observation, seat: usize, profiles: &[Profile]) -> [f64; TURTLES] {
    let mut weights = [0.0; TURTLES];
    for turtle in possible_turtles(view, seat) {
        weights[turtle.index()] = profiles[turtle.index()].weight();
    }
    let total: f64 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// Profiles read a rival better than a reputation does. The chance of the viewer's own turtle
/// stays as it is, because the others cannot rule that out.
fn sharpen(reputations: &mut Reputations, view: &Observation, chances: &[[f64; TURTLES]]) {
    for (seat, chances) in chances.iter().enumerate() {
        let reputation = &mut reputations.seats[seat];
        let share: f32 =
            possible_turtles(view, seat).map(|turtle| reputation[turtle.index()]).sum();
        for turtle in possible_turtles(view, seat) {
            reputation[turtle.index()] = share * chances[turtle.index()] as f32;
        }
    }
}

/// Every way to give each seat a different turtle, weighed by the seats' own chances.
fn assignments(view: &Observation, chances: &[[f64; TURTLES]]) -> Vec<Assignment> {
    let mut assignments = vec![Assignment { turtles: Vec::new(), weight: 1.0 }];
    for (seat, chances) in chances.iter().enumerate() {
        let mut longer = Vec::new();
        for Assignment { turtles, weight } in &assignments {
            for turtle in possible_turtles(view, seat).filter(|turtle| !turtles.contains(turtle)) {
                let mut turtles = turtles.clone();
                turtles.push(turtle);
                longer.push(Assignment { turtles, weight: weight * chances[turtle.index()] });
            }
        }
        assignments = longer;
    }
    assignments
}

impl Unseen {
    fn new(view: &Observation, history: &[Event]) -> Self {
        let unseen = count(view.unseen_cards());
        let copies = copies_in_deck(view);
        Self {
            cards: view.unseen_cards().collect(),
            held: history::held_by_others(view, history).unwrap_or_default(),
            parts: array::from_fn(|card| unseen[card] / copies[card]),
        }
    }

    /// Draws one card of a hand with these chances, which do not yet allow for the cards in sight.
    fn guess(&self, hand: &ByCard, rng: &mut impl Rng) -> Card {
        let chances = hand.iter().zip(&self.parts).map(|(chance, part)| f64::from(chance * part));
        Card::ALL[weighted(chances, rng)]
    }

    /// Fills the rivals' hands, first with what is certain and then with what is guessed, and
    /// shuffles the rest into the draw pile. Whatever the history claimed, each card is dealt once.
    fn deal(&self, position: &mut Position, mut guessed: Vec<GuessedCard>, rng: &mut impl Rng) {
        let pile = &mut position.draw_pile;
        pile.clone_from(&self.cards);
        shuffle(&mut guessed, rng);
        let mut held = self.held.iter().copied();
        for GuessedCard { seat, place, card } in guessed {
            let wanted = held.next().unwrap_or(card);
            position.seats[seat].hand[place] =
                take(pile, wanted).unwrap_or_else(|| pile.swap_remove(below(pile.len(), rng)));
        }
        shuffle(pile, rng);
    }
}

/// The floor bears a history with cards that this deck does not have.
fn copies_in_deck(view: &Observation) -> ByCard {
    count(view.rules().deck.cards()).map(|copies| copies.max(0.1))
}

fn count(cards: impl Iterator<Item = Card>) -> ByCard {
    let mut copies = ByCard::default();
    for card in cards {
        copies[card.index()] += 1.0;
    }
    copies
}
