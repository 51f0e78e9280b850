//! A probability for each way in which the turtles may be owned, and worlds imagined from it.

use alloc::{vec, vec::Vec};

use rand_core::Rng;

use super::{
    features::{HAND, TURTLES},
    history::{self, take},
    network::{Network, model_number},
    numbers::{Priors, WEIGHTS},
    policy::{Mover, Style, World},
    profile::{self, ByCard, Profile},
    random::{below, shuffle, weighted},
    reputation::Reputations,
};
use crate::{Card, Event, Game, Observation, Position, Turtle};

/// All that one viewer believes.
pub(super) struct Belief {
    pub(super) network: Network,
    /// For each seat, turtle and style.
    profiles: Vec<[[Profile; Style::ALL.len()]; TURTLES]>,
    /// Every possible list of each seat's turtle, with its weight.
    assignments: Vec<(Vec<Turtle>, f64)>,
    reputations: Reputations,
    /// The cards that the viewer cannot see, and those of them that must be in a hand.
    unseen: Vec<Card>,
    held: Vec<Card>,
    /// For each card, the part of its copies that is unseen.
    left: ByCard,
    /// The known part of the game, with the rest still to be dealt again.
    known: Position,
}

impl Belief {
    /// `priors` has the chance of each style before any move is seen.
    pub(super) fn new(
        view: &Observation,
        past: &[Event],
        priors: Priors,
        rng: &mut impl Rng,
    ) -> Self {
        let (rules, known) = (view.rules(), view.identities());
        let network = Network::load(WEIGHTS, model_number(rules, known.len()));
        let may_own = |seat: usize, t| known[seat].map_or(!known.contains(&Some(t)), |k| k == t);
        let options = |seat| Turtle::ALL.into_iter().filter(move |&turtle| may_own(seat, turtle));

        // The floor bears a history with cards that this deck does not have.
        let copies = count(rules.deck.cards()).map(|copies| copies.max(0.1));
        let deck = copies.map(|n| n / copies.iter().sum::<f32>());
        let unread = priors.map(|weight| Profile { weight, hand: deck });
        let mut profiles = vec![[unread; TURTLES]; known.len()];
        let (mut reputations, styles) = (Reputations::new(view), vec![Style::Expert; known.len()]);
        for (player, action, board) in history::recall(view, past) {
            let seat = player.index();
            let mover =
                |own| Mover::new(&network, rules, &board, (player, own), &reputations, &styles);
            for own in options(seat).filter(|_| view.viewer() != player.into()) {
                profile::observe(&mut profiles[seat][own.index()], &mover(own), action, &deck);
            }
            // An onlooker draws the same conclusion, whichever turtle the mover has.
            reputations.0[seat] = mover(Turtle::Red).reputation_after(action);
        }

        let mut assignments = vec![(vec![], 1.0)];
        for (seat, chances) in reputations.0.iter_mut().enumerate().take(known.len()) {
            let sums = profiles[seat].map(|styles| styles.iter().map(|p| p.weight).sum::<f64>());
            let total: f64 = options(seat).map(|turtle| sums[turtle.index()]).sum();
            let chance = |turtle: Turtle| sums[turtle.index()] / total;
            // Profiles read a rival better than a reputation does. The chance of the viewer's own
            // turtle stays as it is, because the others cannot rule that out.
            let share: f32 = options(seat).map(|turtle| chances[turtle.index()]).sum();
            options(seat).for_each(|t| chances[t.index()] = share * chance(t) as f32);

            let extend = |(before, so_far): &(Vec<Turtle>, f64)| {
                let free = options(seat).filter(|turtle| !before.contains(turtle));
                Vec::from_iter(free.map(|t| ([before, &[t][..]].concat(), so_far * chance(t))))
            };
            assignments = assignments.iter().flat_map(extend).collect();
        }

        let (unseen, counts) = (view.unseen_cards().collect(), count(view.unseen_cards()));
        let left = core::array::from_fn(|card| counts[card] / copies[card]);
        let held = history::held_by_others(view, past).unwrap_or_default();
        let known = view.sample(rng).position();
        Self { network, profiles, assignments, reputations, unseen, held, left, known }
    }

    /// The chance that a seat owns each turtle.
    pub(super) fn suspicion(&self, seat: usize) -> [f64; TURTLES] {
        let mut weights = [0.0; TURTLES];
        self.assignments.iter().for_each(|(owned, weight)| weights[owned[seat].index()] += weight);
        weights.map(|weight| weight / weights.iter().sum::<f64>())
    }

    /// A world that the view of the player to move allows, drawn by how well it explains the past.
    pub(super) fn imagine(&self, rng: &mut impl Rng) -> World {
        let (owned, _) = &self.assignments[weighted(self.assignments.iter().map(|a| a.1), rng)];
        let (mut position, mut styles) = (self.known.clone(), [Style::Expert; TURTLES]);
        let mut guesses = Vec::new();
        for seat in (0..owned.len()).filter(|&seat| seat != self.known.current_player.index()) {
            let profiles = &self.profiles[seat][owned[seat].index()];
            let style = weighted(profiles.iter().map(|profile| profile.weight), rng);
            (position.seats[seat].turtle, styles[seat]) = (owned[seat], Style::ALL[style]);
            let chances =
                profiles[style].hand.iter().zip(&self.left).map(|(a, b)| f64::from(a * b));
            guesses.extend((0..HAND).map(|n| (seat, n, Card::ALL[weighted(chances.clone(), rng)])));
        }

        // First what is certain, then what is guessed. Whatever the history claimed, every card is
        // dealt once.
        let (pile, mut held) = (&mut position.draw_pile, self.held.iter());
        pile.clone_from(&self.unseen);
        shuffle(&mut guesses, rng);
        for (seat, n, guess) in guesses {
            let card = take(pile, *held.next().unwrap_or(&guess));
            position.seats[seat].hand[n] =
                card.unwrap_or_else(|| pile.swap_remove(below(pile.len(), rng)));
        }
        shuffle(pile, rng);
        let game = Game::try_from(position).expect("every card and turtle is dealt once");
        World { game, reputations: self.reputations, styles }
    }
}

fn count(cards: impl Iterator<Item = Card>) -> ByCard {
    let mut copies = ByCard::default();
    cards.for_each(|card| copies[card.index()] += 1.0);
    copies
}
