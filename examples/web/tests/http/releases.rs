//! Folders that released servers left behind. Never regenerate them.

use std::{
    fs,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::server::{Server, Visitor, assert_refused, contents, database, eventually};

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

/// `reports.json` has what that release told each token at each table. Every field of it must stay.
fn assert_opens_whole(release: &str, files: &[&str]) {
    let data = copy_of(release, files);
    let tables = fs::read(golden(release, "reports.json")).unwrap();
    let tables: Value = serde_json::from_slice(&tables).unwrap();

    for start in ["first", "second"] {
        let server = Server::start(data.path(), &[]);
        for (id, reports) in tables.as_object().unwrap() {
            for (token, then) in reports.as_object().unwrap() {
                let now = server.report(&Visitor { id: id.clone(), token: Some(token.clone()) });
                for (field, value) in then.as_object().unwrap() {
                    assert_eq!(&now[field], value, "{field}, at the {start} start");
                }
            }
        }
        assert_eq!(server.kill(), "");
    }
}

/// Its table is in the write-ahead log alone.
#[test]
fn a_database_of_0_2_0_opens_whole_as_a_kill_left_it() {
    assert_opens_whole("0.2.0", &["tables.sqlite", "tables.sqlite-wal"]);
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

/// At his table, the first seat has played a turn and was then given up.
fn olek() -> Visitor {
    Visitor {
        id: "1cf78e91bd92d6fdc819f9dd1fcfcd53".into(),
        token: Some("58e342b6b58dbc93c8a4285a940b89a4".into()),
    }
}

/// That release left the seat free, and forgot its name.
#[test]
fn a_seat_that_was_played_and_given_up_in_0_3_0_goes_to_a_bot() {
    let data = copy_of(KILLED, WITH_JOURNAL);
    let olek = olek();
    let retired = json!({"kind": "human", "name": "", "stand_in": "search", "given_up": true});
    for turn in [3, 5] {
        let server = Server::start(data.path(), &[]);
        assert_eq!(server.report(&olek)["seats"][0], retired);
        assert_refused(server.try_to_join(&olek, "Ola"), 409, "table_full");
        server.play(&olek);
        eventually(|| server.report(&olek)["view"]["turn"] == turn);
    }
}

#[test]
fn a_seat_that_was_played_and_left_to_a_bot_for_good_in_0_3_0_cannot_be_freed() {
    let data = copy_of(KILLED, WITH_JOURNAL);
    let update = "UPDATE tables SET json = json_set(json, '$.seats[0].stand_in', 'greedy')";
    database(data.path()).execute(&format!("{update} WHERE id = ?1"), [olek().id]).unwrap();
    let server = Server::start(data.path(), &[]);
    assert_refused(server.hand_over(&olek(), 0, Value::Null), 409, "not_your_seat");
}

/// A race that was dealt again, and one with a seat that was given up after it had played.
#[test]
fn a_database_of_0_4_0_opens_whole() {
    assert_opens_whole("0.4.0", &["tables.sqlite"]);
}

#[test]
fn a_database_of_0_4_0_keeps_when_its_tables_changed() {
    let data = copy_of("0.4.0", &["tables.sqlite"]);
    Server::start(data.path(), &[]).kill();
    let query = "SELECT min(changed), max(changed) FROM tables";
    let times = database(data.path()).query_row(query, [], |row| row.try_into());
    assert_eq!(times, Ok((1_798_542_828_042_u64, 1_798_542_831_867_u64)));
}
