//! What is acknowledged is on disk, and what is refused is not.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::server::{Server, assert_refused, command, database, eventually, failure, start};

#[test]
fn a_restart_resumes_every_table_but_a_damaged_one() {
    let (server, data) = start(&[]);
    let ([first, second, _], [unlucky, ..]) = (server.two_people(), server.two_people());
    server.play(&first);
    let before = server.report(&second);
    let bots = server.create(json!({"seats": ["search", "search"], "rules": {"spaces": 6}}));
    server.kill();
    let database = || database(data.path());
    database().execute("UPDATE tables SET json = '{' WHERE id = ?1", [&unlucky.id]).unwrap();

    let server = Server::start(data.path(), &[]);
    assert_eq!(server.report(&second), before);
    server.play(&second);
    eventually(|| server.report(&bots)["view"]["outcome"].is_object());
    assert_refused(server.at(&unlucky, "", None), 404, "no_such_table");
    assert!(server.kill().contains(&format!("damaged table {:?}", unlucky.id)));
    assert!(
        database().prepare("SELECT 1 FROM tables WHERE json = '{'").unwrap().exists([]).unwrap()
    );
}

#[test]
fn a_second_server_cannot_use_the_same_folder() {
    let (server, data) = start(&[]);
    let [first, ..] = server.two_people();
    assert!(failure(command(data.path(), &[])).contains("another server is using this folder"));
    server.play(&first);
    server.kill();
    assert_eq!(Server::start(data.path(), &[]).report(&first)["view"]["turn"], 1);
}

/// Permissions would not stop a test that runs as root, so other things are in the way here.
#[test]
fn a_folder_that_cannot_hold_tables_stops_the_start() {
    let data = tempdir().unwrap();
    let database = data.path().join("tables.sqlite");
    fs::create_dir(&database).unwrap();
    assert!(failure(command(data.path(), &[])).contains(&format!("cannot write to {database:?}")));

    fs::remove_dir(&database).unwrap();
    let text = "Not a database. ".repeat(100);
    fs::write(&database, &text).unwrap();
    assert!(failure(command(&database, &[])).contains("cannot make the folder"));
    assert!(failure(command(data.path(), &[])).contains("not a database"));
    assert_eq!(fs::read_to_string(&database).unwrap(), text);

    fs::remove_file(&database).unwrap();
    rusqlite::Connection::open(&database).unwrap().pragma_update(None, "user_version", 3).unwrap();
    assert!(failure(command(data.path(), &[])).contains("needs a newer server"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_turn_that_cannot_be_saved_does_not_happen_even_if_that_cannot_be_logged() {
    let data = tempdir().unwrap();
    let server = Server::after("trap '' XFSZ && exec 2>/dev/full", data.path());
    let [first, second, _] = server.two_people();

    server.limit_files(0);
    assert_refused(server.try_to_play(&first), 500, "not_saved");
    server.limit_files(1 << 30);
    server.play(&first);
    server.limit_files(0);
    assert_refused(server.try_to_play(&second), 500, "not_saved");
    assert_eq!(server.report(&first)["view"]["turn"], 1);
    server.kill();
    assert_eq!(Server::start(data.path(), &[]).report(&first)["view"]["turn"], 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_a_change_loses_nothing_and_recovers() {
    const DISK: u64 = 64 << 10;
    let data = tempdir().unwrap();
    let start = || {
        let server = Server::after("trap '' XFSZ", data.path());
        server.limit_files(DISK);
        server
    };
    let server = start();
    let tables: Vec<_> = (0..1_000).map_while(|_| server.try_to_create().ok()).collect();
    assert!((30..100).contains(&tables.len()), "a table takes about 1 KiB: {}", tables.len());
    server.kill();

    let server = start();
    assert!(tables.iter().all(|table| server.report(table)["view"]["turn"] == 0));
    let refusal = (0..10).find_map(|_| server.try_to_create().err());
    assert_refused(refusal.unwrap(), 500, "not_saved");
    server.limit_files(1 << 30);
    assert!(server.try_to_create().is_ok());
}

#[cfg(unix)]
#[test]
fn no_turn_is_saved_to_a_file_that_the_next_start_would_not_read() {
    for accident in [
        "mv data moved && cp -Rp moved data",
        "cp -p data/tables.sqlite copy && mv copy data/tables.sqlite",
    ] {
        let folder = tempdir().unwrap();
        let data = folder.path().join("data");
        let server = Server::start(&data, &[]);
        let [first, second, _] = server.two_people();
        server.play(&first);
        run(accident, folder.path());
        assert_refused(server.try_to_play(&second), 500, "not_saved");
        assert!(server.kill().contains("moved"), "{accident}");
        Server::start(&data, &[]).play(&second);
    }
}

#[cfg(unix)]
#[test]
fn play_goes_on_when_the_files_are_touched_or_read() {
    let (server, data) = start(&[]);
    let [first, ..] = server.two_people();
    run("touch -t 203001010000 * && cat * >/dev/null", data.path());
    server.play(&first);
}

#[cfg(unix)]
#[test]
fn a_server_whose_folder_was_moved_leaves_its_successors_journal_alone() {
    for accident in ["mv data moved", "mkdir moved && mv data/* moved"] {
        let folder = tempdir().unwrap();
        let data = folder.path().join("data");
        let server = Server::start(&data, &[]);
        let [first, ..] = server.two_people();
        let before = server.report(&first);
        run(accident, folder.path());

        // The successor is in the middle of a change, which has reached the disk.
        let successor = Server::start(&data, &[]);
        successor.two_people();
        let change = database(&data);
        change.execute_batch("BEGIN; UPDATE tables SET json = ''").unwrap();
        change.cache_flush().unwrap();
        let journal = || fs::read(data.join("tables.sqlite-journal")).unwrap();
        let written = journal();

        assert_refused(server.try_to_play(&first), 500, "not_saved");
        assert!(server.stop("TERM"));
        assert!(journal() == written, "{accident}");
        assert_eq!(Server::start(&folder.path().join("moved"), &[]).report(&first), before);
    }
}

#[cfg(unix)]
#[test]
fn saving_goes_on_when_a_folder_that_was_moved_is_moved_back() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder.path().join("data"), &[]);
    let [first, ..] = server.two_people();
    run("mv data moved", folder.path());
    assert_refused(server.try_to_play(&first), 500, "not_saved");
    run("mv moved data", folder.path());
    server.play(&first);
}

#[cfg(unix)]
fn run(script: &str, folder: &std::path::Path) {
    let mut shell = std::process::Command::new("sh");
    assert!(shell.args(["-c", script]).current_dir(folder).status().unwrap().success());
}

#[cfg(unix)]
#[test]
fn only_their_owner_can_read_the_files() {
    use std::os::unix::fs::MetadataExt;

    let (server, data) = start(&[]);
    server.two_people();
    let modes =
        fs::read_dir(data.path()).unwrap().map(|file| file.unwrap().metadata().unwrap().mode());
    assert_eq!(Vec::from_iter(modes.map(|mode| mode & 0o777)), [0o600; 3]);
}
