//! Giving a seat up for good.

use serde_json::{Value, json};

use crate::server::{Server, assert_refused, ok, start};

#[test]
fn a_seat_that_is_given_up_can_be_joined_again_and_its_token_is_void() {
    let (server, data) = start(&[]);
    let [first, _, table] = server.two_people();
    let hand = server.report(&first)["view"]["hand"].clone();
    assert_eq!(ok(server.give_up(&first, 0)), json!({}));
    let report = ok(server.at(&table, "?presence=true", None));
    assert_eq!(report["seats"][0], json!({"kind": "human", "name": null}));
    assert_eq!(report["presence"]["connected"][0], false);

    server.kill();
    let server = Server::start(data.path(), &[]);
    let friend = server.join(&table, "Ola");
    assert_eq!(server.report(&friend)["view"]["hand"], hand);
    assert_refused(server.at(&first, "", None), 401, "bad_token");
    assert_refused(server.give_up(&first, 0), 401, "bad_token");
    server.play(&friend);
}

#[test]
fn only_its_owner_gives_a_seat_up() {
    let (server, _data) = start(&["--absent-after", "0"]);
    let table = server.create(json!({"seats": ["human", "human", "human", "greedy"]}));
    let [first, second] = ["Ala", "Olek"].map(|name| server.join(&table, name));
    for seat in [0, 2, 3, 4] {
        assert_refused(server.give_up(&second, seat), 409, "not_your_seat");
    }
    assert_refused(server.give_up(&table, 0), 401, "bad_token");
    assert_refused(server.give_up(&first, 256), 400, "bad_request");
    server.play(&first);
}

#[test]
fn a_stand_in_keeps_a_seat_that_is_given_up_until_it_is_sent_away() {
    let (server, _data) = start(&[]);
    let [first, second, table] = server.two_people();
    ok(server.hand_over(&second, 1, json!("greedy")));
    ok(server.give_up(&second, 1));
    assert_refused(server.at(&table, "/seats", Some(json!({"name": "Ola"}))), 409, "table_full");
    ok(server.hand_over(&first, 1, Value::Null));
    let report = server.report(&server.join(&table, "Ola"));
    assert_eq!([&report["view"]["viewer"], &report["left"]], [&json!(1), &json!([])]);
}

#[test]
fn a_former_owners_stream_ends_before_it_can_show_the_next_owners_cards() {
    let (server, _data) = start(&[]);
    let [first, _, table] = server.two_people();
    let mut reports = server.stream(&first, "").unwrap();
    reports.next().unwrap();
    ok(server.give_up(&first, 0));
    server.play(&server.join(&table, "Ola"));
    assert_eq!(reports.next(), None);
}

#[test]
fn a_former_owners_move_that_was_on_its_way_is_refused() {
    use std::io::{BufRead, BufReader, Write};

    let (server, _data) = start(&[]);
    let [first, _, table] = server.two_people();
    let body = server.first_action(&first).to_string();
    let mut socket = std::net::TcpStream::connect(server.address).unwrap();
    let mut lines = BufReader::new(socket.try_clone().unwrap()).lines().map(Result::unwrap);
    let head = [
        format!("POST /api/tables/{}/actions HTTP/1.1", table.id),
        format!("authorization: Bearer {}", first.token.as_ref().unwrap()),
        format!("content-length: {}", body.len()),
        "content-type: application/json\r\nexpect: 100-continue\r\n\r\n".into(),
    ];
    socket.write_all(head.join("\r\n").as_bytes()).unwrap();
    assert_eq!(lines.next().unwrap(), "HTTP/1.1 100 Continue", "the token has been accepted");

    ok(server.give_up(&first, 0));
    server.join(&table, "Ola");
    socket.write_all(body.as_bytes()).unwrap();
    assert_eq!(lines.nth(1).unwrap(), "HTTP/1.1 401 Unauthorized");
}
