//! The cost of each operation. For whole games against a baseline, see `pace`.

use std::hint::black_box;

use divan::{Bencher, counter::ItemsCount};
use rand::{SeedableRng, rngs::SmallRng};
use serde_json::json;
use turtle_race::{
    Game, Observation, Record, Rules,
    bot::{Bot, Search},
};

fn main() {
    divan::main();
}

/// A cheap generator, so that the engine is what is measured.
fn rng() -> SmallRng {
    SmallRng::seed_from_u64(1)
}

/// Up to that many random turns from a deal.
fn random_record(rules: Rules, players: usize, turns: usize, seed: u64) -> Record {
    let rng = &mut SmallRng::seed_from_u64(seed);
    let mut record = Record::new(Game::new(rules, players, rng).unwrap());
    while let Some(player) = record.game().current_player().filter(|_| record.turns().len() < turns)
    {
        record.apply(player, record.game().legal_actions().choose(rng).unwrap(), rng).unwrap();
    }
    record
}

fn endless_rules() -> Rules {
    let deck = json!({"forward": 0, "forward_two": 0, "back": 0, "any_forward": 0, "any_back": 5,
        "last_forward": 6, "last_forward_two": 0});
    serde_json::from_value(json!({"spaces": 32, "deck": deck})).unwrap()
}

/// Each call gets the next of many unfinished games, so that branches cannot be learnt by heart.
fn games() -> impl FnMut() -> &'static Game {
    let records = (0..4_096).map(|n| random_record(Rules::default(), 2 + n % 4, n % 37, n as u64));
    let games = records.map(|record| record.game().clone()).filter(|game| game.outcome().is_none());
    let mut games = Vec::from_iter(games).leak().iter().cycle();
    move || games.next().unwrap()
}

fn view(game: &Game) -> Observation {
    game.observe(game.current_player().unwrap()).unwrap()
}

/// Times `operation` on one game after another.
fn on_games<T>(bencher: Bencher, mut operation: impl FnMut(&'static Game, &mut SmallRng) -> T) {
    let (mut next, mut rng) = (games(), rng());
    bencher.bench_local(|| operation(next(), &mut rng));
}

#[divan::bench(min_time = 0.5)]
fn deal(bencher: Bencher) {
    on_games(bencher, |game, rng| Game::new(*game.rules(), 4, rng));
}

#[divan::bench(min_time = 0.5)]
fn choose_an_action(bencher: Bencher) {
    on_games(bencher, |game, rng| game.legal_actions().choose(rng));
}

#[divan::bench(min_time = 0.5)]
fn list_the_actions(bencher: Bencher) {
    on_games(bencher, |game, _| game.legal_actions().iter().map(black_box).count());
}

#[divan::bench(min_time = 0.5)]
fn observe(bencher: Bencher) {
    on_games(bencher, |game, _| view(game));
}

#[divan::bench(min_time = 0.5)]
fn clone(bencher: Bencher) {
    on_games(bencher, |game, _| game.clone());
}

#[divan::bench(min_time = 0.5)]
fn save(bencher: Bencher) {
    on_games(bencher, |game, _| serde_json::to_string(game));
}

#[divan::bench(min_time = 0.5)]
fn load(bencher: Bencher) {
    let saved = serde_json::to_string(games()()).unwrap();
    bencher.bench_local(|| serde_json::from_str::<Game>(black_box(&saved)).unwrap());
}

#[divan::bench(min_time = 0.5)]
fn sample(bencher: Bencher) {
    let (mut next, mut rng) = (games(), rng());
    bencher.with_inputs(|| view(next())).bench_local_refs(|view| view.sample(&mut rng));
}

#[divan::bench(min_time = 0.5)]
fn apply(bencher: Bencher) {
    let (mut next, mut choices, mut rng) = (games(), rng(), rng());
    let prepare = || {
        let game = next().clone();
        let action = game.legal_actions().choose(&mut choices).unwrap();
        (game.current_player().unwrap(), action, game)
    };
    bencher
        .with_inputs(prepare)
        .bench_local_refs(|(player, action, game)| game.apply(*player, *action, &mut rng).is_ok());
}

/// Ten times the turns should take ten times as long, here and in `record_replay`.
#[divan::bench(args = [1_000, 10_000])]
fn record_load(bencher: Bencher, turns: usize) {
    let saved = serde_json::to_string(&random_record(endless_rules(), 2, turns, 1)).unwrap();
    bencher.bench_local(|| serde_json::from_str::<Record>(&saved).unwrap());
}

#[divan::bench(args = [1_000, 10_000])]
fn record_replay(bencher: Bencher, turns: usize) {
    let record = random_record(endless_rules(), 2, turns, 1);
    assert_eq!(record.turns().len(), turns);
    // One record is rewound and reused, or this would measure the system's page faults.
    let mut copy = Record::new(record.start().clone());
    bencher.bench_local(|| {
        while copy.undo().is_some() {}
        let replay = |turn| copy.push(turn).unwrap().into_iter().map(black_box).count();
        record.turns().iter().cloned().map(replay).sum::<usize>()
    });
}

/// The decisions of some whole games, since a search costs less as the finish nears.
#[divan::bench(args = [2, 4], sample_count = 10)]
fn search_decisions(bencher: Bencher, players: usize) {
    let (mut rng, mut decisions) = (rng(), Vec::new());
    for record in (0..2).map(|seed| random_record(Rules::default(), players, 999, seed)) {
        for turn in record.turns().iter().step_by(3) {
            let game = record.at(turn.number).unwrap();
            decisions.push((view(game), record.history(turn.player, turn.number)));
        }
    }
    bencher.counter(ItemsCount::new(decisions.len())).bench_local(|| {
        for (view, history) in &decisions {
            black_box(Search::default().choose(view, history, &mut rng));
        }
    });
}
