//! When a table is deleted, and when it is not.

use std::path::Path;

use serde_json::{Value, json};

use crate::server::{Server, Visitor, assert_refused, contents, database, eventually, start};

/// Moves a table's last change into the past, while the server is stopped.
fn age(data: &Path, table: &Visitor, hours: i64) {
    let update = "UPDATE tables SET changed = changed - ?1 WHERE id = ?2";
    assert_eq!(database(data).execute(update, (hours * 3_600_000, &table.id)), Ok(1));
}

fn exists(server: &Server, table: &Visitor) -> bool {
    server.at(table, "", None).0 == 200
}

#[test]
fn a_table_goes_only_to_make_room_the_longest_idle_first_and_only_after_a_day() {
    let (server, data) = start(&[]);
    let tables = [(); 3].map(|()| server.try_to_create().unwrap());
    server.kill();
    for (table, hours) in tables.iter().zip([25, 10_000, 23]) {
        age(data.path(), table, hours);
    }

    let server = Server::start(data.path(), &["--max-tables", "4"]);
    for kept in [[true, true, true], [true, false, true], [false, false, true]] {
        server.try_to_create().unwrap();
        assert_eq!(tables.each_ref().map(|table| exists(&server, table)), kept);
    }
    assert_refused(server.try_to_create().unwrap_err(), 503, "too_many_tables");
    server.kill();
    let server = Server::start(data.path(), &[]);
    assert_eq!(tables.map(|table| exists(&server, &table)), [false, false, true]);
}

#[test]
fn a_rematch_that_went_before_its_table_is_dealt_again() {
    let (server, data) = start(&[]);
    let me = server.join(&server.create(json!({"seats": ["human", "human"]})), "Ala");
    let friend = server.join(&me, "Olek");
    server.finish(&[&me, &friend]);
    let gone = server.rematch(&me);
    server.kill();
    age(data.path(), &gone, 48);

    let server = Server::start(data.path(), &["--expire-after", "86400"]);
    assert!(!exists(&server, &gone));
    let next = server.rematch(&me);
    assert!(exists(&server, &next));
    assert_eq!(server.rematch(&friend).id, next.id);
}

#[test]
fn a_rematch_that_has_gone_counts_only_if_it_leads_on_to_another() {
    let (server, data) = start(&[]);
    let tables = [(); 2].map(|()| server.create(json!({"seats": ["human", "greedy"]})));
    let [stopped, went_on] = tables.map(|table| server.join(&table, "Ala"));
    let gone = [&stopped, &went_on].map(|player| {
        server.finish(&[player]);
        server.rematch(player)
    });
    server.finish(&[&gone[1]]);
    server.rematch(&gone[1]);
    server.kill();
    gone.iter().for_each(|table| age(data.path(), table, 48));

    let server = Server::start(data.path(), &["--expire-after", "86400"]);
    assert_eq!(server.give_up(&stopped, 0).0, 200);
    assert_refused(server.give_up(&went_on, 0), 409, "has_rematch");
    assert_eq!(server.rematch(&went_on).id, gone[1].id);
}

