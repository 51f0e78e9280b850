//! Plays many games between bots on all cores, and reports who won and how long it took.

mod progress;
mod report;
mod tally;

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    thread,
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use itertools::Itertools;
use progress::Progress;
use rand::seq::SliceRandom;
use report::Report;
use tally::Tally;
use turtle_race::{
    Game, Rules,
    bot::{self, Bot},
};

use crate::{
    luck::Luck,
    setup::{self, MAX_TURNS, Occupant},
};

#[derive(clap::Args)]
pub struct Options {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    games: u64,
    /// 2 to 5 of random, greedy, search and search:PLAYOUTS
    #[arg(long, value_delimiter = ',', value_name = "BOT,BOT", default_value = "greedy,random")]
    seats: Vec<Occupant>,
    /// Who wins from a stack: its top turtle by default, its bottom one as published
    #[arg(long, value_name = "default|published|FILE.json", default_value = "default")]
    rules: PathBuf,
    /// One seed gives one result, at any number of threads [default: a new one, which is reported]
    #[arg(long, value_name = "N", value_parser = setup::seed)]
    seed: Option<u64>,
    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop a game after this many turns, and count it apart
    #[arg(long, value_name = "N", default_value_t = MAX_TURNS, value_parser = value_parser!(u32).range(1..=100_000))]
    max_turns: u32,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let all_bots = !options.seats.contains(&Occupant::Human);
    ensure!(all_bots, "--seats takes only bots here: random, greedy, search or search:PLAYOUTS");
    // A new seed stays within 32 bits, so that any JSON reader keeps it exact.
    let seed = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let rules = setup::rules(&options.rules)?;
    let luck = Luck::from_seed(seed);
    rules.check(options.seats.len()).with_context(|| setup::cannot_deal(Some(&options.rules)))?;

    let orders = seating_orders(options.seats.len(), &luck);
    let progress = Progress::new(options.games);
    let work = || {
        let mut tally = Tally::default();
        let mut bots: Vec<_> = options.seats.iter().filter_map(|seat| seat.bot()).collect();
        while let Some(batch) = progress.next_batch() {
            for number in batch {
                let order = &orders[(number % orders.len() as u64) as usize];
                let game = play_game(&mut bots, order, rules, options.max_turns, &luck, number);
                tally.count(&game, order);
            }
        }
        tally
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let tally = on_threads(options.threads.map_or(cores, usize::from), work)?;
    let time = progress.finish();

    let report = Report::new(&tally, &options.seats, rules, seed, time);
    let text =
        if options.json { serde_json::to_string_pretty(&report)? } else { report.to_string() };
    Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
}

/// Every way to seat the bots, each as the listed bot's number for each seat. The games take them in
/// turn. Rotating the seats would not do: it pays to follow a weak bot, and the same one always would.
fn seating_orders(players: usize, luck: &Luck) -> Vec<Vec<usize>> {
    let mut orders = Vec::from_iter((0..players).permutations(players));
    // A run may stop part of the way through, which must not favour a place in the list. Two bots
    // simply take turns to begin.
    if players > 2 {
        orders.shuffle(&mut luck.bots(u64::MAX));
    }
    orders
}

/// Does this work on that many threads at once, and adds up what they count.
fn on_threads(threads: usize, work: impl Fn() -> Tally + Sync) -> Result<Tally> {
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for _ in 0..threads {
            let worker = thread::Builder::new().spawn_scoped(scope, &work);
            workers.push(worker.context("cannot start that many --threads")?);
        }
        let tallies = workers.into_iter().map(|worker| worker.join().expect("no game panics"));
        Ok(tallies.fold(Tally::default(), Tally::merge))
    })
}

/// A game depends only on its number, so it does not matter which thread plays it.
fn play_game(
    bots: &mut [Box<dyn Bot>],
    order: &[usize],
    rules: Rules,
    max_turns: u32,
    luck: &Luck,
    number: u64,
) -> Game {
    let mut listed: Vec<_> = bots.iter_mut().map(|bot| Some(bot.as_mut())).collect();
    let mut seats: Vec<_> = order.iter().filter_map(|&bot| listed[bot].take()).collect();

    let table = &mut luck.table(number);
    let thinking = &mut luck.bots(number);
    let mut game = Game::new(rules, seats.len(), table).expect("the set-up was checked");
    bot::play(&mut game, &mut seats, max_turns, table, thinking).expect("these bots play legally");
    game
}
