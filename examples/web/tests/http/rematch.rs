//! One new table for the same people.

use std::{io::Write, net::TcpStream, thread, time::Duration};

use serde_json::{Value, json};

use crate::server::{Server, Visitor, assert_refused, database, eventually, start};

#[test]
fn everyone_is_offered_the_same_rematch() {
    let (server, data) = start(&["--max-tables", "2"]);
    let [first, second, spectator] = server.two_people();
    assert_refused(server.at(&first, "/rematch", Some(json!({}))), 409, "not_finished");
    server.finish(&[&first, &second]);
    assert_refused(server.at(&spectator, "/rematch", Some(json!({}))), 401, "bad_token");
    assert_refused(server.hand_over(&first, 0, json!("random")), 409, "game_over");

    let mut reports = server.stream(&spectator, "").unwrap();
    assert_eq!(reports.next().unwrap()["rematch"], Value::Null);
    let ids = thread::scope(|scope| {
        [&first, &second, &first, &second]
            .map(|player| scope.spawn(|| server.rematch(player).id))
            .map(|caller| caller.join().unwrap())
    });
    assert!(ids.iter().all(|id| *id == ids[0] && *id != first.id));
    assert_eq!(reports.next().unwrap()["rematch"], ids[0]);

    server.kill();
    assert_eq!(Server::start(data.path(), &[]).rematch(&second).id, ids[0]);
}

#[test]
fn a_client_that_hangs_up_and_asks_again_gets_one_rematch() {
    let (server, data) = start(&[]);
    let [me, friend, _] = server.two_people();
    server.finish(&[&me, &friend]);

    // The server waits for this lock, so the client is gone before the rematch is saved.
    let disk = database(data.path());
    disk.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let request = format!(
        "POST /api/tables/{}/rematch HTTP/1.1\r\nhost: table\r\nauthorization: Bearer {}\r\n\
         content-type: application/json\r\ncontent-length: 2\r\n\r\n{{}}",
        me.id,
        me.token.as_ref().unwrap()
    );
    let mut client = TcpStream::connect(server.address).unwrap();
    client.write_all(request.as_bytes()).unwrap();
    thread::sleep(Duration::from_millis(300));
    drop(client);
    thread::sleep(Duration::from_millis(300));
    disk.execute_batch("ROLLBACK").unwrap();

    let next = server.rematch(&me);
    assert_eq!(server.report(&friend)["rematch"], next.id);
    assert_eq!(disk.query_row("SELECT count(*) FROM tables", [], |row| row.get(0)), Ok(2));
}

#[test]
fn a_rematch_has_the_same_seats_and_rules_and_the_next_player_begins() {
    let (server, _data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "greedy"], "rules": {"spaces": 12}}));
    let mut me = server.join(&table, "Ala");
    let original = server.report(&me);
    for first in [1, 0, 1] {
        server.finish(&[&me]);
        me = server.rematch(&me);
        eventually(|| server.report(&me)["view"]["current_player"] == 0);
        let report = server.report(&me);
        assert_eq!(report["view"]["turn"], first, "the bot has moved if it began");
        assert_eq!(report["seats"], original["seats"]);
        assert_eq!(report["view"]["rules"], original["view"]["rules"]);
    }
}

#[test]
fn in_a_rematch_a_stand_in_stays_for_whoever_has_left_or_is_still_away() {
    let (server, data) = start(&["--absent-after", "0"]);
    let table = server.create(json!({"seats": vec!["human"; 4]}));
    let [away, back, leaver, asker] = ["A", "B", "L", "R"].map(|name| server.join(&table, name));
    for seat in 0..2 {
        eventually(|| server.hand_over(&asker, seat, json!("greedy")).0 == 200);
    }
    server.finish(&[&leaver, &asker]);
    // After a restart, nobody is connected until they ask for something.
    server.kill();
    let server = Server::start(data.path(), &[]);
    let _connected = [&back, &leaver].map(|player| server.stream(player, "").unwrap());

    let report = server.report(&Visitor { id: server.rematch(&asker).id, ..away });
    let has_stand_in = [0, 1, 2, 3].map(|seat| report["seats"][seat]["stand_in"].is_string());
    assert_eq!(has_stand_in, [true, false, true, false]);
    assert_eq!(report["left"], json!([2]));
}

#[test]
fn a_table_that_has_expired_still_leads_to_its_latest_rematch() {
    let (server, data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "greedy"]}));
    let first = server.join(&table, "Ala");
    server.finish(&[&first]);
    let second = server.rematch(&first);
    server.finish(&[&second]);
    let third = server.rematch(&second);
    server.kill();
    database(data.path()).execute("DELETE FROM tables WHERE id = ?1", [&first.id]).unwrap();

    let server = Server::start(data.path(), &[]);
    let refusal = server.at(&first, "", None);
    assert_eq!(refusal.1["rematch"], third.id);
    assert_refused(refusal, 404, "no_such_table");
    assert_eq!(server.report(&third)["earlier"], json!([second.id, first.id]));
}

#[test]
fn a_table_leads_to_the_latest_of_its_rematches_that_is_left() {
    let (server, data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "greedy"]}));
    let mut races = vec![server.join(&table, "Ala")];
    for race in 0..3 {
        server.finish(&[&races[race]]);
        races.push(server.rematch(&races[race]));
    }
    server.finish(&[&races[3]]);
    server.kill();
    for (time, race) in [0, 3, 1, 2].into_iter().enumerate() {
        let age = "UPDATE tables SET changed = ?1 WHERE id = ?2";
        database(data.path()).execute(age, (time, &races[race].id)).unwrap();
    }

    // Each new table replaces one of the races, in that order.
    let server = Server::start(data.path(), &["--max-tables", "4"]);
    for latest in [Some(3), Some(2), Some(2), None] {
        server.try_to_create().unwrap();
        let (_, refusal) = server.at(&races[0], "", None);
        assert_eq!(refusal["rematch"], json!(latest.map(|race| &races[race].id)));
    }
}
