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
            for slot in 0..HAND {
                let card = self.unseen.guess(&profile.styles[style].hand, rng);
                guessed.push(GuessedCard { seat, slot, card });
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Player, Record, Rules,
        bot::{
            Bot, Greedy, Random,
            search::{model::random::splitmix, settings::STYLE_PRIORS},
        },
    };

    /// Seat 0's view and belief after seven rounds, in which seat 2 has played at random.
    fn after_seven_rounds(rules: Rules) -> (Game, Observation, Belief) {
        let rng = &mut splitmix(2);
        let mut record = Record::new(Game::new(rules, 3, rng).unwrap());
        for player in [0, 1, 2].repeat(7).into_iter().map(Player) {
            let bot: &mut dyn Bot = if player == Player(2) { &mut Random } else { &mut Greedy };
            let action = bot.choose(&record.game().observe(player).unwrap(), &[], rng).unwrap();
            let _ = record.apply(player, action, rng).unwrap();
        }
        let view = record.game().observe(Player(0)).unwrap();
        let belief = Belief::new(&view, &record.history(Player(0), 21), STYLE_PRIORS, rng);
        (record.game().clone(), view, belief)
    }

    #[test]
    fn imagined_worlds_fit_the_view_the_suspicions_and_the_styles_shown() {
        let (_, view, belief) = after_seven_rounds(Rules::default());
        let rng = &mut splitmix(1);
        let mut owned = [0.0; TURTLES];
        let mut in_character = 0;
        for _ in 0..1_000 {
            let world = belief.imagine(rng);
            assert_eq!(world.game.observe(Player(0)).unwrap(), view);
            owned[world.game.position().seats[2].turtle.index()] += 0.001;
            in_character += u32::from(world.styles[1..3] == [Style::Greedy, Style::Random]);
        }
        for (share, chance) in owned.into_iter().zip(belief.suspicion(2)) {
            assert!((share - chance).abs() < 0.05, "{owned:?}");
        }
        // By the priors alone it would be 50.
        assert!(in_character > 250, "{in_character}");
    }

    #[test]
    fn the_viewer_is_read_as_well_as_the_rivals() {
        let (game, _, belief) = after_seven_rounds(Rules::default());
        for (seat, reputation) in game.position().seats.iter().zip(belief.reputations.seats).take(2)
        {
            assert!((0.7..1.0).contains(&reputation[seat.turtle.index()]), "{reputation:?}");
        }
    }

    #[test]
    fn open_identities_stay_certain() {
        let (game, _, belief) =
            after_seven_rounds(Rules { open_identities: true, ..Rules::default() });
        for (seat, reputation) in game.position().seats.iter().zip(belief.reputations.seats) {
            assert_eq!(reputation[seat.turtle.index()], 1.0);
        }
    }
}
