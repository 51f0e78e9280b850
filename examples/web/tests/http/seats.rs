//! Giving a seat up for good.

use serde_json::{Value, json};

use crate::server::{Server, assert_refused, eventually, ok, start};

fn free() -> Value {
    json!({"kind": "human", "name": null})
}

#[test]
fn a_seat_that_is_given_up_before_it_has_played_is_free_in_a_new_deal() {
    let (server, data) = start(&[]);
    let rules = json!({"spaces": 12, "stack_winner": "bottom"});
    let table = server.create(json!({"seats": ["human", "human", "greedy"], "rules": rules}));
    let [first, second] = ["Ala", "Olek"].map(|name| server.join(&table, name));
    server.play(&first);
    let before = server.report(&first);
    let mut reports = server.stream(&first, "").unwrap();
    reports.next().unwrap();
    assert_eq!(ok(server.give_up(&second, 1)), json!({}));

    let report = reports.next().unwrap();
    let view = &report["view"];
    assert_eq!([&before["dealt_at"], &report["dealt_at"], &view["turn"]], [0, 2, 2]);
    assert_eq!([&view["viewer"], &view["current_player"]], [0, 0]);
    assert_eq!(view["rules"], before["view"]["rules"]);
    assert_eq!(view["board"][0].as_array().unwrap().len(), 5);
    assert_eq!(report["seats"], json!([before["seats"][0], free(), before["seats"][2]]));
    assert_eq!(server.report(&first)["events"], json!([]));
    assert_eq!(ok(server.at(&table, "?presence=true", None))["presence"]["connected"][1], false);

    server.kill();
    let server = Server::start(data.path(), &[]);
    assert_eq!(server.report(&first), report);
    let friend = server.join(&table, "Ola");
    assert_refused(server.at(&second, "", None), 401, "bad_token");
    assert_refused(server.give_up(&second, 1), 401, "bad_token");
    [&first, &friend].into_iter().for_each(|player| server.play(player));
}

/// Two deals agree by chance less than once in 10,000.
#[test]
fn whoever_looks_and_gives_the_seat_up_knows_nothing_of_the_next_hand() {
    let (server, _data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "human"]}));
    let (mut hands, mut turtles) = (Vec::new(), Vec::new());
    for _ in 0..20 {
        let visitor = server.join(&table, "Ala");
        let view = &server.report(&visitor)["view"];
        hands.push(view["hand"].clone());
        turtles.push(view["identities"][0].clone());
        ok(server.give_up(&visitor, 0));
    }
    hands.dedup();
    turtles.dedup();
    assert!(hands.len() > 17 && turtles.len() > 2, "{hands:?} {turtles:?}");
}

#[test]
fn a_move_that_was_chosen_from_the_old_deal_is_stale() {
    let (server, _data) = start(&[]);
    let [first, second, _] = server.two_people();
    let request = server.first_action(&first);
    ok(server.give_up(&second, 1));
    assert_refused(server.at(&first, "/actions", Some(request)), 409, "stale_turn");
}

#[test]
fn a_seat_that_has_played_keeps_its_name_and_is_a_bots_until_the_rematch() {
    let (server, data) = start(&["--absent-after", "0"]);
    let [first, second, table] = server.two_people();
    server.play(&first);
    let before = server.report(&second);
    ok(server.give_up(&first, 0));
    server.kill();

    let server = Server::start(data.path(), &["--absent-after", "0"]);
    let report = server.report(&second);
    let retired = json!({"kind": "human", "name": "Ala", "stand_in": "search", "given_up": true});
    assert_eq!(report["seats"][0], retired);
    assert_eq!([&report["view"], &report["events"]], [&before["view"], &before["events"]]);
    assert_refused(server.at(&first, "", None), 401, "bad_token");
    assert_refused(server.hand_over(&second, 0, Value::Null), 409, "not_your_seat");
    assert_refused(server.hand_over(&second, 0, json!("random")), 409, "not_absent");
    assert_refused(server.try_to_join(&table, "Ola"), 409, "table_full");

    server.finish(&[&second]);
    assert_eq!(server.report(&table)["seats"][0], retired);
    assert_eq!(server.report(&table)["stand_in_turns"][0], 1, "Ala's own turn is still hers");
    let next = server.rematch(&second);
    assert_eq!(server.report(&next)["seats"][0], free());
    assert_eq!(ok(server.try_to_join(&next, "Ola"))["seat"], 0);
}

