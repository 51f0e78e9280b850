//! The games that a model learns from, by TD(λ).

use turtle_race::{Action, Game, Player, Rules, StackWinner, Viewer, rand_core::Rng};

use crate::{
    Learner,
    model::{
        TURTLES,
        features::Features,
        layout::Layout,
        math::chance,
        random::{below, fraction, shuffle, weighted},
        reputation::Reputations,
        style::Style,
        weights::model_number,
        world::{World, kept},
    },
};

/// How much of a position's target comes from later than the seat's next move.
const LAMBDA: f32 = 0.6;
/// The share of moves that are random, so that the model also meets what it would not choose.
const EXPLORATION: f64 = 0.03;
/// How often each number of players comes up.
const TABLE_SIZES: [f64; 6] = [0.0, 0.0, 1.0, 2.0, 3.0, 1.0];
/// A game that lasts longer is dropped.
const MAX_TURNS: u32 = 400;

/// One move of an expert seat.
struct Lesson {
    player: Player,
    features: Features,
    /// The chance of winning that the model gave the seat's best move.
    value: f32,
    /// Whether a random move was made instead, which says nothing of the moves before it.
    explored: bool,
}

pub fn learn_from_a_game(learner: &mut Learner, number: usize, rng: &mut impl Rng) {
    let (mut world, mut lessons) = (deal(number, rng), Vec::new());
    while let Some(player) = world.game.current_player().filter(|_| world.game.turn() < MAX_TURNS) {
        let (mover, hand) = world.mover(&learner.model).expect("the race is on");
        let choice = world.choose(&mover, &hand, rng);
        let odds = mover.odds(choice, &kept(&hand, choice.card()));
        let explored = fraction(rng) < EXPLORATION;
        let action = explored.then(|| harmless_action(&world.game, rng)).flatten();
        let action = action.unwrap_or(choice);
        let view = world.game.observe(player).expect("the mover has a seat");
        world.apply(&mover, action, rng);

        let style = world.styles[player.index()];
        if style == Style::Expert && world.game.outcome().is_none() {
            // Reading a rival means judging moves without knowing the hand, so that is learned too.
            let mut kept = kept(&hand, action.card());
            shuffle(&mut kept, rng);
            let known = if below(8, rng) == 0 { below(2, rng) } else { kept.len() };
            let features = mover.features(action, world.game.board(), &kept[..known]);
            lessons.push(Lesson { player, features, value: chance(odds), explored });
        }
        let clues = mover.clues(action, &Layout::new(world.game.board()));
        if let Some(clues) = clues.filter(|_| style != Style::Random) {
            let own =
                view.identities()[player.index()].expect("a player knows their turtle").index();
            learner.learn_clues(clues, &world.reputations.seats[player.index()], own);
        }
    }

    let Some(outcome) = world.game.outcome() else { return };
    let mut targets: Vec<_> = (0..TURTLES as u8).map(|n| outcome.share(Player(n)) as f32).collect();
    for Lesson { player, features, value, explored } in lessons.into_iter().rev() {
        let target = &mut targets[player.index()];
        learner.learn_value(&features, *target);
        *target = if explored { value } else { value + LAMBDA * (*target - value) };
    }
}

/// A random legal action, unless it ends the race.
fn harmless_action(game: &Game, rng: &mut impl Rng) -> Option<Action> {
    let goes_on = |&action: &Action| game.board().after(action).is_some_and(|b| !b.is_finished());
    game.legal_actions().choose(rng).filter(goes_on)
}

/// A game for this model: mostly among experts with the standard track and deck.
fn deal(number: usize, rng: &mut impl Rng) -> World {
    let game = loop {
        let (mut rules, players) = (Rules::default(), weighted(TABLE_SIZES.into_iter(), rng));
        rules.stack_winner = [StackWinner::Top, StackWinner::Bottom][below(2, rng)];
        if model_number(&rules, players) != number {
            continue;
        }
        rules.open_identities = below(16, rng) == 0;
        if below(8, rng) == 0 {
            rules.spaces = 5 + below(14, rng) as u8;
            rules.deck.forward = 4 + below(3, rng) as u8;
            rules.deck.any_back = below(5, rng) as u8;
        }
        break Game::new(rules, players, rng).expect("these rules are valid");
    };

    let any_style = |rng: &mut _| Style::ALL[below(Style::ALL.len(), rng)];
    let mut styles = match below(8, rng) {
        0..3 => [any_style(rng); TURTLES],
        3 => [(); TURTLES].map(|()| any_style(rng)),
        _ => [Style::Expert; TURTLES],
    };
    styles[below(game.players(), rng)] = Style::Expert;
    let reputations = Reputations::new(&game.observe(Viewer::Spectator).expect("anyone may watch"));
    World { game, reputations, styles }
}
