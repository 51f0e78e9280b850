//! Folders that released servers left behind. Never regenerate them.

use std::{
    fs,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{
    playing_on::play_on,
    server::{Server, Visitor, contents, database},
};

const KILLED: &str = "0.3.0/killed";
const WITH_JOURNAL: &[&str] = &["tables.sqlite", "tables.sqlite-journal"];

fn golden(release: &str, file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(release).join(file)
}

fn copy_of(release: &str, files: &[&str]) -> TempDir {
    let data = tempdir().unwrap();
    for file in files {
        fs::copy(golden(release, file), data.path().join(file)).unwrap();
    }
    data
}

/// `reports.json` has what that release told each token at each table. Every field of it must stay,
/// and each table is then played on, in a copy of its own.
fn assert_opens_whole(release: &str, files: &[&str]) {
    let data = copy_of(release, files);
    let tables = fs::read(golden(release, "reports.json")).unwrap();
    let tables: Value = serde_json::from_slice(&tables).unwrap();

    for start in ["first", "second"] {
        let server = Server::start(data.path(), &[]);
        for (id, reports) in tables.as_object().unwrap() {
            for (token, then) in reports.as_object().unwrap() {
                let now = server.report(&Visitor { id: id.clone(), token: Some(token.clone()) });
                assert_keeps(&now, then, &format!("at the {start} start, {id}"));
            }
        }
        assert_eq!(server.kill(), "");
    }
    for (id, reports) in tables.as_object().unwrap() {
        let data = copy_of(release, files);
        let tokens = Vec::from_iter(reports.as_object().unwrap().keys().map(String::as_str));
        play_on(&Server::start(data.path(), &[]), id, &tokens);
    }
}

/// A report and its outcome may gain fields, and must otherwise be what they were.
fn assert_keeps(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(fields), Value::Object(old)) => {
            let may_grow = old.contains_key("view") || old.contains_key("winners");
            assert!(may_grow || fields.keys().eq(old.keys()), "{path}: {now}");
            for (field, value) in old {
                assert_keeps(&now[field], value, &format!("{path}/{field}"));
            }
        }
        (Value::Array(items), Value::Array(old)) if items.len() == old.len() => {
            items.iter().zip(old).for_each(|(now, then)| assert_keeps(now, then, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

/// Its table is in the write-ahead log alone.
#[test]
fn a_database_of_0_2_0_opens_whole_as_a_kill_left_it() {
    assert_opens_whole("0.2.0", &["tables.sqlite", "tables.sqlite-wal"]);
}

/// A finished table and its rematch, a free seat that a bot is playing, and one that a bot has played.
#[test]
fn a_database_of_0_2_0_with_a_rematch_and_bots_on_free_seats_opens_whole() {
    assert_opens_whole("0.2.0/evening", &["tables.sqlite", "tables.sqlite-wal"]);
}

/// A rematch whose first table has expired, with a player who has left and the turns of their stand-in.
#[test]
fn a_database_of_0_3_0_opens_whole() {
    assert_opens_whole("0.3.0", &["tables.sqlite"]);
}

/// The kill came in the middle of a commit, so without its journal the database is damaged.
#[test]
fn a_database_of_0_3_0_opens_whole_as_a_kill_left_it() {
    let alone = copy_of(KILLED, &["tables.sqlite"]);
    assert!(database(alone.path()).prepare("SELECT * FROM tables").is_err());
    assert_opens_whole(KILLED, WITH_JOURNAL);
}

#[test]
fn the_tables_of_an_earlier_release_are_idle_from_the_upgrade_on() {
    let data = copy_of(KILLED, WITH_JOURNAL);
    let now = || UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    let before = now();
    Server::start(data.path(), &[]).kill();
    let after = now();
    Server::start(data.path(), &[]).kill();
    let query = "SELECT min(changed) FROM tables";
    let changed = database(data.path()).query_row(query, [], |row| row.get(0)).unwrap();
    assert!((before..=after).contains(&changed));
}

#[test]
fn the_upgrade_wipes_the_tables_that_an_earlier_release_deleted() {
    let data = copy_of(KILLED, WITH_JOURNAL);
    assert!(contents(data.path()).contains("Expired"));
    Server::start(data.path(), &[]).kill();
    assert!(!contents(data.path()).contains("Expired"));
}

/// That release freed a seat that was given up, even if it had played.
#[test]
fn a_seat_that_was_given_up_in_0_3_0_is_free() {
    let data = copy_of(KILLED, WITH_JOURNAL);
    let server = Server::start(data.path(), &[]);
    let table = Visitor { id: "1cf78e91bd92d6fdc819f9dd1fcfcd53".into(), token: None };
    assert_eq!(server.report(&table)["seats"][0], json!({"kind": "human", "name": null}));
    play_on(&server, &table.id, &["58e342b6b58dbc93c8a4285a940b89a4"]);
}

/// A race that was dealt again, and one with a seat that was given up after it had played.
#[test]
fn a_database_of_0_4_0_opens_whole() {
    assert_opens_whole("0.4.0", &["tables.sqlite"]);
}

/// It took a free seat of 0.2.0 for one that was given up, and stored that with an empty name.
#[test]
fn a_database_that_0_4_0_upgraded_opens_whole() {
    assert_opens_whole("0.4.0/upgraded", &["tables.sqlite"]);
}

#[test]
fn a_database_of_0_4_0_keeps_when_its_tables_changed() {
    let data = copy_of("0.4.0", &["tables.sqlite"]);
    Server::start(data.path(), &[]).kill();
    let query = "SELECT min(changed), max(changed) FROM tables";
    let times = database(data.path()).query_row(query, [], |row| row.try_into());
    assert_eq!(times, Ok((1_798_542_828_042_u64, 1_798_542_831_867_u64)));
}
