//! Taking seats, names, and bots that stand in.

use serde_json::{Value, json};

use crate::server::{Server, Visitor, assert_refused, eventually, ok, start};

const TOKEN: &str = "00112233445566778899aabbccddeeff";

#[test]
fn visitors_get_the_lowest_free_seat_and_names_stay_text() {
    let (server, _data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "random", "human"]}));
    let join = |name: &str| server.try_to_join(&table, name);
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
fn a_name_is_visible_and_stays_in_its_own_box() {
    let (server, _data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "human"]}));
    for blank in
        ["\u{200b}", "\u{3164}", "\u{2800} \u{a0}", "\u{200d}", "\u{301}", "\u{202e}\u{fe0f}"]
    {
        assert_refused(server.try_to_join(&table, blank), 400, "bad_name");
    }
    let shown = |typed: &str| {
        let table = server.create(json!({"seats": ["human", "human"]}));
        server.report(&server.join(&table, typed))["seats"][0]["name"].clone()
    };
    for typed in ["\u{2069}\u{202e}Ala", "A\u{200b}l\u{200d}a", " \u{301}Ala\u{a0}\u{2028}"] {
        assert_eq!(shown(typed), "Ala");
    }
    assert_eq!(shown("Ala \u{2003} Kot"), "Ala Kot");
    assert_eq!(shown(&format!("Z{}", "\u{301}".repeat(40))), "Z\u{301}\u{301}\u{301}");
    for real in [
        "Nguye\u{302}\u{303}n",
        "علی\u{200c}رضا",
        "שָּׁרָה",
        "लक्ष्मी",
        "👩\u{200d}👩\u{200d}👧",
        "❤\u{fe0f}",
    ] {
        assert_eq!(shown(real), real);
    }
}

#[test]
fn joining_again_with_the_same_token_gives_the_same_seat() {
    let (server, data) = start(&[]);
    let table = server.create(json!({"seats": ["random", "human", "human"]}));
    let join = |server: &Server, name: &str, token: &str| {
        server.at(&table, "/seats", Some(json!({"name": name, "token": token})))
    };
    for token in ["", "abc", &"g".repeat(32), &"0".repeat(33)] {
        assert_refused(join(&server, "Ala", token), 400, "bad_request");
    }
    let seat = json!({"seat": 1, "token": TOKEN});
    assert_eq!([(); 2].map(|()| ok(join(&server, "Ala", TOKEN))), [seat.clone(), seat.clone()]);
    assert_eq!(ok(join(&server, "Ala", &TOKEN.to_uppercase()))["seat"], 1);
    server.join(&table, "Olek");

    server.kill();
    let server = Server::start(data.path(), &[]);
    assert_eq!(ok(join(&server, "Someone else", TOKEN)), seat);
    let report = server.report(&Visitor { token: Some(TOKEN.into()), ..table });
    assert_eq!(
        (&report["view"]["viewer"], &report["seats"][1]["name"]),
        (&json!(1), &json!("Ala"))
    );
}

#[test]
fn the_host_is_seated_as_the_table_is_made() {
    let (server, _data) = start(&["--max-tables", "1"]);
    let create = |seats: Value, name: &str| {
        let body = json!({"seats": seats, "host": {"name": name, "token": TOKEN}});
        server.call("/api/tables", None, Some(body))
    };
    assert_refused(create(json!(["human", "human"]), ""), 400, "bad_name");
    assert_refused(create(json!(["random", "random"]), "Ala"), 409, "table_full");

    let made = ok(create(json!(["random", "human"]), "Ala"));
    assert_eq!((&made["seat"], &made["token"]), (&json!(1), &json!(TOKEN)));
    let host = Visitor { id: made["id"].as_str().unwrap().into(), token: Some(TOKEN.into()) };
    assert_eq!(server.report(&host)["view"]["viewer"], 1);
}

#[test]
fn a_bot_stands_in_on_a_free_seat_until_a_player_frees_it() {
    let (server, _data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "human"]}));
    let me = server.join(&table, "Ala");
    server.play(&me);
    assert_refused(server.hand_over(&table, 1, json!("greedy")), 401, "bad_token");
    ok(server.hand_over(&me, 1, json!("greedy")));
    eventually(|| server.report(&me)["view"]["turn"] == 2);
    assert_eq!(
        server.report(&me)["seats"][1],
        json!({"kind": "greedy", "name": null, "stand_in": "greedy"})
    );
    assert_refused(server.try_to_join(&table, "Olek"), 409, "table_full");

    ok(server.hand_over(&me, 1, Value::Null));
    assert_eq!(server.report(&server.join(&table, "Olek"))["view"]["viewer"], 1);
}

#[test]
fn a_player_leaves_a_bot_in_their_seat_and_alone_can_take_it_back() {
    let (server, data) = start(&[]);
    let [first, second, _] = server.two_people();
    for _ in 0..2 {
        ok(server.hand_over(&first, 0, json!("random")));
    }
    eventually(|| server.report(&second)["view"]["turn"] == 1);

    server.kill();
    let server = Server::start(data.path(), &[]);
    assert_eq!(
        server.report(&second)["seats"][0],
        json!({"kind": "human", "name": "Ala", "stand_in": "random"})
    );
    assert_eq!(server.report(&second)["left"], json!([0]));
    let request = server.first_action(&second);
    assert_refused(server.at(&first, "/actions", Some(request)), 409, "bot_is_playing");
    assert_refused(server.hand_over(&second, 0, Value::Null), 409, "not_your_seat");
    for _ in 0..2 {
        ok(server.hand_over(&first, 0, Value::Null));
    }
    [&second, &first].into_iter().for_each(|player| server.play(player));
    let report = server.report(&second);
    assert_eq!(report["seats"][0], json!({"kind": "human", "name": "Ala"}));
    assert_eq!([&report["left"], &report["stand_in_turns"]], [&json!([]), &json!([0])]);
}

