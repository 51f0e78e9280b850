//! Turns, secrets and refusals.

use std::thread;

use serde_json::{Value, json};

use crate::server::{Visitor, assert_refused, contents, eventually, ok, start};

#[test]
fn a_whole_game_against_bots_is_pushed_with_each_event_once() {
    let (server, _data) = start(&[]);
    let table = server.create(
        json!({"seats": ["search", "human", "greedy"], "rules": {"stack_winner": "bottom"}}),
    );
    let me = server.join(&table, "Ala");
    let (mut events, mut played) = (Vec::new(), None);
    for report in server.stream(&me, "").unwrap() {
        let view = &report["view"];
        events.extend(report["events"].as_array().unwrap().clone());
        if view["outcome"].is_object() {
            break;
        } else if view["current_player"] == 1
            && played.replace(view["turn"].clone()).as_ref() != Some(&view["turn"])
        {
            server.play(&me);
        }
    }
    let end = server.report(&me);
    assert_eq!(end["events"], json!(events));
    assert_eq!(events.last().unwrap()["race_finished"]["outcome"], end["view"]["outcome"]);
    assert_eq!(end["view"]["rules"]["stack_winner"], "bottom");
    let finishers = end["view"]["board"][9].as_array().unwrap();
    for (height, turtle) in finishers.iter().enumerate() {
        assert_eq!(end["places"][turtle.as_str().unwrap()], height + 1);
    }
    let late = json!({"turn": end["view"]["turn"], "action": {"discard": {"card": "red-"}}});
    assert_refused(server.at(&me, "/actions", Some(late)), 409, "game_over");
}

#[test]
fn nobody_acts_for_another_seat() {
    let (server, _data) = start(&[]);
    let ([first, second, spectator], [elsewhere, ..]) = (server.two_people(), server.two_people());
    let act = |visitor: &Visitor| server.at(visitor, "/actions", Some(server.first_action(&first)));

    assert_refused(act(&second), 409, "not_your_turn");
    assert_refused(act(&spectator), 401, "bad_token");
    for token in [elsewhere.token, Some("guess".into()), Some(String::new())] {
        let impostor = Visitor { token, ..first.clone() };
        assert_refused(act(&impostor), 401, "bad_token");
        assert_refused(server.at(&impostor, "", None), 401, "bad_token");
        assert_eq!(server.stream(&impostor, "").err(), Some(401));
    }
    let illegal = json!({"turn": 0, "action": {"play": {"card": "red+", "turtle": "blue"}}});
    let (status, reply) = server.at(&first, "/actions", Some(illegal));
    assert!(
        status == 409
            && ["wrong_turtle", "card_not_in_hand"].contains(&reply["code"].as_str().unwrap())
    );
    assert_eq!(server.report(&spectator)["view"]["turn"], 0);
}

#[test]
fn nobody_sees_another_seat_or_any_token() {
    let (server, data) = start(&[]);
    let visitors = server.two_people();
    visitors[..2].iter().for_each(|player| server.play(player));

    let mut everything = String::new();
    for (seat, visitor) in visitors.iter().enumerate() {
        let report = server.report(visitor);
        assert_eq!(server.stream(visitor, "").unwrap().next().unwrap(), report);
        let known = |list: Vec<&Value>| Vec::from_iter(list.iter().map(|value| !value.is_null()));
        let draws =
            report["events"].as_array().unwrap().iter().filter_map(|event| event.get("card_drawn"));
        assert_eq!(known(draws.map(|draw| &draw["card"]).collect()), [seat == 0, seat == 1]);
        assert_eq!(
            known(report["view"]["identities"].as_array().unwrap().iter().collect()),
            [seat == 0, seat == 1]
        );
        assert_eq!(report["view"]["hand"].as_array().unwrap().len(), if seat < 2 { 5 } else { 0 });

        let previews = ok(server.at(visitor, "/previews", None));
        let previewed: Vec<_> =
            previews.as_array().unwrap().iter().map(|preview| &preview["action"]).collect();
        assert_eq!(
            (json!(previewed), previewed.is_empty()),
            (report["view"]["legal_actions"].clone(), seat > 0)
        );
        everything += &report.to_string();
    }
    everything += &server.kill();
    everything += &contents(data.path());
    assert!(everything.contains("token_sha256"), "the files were searched too");
    assert!(
        visitors.iter().flat_map(|visitor| &visitor.token).all(|token| !everything.contains(token))
    );
}

