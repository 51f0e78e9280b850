//! `simulate` counts rightly, and the same on any number of threads.

use serde_json::{Value, json};

use crate::{
    games::endless_rules,
    program::{SIMULATE, run},
};

fn report(args: &str) -> Value {
    let out = SIMULATE.run(&format!("--json {args}"), "").success();
    let mut report: Value = serde_json::from_str(&out).unwrap();
    assert!(report["games_per_second"].take().as_f64().unwrap() > 0.0);
    report
}

fn shares(standings: &Value) -> Vec<f64> {
    standings.as_array().unwrap().iter().map(|row| row["share"].as_f64().unwrap()).collect()
}

#[test]
fn one_seed_gives_one_result_at_any_number_of_threads() {
    let args = "--games 60 --seats greedy,random,search:20";
    let first = report(&format!("{args} --threads 1"));
    assert_eq!(report(&format!("{args} --threads 3 --seed {}", first["seed"])), first);
    assert_ne!(
        report(&format!("{args} --seed 1"))["lengths"],
        report(&format!("{args} --seed 2"))["lengths"]
    );
}

#[test]
fn equal_bots_get_equal_shares_whichever_bot_is_listed_before_them() {
    let report = report("--games 60000 --seed 1 --seats greedy,greedy,random");
    let bound = |bot: usize, end: usize| report["bots"][bot]["interval"][end].as_f64().unwrap();
    assert!(bound(0, 0) < bound(1, 1) && bound(1, 0) < bound(0, 1), "{}", report["bots"]);
}

#[test]
fn a_run_that_is_shorter_than_a_round_of_the_orders_favours_no_place_in_the_list() {
    // Whoever begins wins at once, so a bot's share is the share of the games that it began.
    let rules = tempfile::NamedTempFile::new().unwrap();
    let deck = "forward: 0, forward_two: 0, back: 0, any_forward: 0, any_back: 0, last_forward: 0";
    std::fs::write(&rules, format!("{{spaces: 3, deck: {{{deck}, last_forward_two: 30}}}}"))
        .unwrap();
    let simulate = |games: u32, seed: u32, standings: &str| {
        let seats = "greedy,greedy,greedy,greedy,greedy";
        let args = format!("--json --games {games} --seed {seed} --seats {seats} --rules");
        let out = run(SIMULATE.command(&args).arg(rules.path()), "").success();
        shares(&serde_json::from_str::<Value>(&out).unwrap()[standings])
    };
    assert_eq!(simulate(120, 1, "seats"), [1.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(simulate(120, 1, "bots"), [0.2; 5]);

    let short_runs = Vec::from_iter((0..100).map(|seed| simulate(3, seed, "bots")));
    for bot in 0..5 {
        let share = short_runs.iter().map(|shares| shares[bot]).sum::<f64>() / 100.0;
        assert!((0.12..0.28).contains(&share), "bot {bot} has {share}");
    }
}

/// Release 0.4.0 gives these figures too.
#[test]
fn two_bots_take_turns_to_begin() {
    let report = report("--games 1001 --seed 1 --seats greedy,random");
    let wins = |standings| Vec::from_iter(shares(standings).iter().map(|s| (s * 1001.0).round()));
    assert_eq!([wins(&report["bots"]), wins(&report["seats"])], [[876.0, 125.0], [492.0, 509.0]]);
}

#[test]
fn bots_change_seats_so_a_strong_bot_does_not_make_a_strong_seat() {
    let report = report("--games 3000 --seed 1 --seats random,greedy,random");
    assert!(shares(&report["bots"])[1] > 0.6, "{report}");
    assert!(shares(&report["seats"]).iter().all(|share| (0.3..0.37).contains(share)), "{report}");

    let (share, interval) = (shares(&report["seats"])[0], &report["seats"][0]["interval"]);
    let margin = 1.96 * (share * (1.0 - share) / 3000.0).sqrt();
    for (end, expected) in [share - margin, share + margin].into_iter().enumerate() {
        assert!((interval[end].as_f64().unwrap() - expected).abs() < 0.001);
    }
    let lengths = report["lengths"].as_object().unwrap();
    assert_eq!(lengths.values().map(|games| games.as_u64().unwrap()).sum::<u64>(), 3000);
}

#[test]
fn shared_wins_are_split() {
    // On three spaces a race often ends with every player's turtle still on the start.
    let rules = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&rules, "\u{feff}{\"spaces\": 3}\r\n").unwrap();
    let out = run(
        SIMULATE.command("--json --seed 1 --seats random,random --rules").arg(rules.path()),
        "",
    );
    let report: Value = serde_json::from_str(&out.success()).unwrap();
    assert!(report["lengths"]["1"].as_u64().unwrap() > 0);
    for standings in ["seats", "bots"] {
        assert!((shares(&report[standings]).iter().sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn games_that_reach_the_turn_cap_are_counted_apart() {
    let rules = tempfile::NamedTempFile::new().unwrap();
    serde_json::to_writer(&rules, &endless_rules()).unwrap();
    let out = run(SIMULATE.command("--games 10 --rules").arg(rules.path()), "").success();
    assert!(out.contains("10 reached the turn cap"), "{out}");

    let report = report("--games 5 --max-turns 2");
    assert_eq!(
        [&report["finished"], &report["capped"], &report["bots"][0]["share"]],
        [&json!(0), &json!(5), &json!(null)]
    );
}

#[test]
fn people_get_tables_and_a_histogram_and_bad_flags_their_reason() {
    let out = SIMULATE.run("--games 500 --seed 1", "").success();
    assert!(
        ["By bot", "  greedy ", "  seat 1 ", "20-24", &"#".repeat(40)]
            .iter()
            .all(|part| out.contains(part)),
        "{out}"
    );
    SIMULATE.run("--seats human,random", "").assert_refused("only bots");
    SIMULATE.run("--seats random", "").assert_refused("2 to 5 players, not 1");
    SIMULATE.run("--games 0", "").assert_refused("not in 1..");
}
