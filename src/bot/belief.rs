//! A probability for each way in which the turtles may be owned, and games imagined from it.

use alloc::{vec, vec::Vec};

use super::{
    counting::CardCount,
    dice::Dice,
    history::PastTurn,
    instinct::{Instinct, Style},
    profile::{Profile, running_totals},
};
use crate::{Event, Game, Observation, Player, Position, Turtle};

/// How the searching player plays in its own playouts.
const OWN_STYLE: Style = Style { sharpness: 20.0, cunning: 1.0 };

/// All that the player to move believes.
pub(super) struct Belief {
    /// Each other player's profile.
    profiles: Vec<(Player, Profile)>,
    /// Every possible list of each seat's turtle, and the running totals of their weights.
    assignments: Vec<Vec<Turtle>>,
    totals: Vec<f64>,
    count: CardCount,
    /// The known part of the game, with the rest still to be dealt again.
    known: Position,
    pub(super) instinct: Instinct,
}

/// One game that may be the real one, with an instinct for each seat.
pub(super) struct World<'a> {
    pub(super) game: Game,
    pub(super) identities: &'a [Turtle],
    pub(super) instincts: [&'a Instinct; 5],
}

impl Belief {
    /// For the view of the player to move, who owns the turtle `own`.
    pub(super) fn new(
        view: &Observation,
        own: Turtle,
        history: &[Event],
        turns: &[PastTurn],
        samples: usize,
        dice: &mut Dice,
    ) -> Self {
        let count = CardCount::new(view, history, turns);
        let (mut profiles, mut assignments) = (vec![], vec![(vec![], 1.0)]);
        for (player, &known) in (0..).map(Player).zip(view.identities()) {
            let mut suspicion = [1.0; 5];
            if view.viewer() != player.into() {
                let turns = turns.iter().copied().filter(|turn| turn.player == player);
                let profile = Profile::new(view, turns, count.unseen(), samples, dice);
                suspicion = profile.suspicion();
                profiles.push((player, profile));
            }
            let may_own = |turtle: Turtle| known.map_or(turtle != own, |known| known == turtle);
            let extend = |(earlier, weight): &(Vec<Turtle>, f64)| {
                let free = Turtle::ALL.into_iter().filter(|&t| may_own(t) && !earlier.contains(&t));
                Vec::from_iter(
                    free.map(|t| ([&earlier[..], &[t]].concat(), weight * suspicion[t.index()])),
                )
            };
            assignments = assignments.iter().flat_map(extend).collect();
        }

        let total: f64 = assignments.iter().map(|(_, weight)| weight).sum();
        let owned = Turtle::ALL.map(|turtle| {
            let with = assignments.iter().filter(|(all, _)| turtle != own && all.contains(&turtle));
            (with.map(|(_, weight)| weight).sum::<f64>() / total) as f32
        });
        Self {
            profiles,
            totals: running_totals(assignments.iter().map(|&(_, weight)| weight)),
            assignments: assignments.into_iter().map(|(identities, _)| identities).collect(),
            count,
            known: view.sample(dice).position(),
            instinct: Instinct::new(view.rules(), OWN_STYLE, own, owned),
        }
    }

    /// A game that the view allows, drawn by how well it explains what was played.
    pub(super) fn imagine(&self, dice: &mut Dice) -> World<'_> {
        let identities = &self.assignments[dice.weighted(&self.totals)];
        let (mut position, mut instincts) = (self.known.clone(), [&self.instinct; 5]);
        let mut hands = Vec::with_capacity(self.profiles.len());
        for &(player, ref profile) in &self.profiles {
            let turtle = identities[player.index()];
            let (instinct, hand) = profile.sample(turtle, dice);
            (position.seats[player.index()].turtle, instincts[player.index()]) = (turtle, instinct);
            hands.push((player, hand));
        }
        self.count.deal(&hands, &mut position, dice);
        let game =
            Game::try_from(position).expect("the unseen cards and turtles are dealt once each");
        World { game, identities, instincts }
    }
}

// What a search believes does not show in the public API, so these tests are here.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Record, Rules,
        bot::{Bot, Greedy, Random, history::recall},
    };

    /// Among the worlds that seat 0 imagines after ten of its rival's moves, the share that gives
    /// the rival the right turtle, and the share of the commonest guess: means over many games.
    fn insight(rival: &mut dyn Bot) -> (f32, f32) {
        let (mut rules, dice) = (Rules::default(), &mut Dice(1));
        rules.spaces = 32;
        let shares = [(); 60].map(|()| {
            let mut record = Record::new(Game::new(rules, 2, dice).unwrap());
            for player in [Player(0), Player(1)].repeat(10) {
                let view = record.game().observe(player).unwrap();
                let bot = if player.0 == 0 { &mut Random } else { &mut *rival };
                record.apply(player, bot.choose(&view, &[], dice).unwrap(), dice).unwrap();
            }
            let (view, seats) =
                (record.game().observe(Player(0)).unwrap(), record.game().position().seats);
            let history: Vec<_> =
                record.events().flat_map(|turn| turn.seen_by(Player(0))).collect();
            let belief =
                Belief::new(&view, seats[0].turtle, &history, &recall(&view, &history), 256, dice);
            let mut guesses = [0.0; 5];
            for _ in 0..200 {
                guesses[belief.imagine(dice).identities[1].index()] += 1.0 / 200.0;
            }
            (guesses[seats[1].turtle.index()], guesses.into_iter().fold(0.0, f32::max))
        });
        shares.iter().fold((0.0, 0.0), |sum, game| (sum.0 + game.0 / 60.0, sum.1 + game.1 / 60.0))
    }

    #[test]
    fn a_purposeful_player_is_seen_through() {
        let (right, _) = insight(&mut Greedy);
        assert!(right > 0.8, "{right}");
    }

    #[test]
    fn a_random_player_leaves_doubt() {
        let (_, certainty) = insight(&mut Random);
        assert!(certainty < 0.6, "{certainty}");
    }
}