#[test]
fn a_double_click_plays_once() {
    let (server, _data) = start(&[]);
    let [first, second, _] = server.two_people();
    let request = server.first_action(&first);
    let click = || server.at(&first, "/actions", Some(request.clone()));
    let statuses =
        thread::scope(|scope| [(); 8].map(|()| scope.spawn(click)).map(|t| t.join().unwrap().0));
    assert_eq!(statuses.iter().filter(|&&status| status == 200).count(), 1);

    // Even when it arrives on this player's next turn.
    server.play(&second);
    assert_refused(click(), 409, "stale_turn");
    assert_eq!(server.report(&first)["view"]["turn"], 2);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let (server, _data) = start(&[]);
    for (body, status, code, cause) in [
        (json!({"seats": ["human"]}), 400, "bad_setup", "2 to 5 players, not 1"),
        (json!({"seats": ["human", "cat"]}), 400, "bad_request", "unknown variant `cat`"),
        (json!({"seats": ["human", "human"], "rules": {"spaces": 2}}), 400, "bad_setup", "not 2"),
        (json!({"seats": ["human", "human"], "rulez": {}}), 400, "bad_request", "`rulez`"),
        (json!({"seats": vec!["human"; 600]}), 413, "body_too_large", "4096 bytes"),
    ] {
        let reply = server.call("/api/tables", None, Some(body));
        assert!(reply.1["message"].as_str().unwrap().contains(cause), "{}", reply.1);
        assert_refused(reply, status, code);
    }
    assert_eq!(server.send("/api/tables", None, Some("{")).status(), 400);
    assert_refused(server.call("/api/tables", None, None), 405, "wrong_method");
    assert_refused(server.call("/api/tables/..%2Fx", None, None), 404, "no_such_table");
    assert_refused(server.at(&server.two_people()[0], "?since=-1", None), 400, "bad_request");
}

#[test]
fn a_refusal_quotes_a_request_escaped_and_cut_short() {
    let (server, _data) = start(&[]);
    let key = format!("\u{1b}[2J\n\u{202e}{}", "ż".repeat(1_000));
    for body in [json!({&key: 1}), json!({"rules": {&key: 1}}), json!({"seats": [&key]})] {
        let (_, reply) = server.call("/api/tables", None, Some(body));
        let message = reply["message"].as_str().unwrap();
        assert!(
            message.contains(r"\u{1b}[2J\n\u{202e}żż") && message.contains("expected"),
            "{message}"
        );
        assert!(message.chars().count() <= 501, "{message}");
    }
}

#[test]
fn a_race_that_never_ends_stops_at_the_turn_limit() {
    let (server, _data) = start(&[]);
    let deck = json!({"forward": 0, "forward_two": 0, "back": 0, "any_forward": 0, "any_back": 5, "last_forward": 6, "last_forward_two": 0});
    let table =
        server.create(json!({"seats": ["human", "random"], "rules": {"spaces": 32, "deck": deck}}));
    let me = server.join(&table, "Ala");
    for view in server.stream(&me, "").unwrap().map(|report| report["view"].clone()) {
        let request = json!({"turn": view["turn"], "action": view["legal_actions"][0]});
        if view["turn"] == 1_000 {
            return assert_refused(server.at(&me, "/actions", Some(request)), 409, "turn_limit");
        } else if view["current_player"] == 0 {
            ok(server.at(&me, "/actions", Some(request)));
        }
    }
    panic!("the stream ended");
}

#[test]
fn a_401_says_how_to_authenticate() {
    let (server, _data) = start(&[]);
    let [.., table] = server.two_people();
    let reply = server.send(&format!("/api/tables/{}", table.id), Some("guess"), None);
    assert_eq!(reply.status(), 401);
    assert_eq!(reply.headers()["www-authenticate"], "Bearer");
}

#[test]
fn a_bot_at_a_table_with_people_does_not_queue_behind_bots_that_play_alone() {
    let (server, _data) = start(&["--max-tables", "100000"]);
    let tables = 50 * thread::available_parallelism().unwrap().get();
    let me = server.join(
        &server.create(json!({"seats": ["human", "greedy"], "rules": {"spaces": 32}})),
        "Ala",
    );
    let crowd: Vec<_> = (0..tables)
        .map(|_| server.create(json!({"seats": ["search", "search"], "rules": {"spaces": 32}})))
        .collect();
    let turn = |table: &Visitor| server.report(table)["view"]["turn"].as_u64().unwrap();

    let before = turn(&crowd[tables - 1]);
    for round in 1..=10 {
        server.play(&me);
        eventually(|| turn(&me) == 2 * round);
    }
    // In one queue, every table would have moved once for each of Greedy's turns.
    assert!(turn(&crowd[tables - 1]) < before + 9);
}