#[test]
fn a_latecomer_cannot_undo_the_turns_that_a_stand_in_played() {
    let (server, _data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "human"]}));
    let first = server.join(&table, "Ala");
    ok(server.hand_over(&first, 1, json!("greedy")));
    server.play(&first);
    eventually(|| server.report(&first)["view"]["turn"] == 2);
    ok(server.hand_over(&first, 1, Value::Null));
    let before = server.report(&first);

    ok(server.give_up(&server.join(&table, "Olek"), 1));
    assert_eq!(server.report(&first)["view"], before["view"]);
    assert_refused(server.try_to_join(&table, "Ola"), 409, "table_full");
}

#[test]
fn a_new_deal_frees_every_seat_that_was_given_up() {
    let (server, _data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "human", "human"]}));
    let [first, second, third] = ["Ala", "Olek", "Ewa"].map(|name| server.join(&table, name));
    server.play(&first);
    ok(server.give_up(&first, 0));
    ok(server.hand_over(&third, 2, json!("greedy")));
    ok(server.give_up(&third, 2));
    let report = server.report(&second);
    assert_eq!([&report["seats"][0], &report["seats"][2]], [&free(); 2]);
}

#[test]
fn a_result_stands_whoever_gives_a_seat_up_even_one_that_never_had_a_turn() {
    let (server, _data) = start(&[]);
    let deck = json!({"forward": 0, "forward_two": 6, "back": 0, "any_forward": 0, "any_back": 0, "last_forward": 0, "last_forward_two": 0});
    let table =
        server.create(json!({"seats": vec!["human"; 3], "rules": {"spaces": 3, "deck": deck}}));
    let [first, second] = ["Ala", "Olek"].map(|name| server.join(&table, name));
    ok(server.hand_over(&first, 2, json!("greedy")));
    server.play(&first);
    let mut expected = server.report(&table);
    assert!(expected["view"]["outcome"].is_object());

    ok(server.give_up(&second, 1));
    assert_refused(server.hand_over(&first, 2, Value::Null), 409, "game_over");
    assert_refused(server.try_to_join(&table, "Ola"), 409, "table_full");
    expected["seats"][1]["given_up"] = json!(true);
    assert_eq!(server.report(&table), expected);
}

#[test]
fn a_table_that_has_a_rematch_refuses_a_give_up_and_no_table_changes() {
    let (server, _data) = start(&[]);
    let [first, second, _] = server.two_people();
    server.finish(&[&first, &second]);
    let next = server.rematch(&second);
    let reports = || [&first, &second, &next].map(|player| server.report(player));
    let before = reports();
    assert_refused(server.give_up(&second, 1), 409, "has_rematch");
    assert_eq!(reports(), before);

    ok(server.give_up(&next, 1));
    assert_eq!(server.report(&server.rematch(&first))["seats"][1], free());
    assert_eq!(server.report(&second), before[1]);
}

#[test]
fn a_give_up_that_crosses_a_rematch_either_frees_the_seat_there_or_is_refused() {
    let (server, _data) = start(&[]);
    for _ in 0..10 {
        let [first, second, _] = server.two_people();
        server.finish(&[&first, &second]);
        let (reply, next) = std::thread::scope(|scope| {
            let giving_up = scope.spawn(|| server.give_up(&second, 1));
            let next = server.rematch(&first);
            (giving_up.join().unwrap(), next)
        });
        let seat = &server.report(&next)["seats"][1];
        if reply.0 == 200 {
            assert_eq!(*seat, free());
        } else {
            assert_refused(reply, 409, "has_rematch");
            assert_eq!(seat["name"], "Olek");
        }
    }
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

#[test]
fn nobody_joins_a_race_that_ended_before_its_free_seat_had_a_turn() {
    let (server, _data) = start(&[]);
    let deck = json!({"forward": 0, "forward_two": 4, "back": 0, "any_forward": 0, "any_back": 0,
        "last_forward": 0, "last_forward_two": 0});
    let table = json!({"seats": ["human", "human"], "rules": {"spaces": 3, "deck": deck}});
    let me = server.join(&server.create(table), "Ala");
    server.play(&me);
    assert_refused(server.try_to_join(&me, "Olek"), 409, "game_over");
    assert_eq!(server.join(&server.rematch(&me), "Olek").id, server.rematch(&me).id);
}
