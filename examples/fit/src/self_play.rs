//! The games that a model learns from, by TD(λ).

use rand_core::Rng;
use turtle_race::{Action, Game, Outcome, Player};

use crate::{
    learner::Learner,
    model::{
        HAND, TURTLES,
        features::Features,
        layout::Layout,
        math::chance,
        random::{below, fraction, shuffle},
        style::Style,
        world::{World, kept},
    },
    tables::{MAX_TURNS, pick_world},
};

/// How much of a position's target comes from later than the seat's next move.
const LAMBDA: f32 = 0.6;
/// The share of moves that are random, so that the model also meets what it would not choose.
const EXPLORATION: f64 = 0.03;

#[expect(clippy::large_enum_variant, reason = "nearly every step is a lesson")]
enum Step {
    /// An expert has moved, and the model gave them this chance of winning.
    Lesson { player: Player, features: Features, value: f32 },
    /// The next move is a random one.
    Exploration,
}

pub fn learn_from_a_game(learner: &mut Learner, number: usize, rng: &mut impl Rng) {
    let mut world = pick_world(number, rng);
    let mut steps = Vec::new();
    while world.game.current_player().is_some() && world.game.turn() < MAX_TURNS {
        play_a_turn(learner, &mut world, &mut steps, rng);
    }
    if let Some(outcome) = world.game.outcome() {
        learn_values(learner, &steps, &outcome);
    }
}

/// Notes the turn in `steps`, and learns at once what it gave away.
fn play_a_turn(
    learner: &mut Learner,
    world: &mut World,
    steps: &mut Vec<Step>,
    rng: &mut impl Rng,
) {
    let (mover, hand) = world.mover(&learner.model).expect("the race is on");
    let player = mover.player;
    let style = world.styles[player.index()];
    let action = match explore(&world.game, rng) {
        Some(action) => {
            steps.push(Step::Exploration);
            action
        }
        None => world.choose(&mover, &hand, rng),
    };
    world.apply(&mover, action, rng);

    if style == Style::Expert && world.game.outcome().is_none() {
        let mut kept = kept(&hand, action.card());
        let value = chance(mover.odds(action, &kept));
        // Reading a rival means judging moves without knowing the hand, so that is learned too.
        shuffle(&mut kept, rng);
        let known = if below(8, rng) == 0 { below(2, rng) } else { HAND - 1 };
        let features = mover.features(action, world.game.board(), &kept[..known]);
        steps.push(Step::Lesson { player, features, value });
    }

    let clues = mover.clues(action, &Layout::new(world.game.board()));
    if let Some(clues) = clues.filter(|_| style != Style::Random) {
        learner.learn_clues(clues, &world.reputations.seats[player.index()], mover.own());
    }
}

/// From the end of a game back, moves each value towards what came after it.
fn learn_values(learner: &mut Learner, steps: &[Step], outcome: &Outcome) {
    let mut targets: Vec<_> =
        (0..TURTLES as u8).map(|seat| Some(outcome.share(Player(seat)) as f32)).collect();
    for step in steps.iter().rev() {
        match step {
            // What follows a random move says nothing of the moves before it, whoever made them.
            // A seat that learned from its rivals' slips, and not from its own, would expect more
            // than its share of the wins.
            Step::Exploration => targets.fill(None),
            Step::Lesson { player, features, value } => {
                let target = &mut targets[player.index()];
                if let Some(target) = *target {
                    learner.learn_value(features, target);
                }
                *target = Some(value + LAMBDA * (target.unwrap_or(*value) - value));
            }
        }
    }
}

/// Now and then a random legal action, unless it ends the race.
fn explore(game: &Game, rng: &mut impl Rng) -> Option<Action> {
    if fraction(rng) >= EXPLORATION {
        return None;
    }
    let action = game.legal_actions().choose(rng)?;
    let board = game.board().after(action)?;
    (!board.is_finished()).then_some(action)
}