#[test]
fn a_lower_limit_costs_one_table_for_each_new_one() {
    let (server, data) = start(&[]);
    let tables = [(); 3].map(|()| server.try_to_create().unwrap());
    server.kill();
    tables.iter().for_each(|table| age(data.path(), table, 48));

    let server = Server::start(data.path(), &["--max-tables", "1"]);
    server.try_to_create().unwrap();
    assert_eq!(tables.iter().filter(|table| exists(&server, table)).count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn no_table_goes_for_one_that_cannot_be_saved() {
    let (server, data) = start(&[]);
    let table = server.try_to_create().unwrap();
    server.kill();
    age(data.path(), &table, 48);

    let command = crate::server::command(data.path(), &["--max-tables", "1"]);
    let server = Server::launch(crate::server::after("trap '' XFSZ", &command)).unwrap();
    server.limit_files(0);
    assert_refused(server.try_to_create().unwrap_err(), 500, "not_saved");
    assert!(exists(&server, &table));
}

#[test]
fn a_rematch_makes_room_but_not_by_deleting_its_own_table() {
    let (server, data) = start(&[]);
    let me = server.join(&server.create(json!({"seats": ["human", "greedy"]})), "Ala");
    server.finish(&[&me]);
    let other = server.try_to_create().unwrap();
    server.kill();
    age(data.path(), &me, 72);
    age(data.path(), &other, 48);

    let server = Server::start(data.path(), &["--max-tables", "2"]);
    let next = server.rematch(&me);
    assert_eq!([me, other, next].map(|table| exists(&server, &table)), [true, false, true]);
}

#[test]
fn no_table_goes_and_no_rematch_stays_if_the_link_to_it_cannot_be_saved() {
    let (server, data) = start(&[]);
    let me = server.join(&server.create(json!({"seats": ["human", "greedy"]})), "Ala");
    server.finish(&[&me]);
    let idle = server.try_to_create().unwrap();
    server.kill();
    age(data.path(), &idle, 48);
    let disk = database(data.path());
    let fail = "CREATE TRIGGER fail BEFORE UPDATE ON tables BEGIN SELECT RAISE(ABORT, 'no'); END";
    disk.execute_batch(fail).unwrap();

    let server = Server::start(data.path(), &["--max-tables", "2"]);
    assert_refused(server.at(&me, "/rematch", Some(json!({}))), 500, "not_saved");
    assert!(exists(&server, &idle));
    assert_eq!(server.report(&me)["rematch"], Value::Null);
    let others = "SELECT count(*) FROM tables WHERE id NOT IN (?1, ?2)";
    assert_eq!(disk.query_row(others, [&me.id, &idle.id], |row| row.get(0)), Ok(0));

    disk.execute_batch("DROP TRIGGER fail").unwrap();
    let next = server.rematch(&me);
    assert_eq!([me, idle, next].map(|table| exists(&server, &table)), [true, false, true]);
}

#[test]
fn a_rematch_that_goes_is_no_longer_reported_and_streams_are_told() {
    let (server, data) = start(&[]);
    let [me, friend, _] = server.two_people();
    server.finish(&[&me, &friend]);
    // The friend begins there in person, so no bot's move keeps that table fresh.
    let gone = server.rematch(&friend);
    server.kill();
    age(data.path(), &gone, 48);

    let server = Server::start(data.path(), &["--max-tables", "2"]);
    let mut reports = server.stream(&me, "").unwrap();
    assert_eq!(reports.next().unwrap()["rematch"], gone.id);
    server.try_to_create().unwrap();
    assert_eq!(server.report(&me)["rematch"], Value::Null);
    assert_eq!(reports.next().unwrap()["rematch"], Value::Null);
}

#[test]
fn the_time_of_expire_after_holds_across_restarts_and_a_move_begins_it_again() {
    let (server, data) = start(&[]);
    let ([paused, ..], [resumed, ..]) = (server.two_people(), server.two_people());
    server.kill();
    let flags = ["--expire-after", "360000", "--max-tables", "2"];
    let restart_after = |hours| {
        [&paused, &resumed].into_iter().for_each(|table| age(data.path(), table, hours));
        Server::start(data.path(), &flags)
    };

    let server = restart_after(60);
    assert_refused(server.try_to_create().unwrap_err(), 503, "too_many_tables");
    assert!(exists(&server, &paused));
    server.play(&resumed);
    server.kill();
    let server = restart_after(60);
    assert_eq!([exists(&server, &paused), exists(&server, &resumed)], [false, true]);
}

#[test]
fn a_table_expires_while_the_server_runs_and_its_streams_end() {
    let (server, _data) = start(&["--expire-after", "2"]);
    let table = server.try_to_create().unwrap();
    match server.stream(&table, "") {
        Ok(reports) => assert!(reports.count() <= 1),
        Err(status) => assert_eq!(status, 404, "on a slow machine it has gone already"),
    }
    eventually(|| !exists(&server, &table));
}

#[test]
fn a_deleted_table_can_be_read_in_no_file() {
    let (server, data) = start(&[]);
    let doomed = server.join(&server.create(json!({"seats": ["human", "greedy"]})), "Żaneta");
    server.two_people();
    server.finish(&[&doomed]);
    server.kill();
    assert!(contents(data.path()).contains("Żaneta"));
    age(data.path(), &doomed, 2);

    Server::start(data.path(), &["--expire-after", "3600"]).kill();
    let contents = contents(data.path());
    assert!(contents.contains("Olek"));
    assert!(!contents.contains("Żaneta") && !contents.contains(&doomed.id));
}
