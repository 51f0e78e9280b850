//! The cost of each operation. `playout/model` is the baseline: the same random games on the tests'
//! plain list-of-stacks model.
#![allow(missing_docs, reason = "criterion's macro makes an undocumented public function")]

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;

use common::{endless_rules, model, random_record};
use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use rand::{SeedableRng, rngs::SmallRng};
use turtle_race::{
    Game, Record, Rules,
    bot::{Bot, Search},
};

/// A cheap generator, so that the engine is what is measured.
fn rng() -> SmallRng {
    SmallRng::seed_from_u64(1)
}

/// Each call gets the next of many unfinished games, so that branches cannot be learnt by heart.
fn games() -> impl FnMut() -> &'static Game {
    let records = (0..4_096).map(|n| random_record(Rules::default(), 2 + n % 4, n % 37, n as u64));
    let games = records.map(|record| record.game().clone()).filter(|game| game.outcome().is_none());
    let mut games = Vec::from_iter(games).leak().iter().cycle();
    move || games.next().unwrap()
}

fn operations(c: &mut Criterion) {
    let (mut next, mut rng) = (games(), rng());
    let view = |game: &Game| game.observe(game.current_player().unwrap()).unwrap();

    c.bench_function("deal", |b| b.iter(|| Game::new(black_box(Rules::default()), 4, &mut rng)));
    c.bench_function("legal_actions/choose", |b| {
        b.iter(|| next().legal_actions().choose(&mut rng))
    });
    c.bench_function("legal_actions/list", |b| {
        b.iter(|| next().legal_actions().iter().map(black_box).count())
    });
    c.bench_function("observe", |b| b.iter(|| view(next())));
    c.bench_function("clone", |b| b.iter(|| next().clone()));
    c.bench_function("sample", |b| {
        b.iter_batched_ref(
            || view(next()),
            |view| view.sample(&mut rng),
            BatchSize::NumIterations(256),
        );
    });
    c.bench_function("apply", |b| {
        let mut choices = self::rng();
        let prepare = || {
            let game = next();
            (
                game.clone(),
                game.current_player().unwrap(),
                game.legal_actions().choose(&mut choices).unwrap(),
            )
        };
        let apply = |(game, player, action): &mut (Game, _, _)| {
            game.apply(*player, *action, &mut rng).is_ok()
        };
        b.iter_batched_ref(prepare, apply, BatchSize::NumIterations(256));
    });

    c.bench_function("save", |b| b.iter(|| serde_json::to_string(next())));
    let saved = serde_json::to_string(next()).unwrap();
    c.bench_function("load", |b| {
        b.iter(|| serde_json::from_str::<Game>(black_box(&saved)).unwrap())
    });
}

fn playouts(c: &mut Criterion) {
    let (mut group, mut rng) = (c.benchmark_group("playout"), rng());
    let rules = || black_box(Rules::default());

    group.bench_function("model", |b| b.iter(|| model::playout(rules(), 4, &mut rng)));
    group.bench_function("engine", |b| {
        b.iter(|| {
            let mut game = Game::new(rules(), 4, &mut rng).unwrap();
            while let Some(player) = game.current_player() {
                let action = game.legal_actions().choose(&mut rng).unwrap();
                game.apply(player, action, &mut rng).unwrap();
            }
            game.outcome()
        });
    });
    group.bench_function("engine_with_views_and_events", |b| {
        b.iter(|| {
            let mut game = Game::new(rules(), 4, &mut rng).unwrap();
            while let Some(player) = game.current_player() {
                let view = game.observe(player).unwrap();
                let action = black_box(&view).legal_actions().choose(&mut rng).unwrap();
                for event in game.apply(player, action, &mut rng).unwrap().seen_by(player) {
                    black_box(&event);
                }
            }
        });
    });
}

/// Ten times the turns should take ten times as long.
fn records(c: &mut Criterion) {
    let mut group = c.benchmark_group("record");
    for turns in [1_000, 10_000] {
        let record = random_record(endless_rules(), 2, turns, 1);
        assert_eq!(record.turns().len(), turns);
        let saved = serde_json::to_string(&record).unwrap();
        group.throughput(Throughput::Elements(turns as u64));
        group.bench_function(BenchmarkId::new("load", turns), |b| {
            b.iter(|| serde_json::from_str::<Record>(&saved).unwrap());
        });
        group.bench_function(BenchmarkId::new("replay", turns), |b| {
            // One record is rewound and reused, or this would measure the system's page faults.
            let mut copy = Record::new(record.start().clone());
            b.iter(|| {
                while copy.undo().is_some() {}
                let replay = |turn| copy.push(turn).unwrap().into_iter().map(black_box).count();
                record.turns().iter().cloned().map(replay).sum::<usize>()
            });
        });
    }
}

fn search(c: &mut Criterion) {
    let mut group = c.benchmark_group("search");
    for players in [2, 4] {
        // The decisions of some whole games, since a search costs less as the finish nears.
        let (mut rng, mut decisions) = (rng(), Vec::new());
        for record in (0..2).map(|seed| random_record(Rules::default(), players, 999, seed)) {
            for turn in record.turns().iter().step_by(3) {
                let events = record.events().take(turn.number as usize);
                let history = Vec::from_iter(events.flat_map(|events| events.seen_by(turn.player)));
                decisions
                    .push((record.at(turn.number).unwrap().observe(turn.player).unwrap(), history));
            }
        }
        group.sample_size(10).throughput(Throughput::Elements(decisions.len() as u64));
        group.bench_function(BenchmarkId::new("decisions", players), |b| {
            b.iter(|| {
                for (view, history) in &decisions {
                    black_box(Search::default().choose(view, history, &mut rng));
                }
            });
        });
    }
}

criterion_group!(benches, operations, playouts, records, search);
criterion_main!(benches);
