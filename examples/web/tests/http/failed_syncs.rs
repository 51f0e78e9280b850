//! A refused change is not on the disk, whichever two syncs in a row fail. `strace` makes them fail,
//! so these tests run only with `--ignored`.

use std::{fs, path::Path, process::Command};

use serde_json::json;
use tempfile::tempdir;

use crate::server::{Server, Visitor, assert_refused, command, database, start};

/// The disk gets its next chance when another table is saved, or when the server stops.
#[derive(Clone, Copy, Debug)]
enum Afterwards {
    AnotherSave,
    CleanStop,
}

/// `strace` counts the syncs of each thread apart, and one thread makes all those of the changes.
fn with_two_failing_syncs(first: u32, data: &Path, flags: &[&str]) -> Server {
    let server = command(data, flags);
    let mut strace = Command::new("strace");
    strace.args(["-Df", "-o", "/dev/null", "-e", "trace=fsync,fdatasync", "-e"]);
    strace.arg(format!("inject=fsync,fdatasync:error=EIO:when={first}..{}", first + 1));
    strace.arg(server.get_program()).args(server.get_args());
    Server::launch(strace).unwrap()
}

/// Every table on the disk but that one.
fn rows(data: &Path, other: &Visitor) -> Vec<(String, String, i64)> {
    let disk = database(data);
    let mut query = disk.prepare("SELECT * FROM tables WHERE id != ?1 ORDER BY id").unwrap();
    query.query_map([&other.id], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

/// Makes the request on a copy of the folder, for each of its syncs. `other` is to move elsewhere.
fn assert_refusals_leave_nothing(
    data: &Path,
    flags: &[&str],
    other: &Visitor,
    request: impl Fn(&Server) -> (u16, serde_json::Value),
) {
    for afterwards in [Afterwards::AnotherSave, Afterwards::CleanStop] {
        let mut refusals = 0;
        for sync in 1..=6 {
            let copy = tempdir().unwrap();
            fs::copy(data.join("tables.sqlite"), copy.path().join("tables.sqlite")).unwrap();
            let server = with_two_failing_syncs(sync, copy.path(), flags);
            let reply = request(&server);
            if reply.0 == 200 {
                continue;
            }
            assert_refused(reply, 500, "not_saved");
            refusals += 1;
            match afterwards {
                Afterwards::AnotherSave => server.play(other),
                Afterwards::CleanStop => assert!(server.stop("TERM")),
            }
            assert_eq!(rows(copy.path(), other), rows(data, other), "sync {sync}, {afterwards:?}");
        }
        assert!((2..6).contains(&refusals), "the last sync is not among those that failed");
    }
}

#[test]
#[ignore = "it needs strace"]
fn a_refused_move_is_taken_back() {
    let (server, data) = start(&[]);
    let [mover, ..] = server.two_people();
    let [other, ..] = server.two_people();
    assert!(server.stop("TERM"));
    assert_refusals_leave_nothing(data.path(), &[], &other, |server| server.try_to_play(&mover));
}

#[test]
#[ignore = "it needs strace"]
fn a_refused_rematch_is_taken_back_and_the_idle_table_that_it_replaced_returns() {
    let (server, data) = start(&[]);
    let [asker, friend, _] = server.two_people();
    server.finish(&[&asker, &friend]);
    let [other, ..] = server.two_people();
    let [idle, ..] = server.two_people();
    assert!(server.stop("TERM"));
    database(data.path())
        .execute("UPDATE tables SET changed = 7 WHERE id = ?1", [&idle.id])
        .unwrap();
    let rematch = |server: &Server| server.at(&asker, "/rematch", Some(json!({})));
    assert_refusals_leave_nothing(data.path(), &["--max-tables", "3"], &other, rematch);
}

#[test]
#[ignore = "it needs strace"]
fn a_move_that_is_sent_again_outlasts_the_undo_of_its_first_try() {
    for sync in 1..=6 {
        let (server, data) = start(&[]);
        let [mover, ..] = server.two_people();
        assert!(server.stop("TERM"));
        let server = with_two_failing_syncs(sync, data.path(), &[]);
        assert!((0..3).any(|_| server.try_to_play(&mover).0 == 200));
        assert!(server.stop("TERM"));
        assert_eq!(Server::start(data.path(), &[]).report(&mover)["view"]["turn"], 1);
    }
}
