use super::*;
use crate::model::{
    TURTLES,
    correction::SITUATIONS,
    math::{chance, exp},
    style::Style,
    weights::{MODEL_BYTES, Model},
};

/// The Brier skill of a model's values in games among its own experts: 0 if they are no better than
/// an even share, and 1 if they foretell the result.
fn skill(model: &Model, number: usize) -> f64 {
    let rng = &mut splitmix(99);
    let (mut error, mut even_error) = (0.0, 0.0);
    for _ in 0..150 {
        let mut world = tables::pick_world(number, rng);
        world.styles = [Style::Expert; TURTLES];
        let mut values = Vec::new();
        for _ in 0..tables::MAX_TURNS {
            let Some((mover, hand)) = world.mover(model) else { break };
            let (action, odds) = world.best_action(&mover, &hand, rng);
            values.push((mover.player, f64::from(chance(odds))));
            world.apply(&mover, action, rng);
        }
        let Some(outcome) = world.game.outcome() else { continue };
        for (player, value) in values {
            error += (value - outcome.share(player)).powi(2);
            even_error += (1.0 / world.game.players() as f64 - outcome.share(player)).powi(2);
        }
    }
    1.0 - error / even_error
}

/// If this fails after a change to the model, learn the weights again.
#[test]
fn the_stored_weights_fit_todays_features_and_have_been_corrected() {
    assert_eq!(STORED.len(), MODELS * MODEL_BYTES);
    for number in 0..MODELS {
        let mut model = Model::load(STORED, number);
        assert_ne!(model.corrections, [0.0; SITUATIONS], "model {number}");
        let as_stored = skill(&model, number);
        // This is what a new feature does to the weights of those after it.
        model.network.inputs.rotate_left(1);
        let shifted = skill(&model, number);
        assert!(as_stored > 0.0 && shifted < 0.0, "model {number}: {as_stored}, {shifted}");
    }
}

#[test]
fn one_number_of_games_gives_one_model() {
    assert_eq!(learn_model(1, 20), learn_model(1, 20));
    assert_ne!(learn_model(1, 20), learn_model(1, 21));
}

#[test]
fn a_stored_model_loads_as_it_was_learned() {
    let learner = Learner::new(&mut splitmix(1));
    let loaded = Model::load(&learner.to_bytes(), 0).network.inputs;
    let learned = learner.model.network.inputs;
    assert_eq!(loaded.len(), learned.len());
    for (loaded, learned) in loaded.as_flattened().iter().zip(learned.as_flattened()) {
        assert!((loaded - learned).abs() < 0.01);
    }
}

#[test]
fn new_corrections_change_nothing_else() {
    let corrections = std::array::from_fn(|situation| 0.125 - situation as f32 / 32.0);
    let model = Model::load(&file::stored_model_with(2, &corrections), 0);
    let stored = Model::load(STORED, 2);
    assert_eq!(model.network.inputs, stored.network.inputs);
    assert_eq!(model.likelihoods, stored.likelihoods);
    for (loaded, written) in model.corrections.into_iter().zip(corrections) {
        assert!((loaded - written).abs() < 0.005);
    }
}

#[test]
fn exp_is_within_one_percent_over_its_whole_range() {
    for tenths in -80..=80 {
        let x = tenths as f32 / 10.0;
        assert!((exp(x) / x.exp() - 1.0).abs() < 0.01, "{x}");
    }
}