#[test]
fn nobody_is_replaced_before_keeping_the_table_waiting() {
    let (server, _data) = start(&["--absent-after", "3600"]);
    let [_, second, _] = server.two_people();
    assert_refused(server.hand_over(&second, 0, json!("search")), 409, "not_absent");
    let presence = &ok(server.at(&second, "?presence=true", None))["presence"];
    assert_eq!(presence["overdue"], Value::Null);
    assert!((3_400..=3_600).contains(&presence["overdue_in"].as_u64().unwrap()));
}

#[test]
fn before_the_first_move_waiting_counts_only_while_no_seat_is_free() {
    let (server, _data) = start(&["--absent-after", "3"]);
    let tables = [(); 2].map(|()| server.create(json!({"seats": vec!["human"; 3]})));
    let friends = tables
        .each_ref()
        .map(|table| ["Ala", "Olek"].map(|name| server.join(table, name))[1].clone());
    std::thread::sleep(std::time::Duration::from_secs(3));
    let presence = |table| ok(server.at(table, "?presence=true", None))["presence"].clone();
    let waiting = presence(&tables[0]);
    assert!(waiting["overdue"].is_null() && waiting["overdue_in"].is_null());
    assert_refused(server.hand_over(&friends[0], 0, json!("greedy")), 409, "not_absent");

    server.join(&tables[0], "Ewa");
    assert!(presence(&tables[0])["overdue_in"].as_u64() > Some(0));
    ok(server.hand_over(&friends[1], 2, json!("greedy")));
    assert!(presence(&tables[1])["overdue_in"].as_u64() > Some(0));
    eventually(|| tables.iter().all(|table| presence(table)["overdue"] == 0));
}

#[test]
fn after_the_first_move_a_player_can_be_overdue_whatever_becomes_of_a_free_seat() {
    let (server, _data) = start(&["--absent-after", "2"]);
    let table = server.create(json!({"seats": vec!["human"; 3]}));
    let [first, _absent] = ["Ala", "Olek"].map(|name| server.join(&table, name));
    server.play(&first);
    let presence = || ok(server.at(&table, "?presence=true", None))["presence"].clone();
    assert!(presence()["overdue_in"].is_number());
    eventually(|| presence()["overdue"] == 1);

    for bot in [json!("greedy"), Value::Null] {
        ok(server.hand_over(&first, 2, bot));
    }
    server.join(&table, "Ewa");
    ok(server.hand_over(&first, 1, json!("greedy")));
}

#[test]
fn someone_who_sits_down_when_their_turn_has_come_has_the_whole_time() {
    let (server, _data) = start(&["--absent-after", "3"]);
    let first = server.join(&server.create(json!({"seats": ["human", "human"]})), "Ala");
    server.play(&first);
    std::thread::sleep(std::time::Duration::from_secs(3));
    server.join(&first, "Olek");
    assert_refused(server.hand_over(&first, 1, json!("greedy")), 409, "not_absent");
}

#[test]
fn the_others_are_told_who_is_overdue_and_may_replace_only_them() {
    let (server, _data) = start(&["--absent-after", "1"]);
    let [first, second, _] = server.two_people();
    let mut reports = server.stream(&second, "?presence=true").unwrap();
    assert!(reports.any(|report| report["presence"]["overdue"] == 0));
    assert_refused(server.hand_over(&first, 1, json!("greedy")), 409, "not_absent");
    ok(server.hand_over(&second, 0, json!("greedy")));
    assert!(reports.any(|report| report["view"]["turn"] == 1));
    assert_eq!(server.report(&first)["left"], json!([]), "dropping out is not leaving");
}

#[test]
fn only_a_persons_seat_can_be_handed_to_a_bot() {
    let (server, _data) = start(&[]);
    let me = server.join(&server.create(json!({"seats": ["human", "greedy"]})), "Ala");
    for bot in [json!("search"), Value::Null] {
        assert_refused(server.hand_over(&me, 1, bot.clone()), 409, "bot_seat");
        assert_refused(server.hand_over(&me, 2, bot), 409, "no_such_player");
    }
    for (route, body) in [
        ("/seats/0", json!({})),
        ("/seats/0", json!({"bot": "human"})),
        ("/seats/256", json!({"bot": "search"})),
        ("/seats/me", json!({"bot": "search"})),
    ] {
        assert_refused(server.at(&me, route, Some(body)), 400, "bad_request");
    }
}

#[test]
fn a_player_is_connected_while_they_stream_or_poll() {
    let (server, _data) = start(&[]);
    let [first, second, spectator] = server.two_people();
    let _open = server.stream(&first, "").unwrap();
    drop(server.stream(&second, "").unwrap());
    let mut reports = server.stream(&spectator, "?presence=true").unwrap();
    assert!(reports.any(|report| report["presence"]["connected"] == json!([true, false])));
    eventually(|| {
        server.report(&second);
        ok(server.at(&spectator, "?presence=true", None))["presence"]["connected"][1] == true
    });
}
