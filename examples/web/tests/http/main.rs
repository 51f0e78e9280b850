//! The server, over HTTP.

mod server;

use std::{fs, thread};

use serde_json::{Value, json};
use server::{Server, Visitor, assert_refused, eventually, ok};
use tempfile::{TempDir, tempdir};

fn start(flags: &[&str]) -> (Server, TempDir) {
    let data = tempdir().unwrap();
    (Server::start(data.path(), flags), data)
}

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
    let late = json!({"turn": end["view"]["turn"], "action": {"discard": {"card": "red-"}}});
    assert_refused(server.at(&me, "/actions", Some(late)), 409, "game_over");
}

#[test]
fn visitors_get_the_lowest_free_seat_and_names_stay_text() {
    let (server, _data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "random", "human"]}));
    let join = |name: &str| server.at(&table, "/seats", Some(json!({"name": name})));
    for name in ["", " ", "a\nb", &"ż".repeat(65)] {
        assert_refused(join(name), 400, "bad_name");
    }
    let (markup, longest) = ("<b onclick=\"x('&')\">Żaneta</b>", "ż".repeat(64));
    assert_eq!([markup, &longest].map(|name| ok(join(name))["seat"].clone()), [0, 2]);
    assert_refused(join("Late"), 409, "table_full");
    let seats = json!([{"kind": "human", "name": markup}, {"kind": "random", "name": null}, {"kind": "human", "name": longest}]);
    assert_eq!(server.report(&table)["seats"], seats);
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

    let mut everything =
        fs::read_to_string(data.path().join(format!("{}.json", visitors[0].id))).unwrap();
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
fn a_client_that_reconnects_gets_only_what_it_missed() {
    let (server, _data) = start(&[]);
    let [first, second, _] = server.two_people();
    server.play(&first);
    let known = server.report(&first)["events"].as_array().unwrap().len();
    server.play(&second);
    let missed = json!(server.report(&first)["events"].as_array().unwrap()[known..]);
    assert_eq!(ok(server.at(&first, "?since=1", None))["events"], missed);
    assert_eq!(server.stream(&first, "?since=1").unwrap().next().unwrap()["events"], missed);
}

#[test]
fn a_restart_resumes_every_table_but_a_damaged_one() {
    let (server, data) = start(&[]);
    let ([first, second, _], [unlucky, ..]) = (server.two_people(), server.two_people());
    server.play(&first);
    let before = server.report(&second);
    let bots = server.create(json!({"seats": ["search", "search"], "rules": {"spaces": 6}}));
    server.kill();
    let damaged = data.path().join(format!("{}.json", unlucky.id));
    fs::write(&damaged, "{\"version\": 1, \"sea").unwrap();

    let server = Server::start(data.path(), &[]);
    assert_eq!(server.report(&second), before);
    server.play(&second);
    eventually(|| server.report(&bots)["view"]["outcome"].is_object());
    assert_refused(server.at(&unlucky, "", None), 404, "no_such_table");
    assert!(server.kill().contains(&format!("damaged table {damaged:?}")));
    assert_eq!(fs::read_to_string(damaged).unwrap(), "{\"version\": 1, \"sea");
}

/// Never regenerate this file: people have tables like it on their disks.
#[test]
fn a_version_1_table_file_opens_whole() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("old.json"), include_str!("table-v1.json")).unwrap();
    let server = Server::start(data.path(), &[]);
    let player =
        Visitor { id: "old".into(), token: Some("0123456789abcdef0123456789abcdef".into()) };
    let report = server.report(&player);
    assert_eq!((&report["view"]["viewer"], &report["view"]["turn"]), (&json!(0), &json!(10)));
    assert_eq!(report["seats"][0]["name"], "Żaneta");
    server.play(&player);
}

#[test]
fn a_turn_that_cannot_be_saved_does_not_happen() {
    let (server, data) = start(&[]);
    let [first, ..] = server.two_people();
    fs::remove_dir_all(data.path()).unwrap();
    assert_refused(
        server.at(&first, "/actions", Some(server.first_action(&first))),
        500,
        "not_saved",
    );
    assert_eq!(server.report(&first)["view"]["turn"], 0);
    fs::create_dir(data.path()).unwrap();
    server.play(&first);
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
fn a_full_server_frees_itself() {
    let (server, data) = start(&["--max-tables", "1", "--expire-after", "2"]);
    let new_table = || server.call("/api/tables", None, Some(json!({"seats": ["human", "human"]})));
    let table = server.create(json!({"seats": ["human", "human"]}));
    assert_refused(new_table(), 503, "too_many_tables");

    assert_eq!(server.stream(&table, "").unwrap().count(), 1, "its stream ends with it");
    eventually(|| new_table().0 == 200);
    assert_refused(server.at(&table, "", None), 404, "no_such_table");
    assert!(!data.path().join(format!("{}.json", table.id)).exists());
}

#[test]
fn streams_are_limited_and_a_closed_one_frees_its_place() {
    let (server, _data) = start(&[]);
    let [.., table] = server.two_people();
    let mut streams: Vec<_> = (0..32).map(|_| server.stream(&table, "").unwrap()).collect();
    assert_refused(server.at(&table, "/events", None), 503, "too_many_streams");
    streams.pop();
    eventually(|| server.stream(&table, "").is_ok());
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
