//! Server-sent events.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::server::{assert_refused, eventually, ok, start};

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
fn streams_are_limited_and_a_closed_one_makes_room() {
    let (server, _data) = start(&[]);
    let [.., table] = server.two_people();
    let mut streams: Vec<_> = (0..32).map(|_| server.stream(&table, "").unwrap()).collect();
    assert_refused(server.at(&table, "/events", None), 503, "too_many_streams");
    streams.pop();
    eventually(|| server.stream(&table, "").is_ok());
}

#[test]
fn a_stream_resumes_from_the_last_event_id_and_has_a_heartbeat() {
    let (server, _data) = start(&[]);
    let [first, second, table] = server.two_people();
    [&first, &second].into_iter().for_each(|player| server.play(player));
    let open =
        |id| server.get(&format!("/api/tables/{}/events?since=0", table.id), ("last-event-id", id));
    assert_eq!(open("soon").status(), 400);

    let reply = open("1");
    assert_eq!(reply.headers()["x-accel-buffering"], "no");
    let lines = BufReader::new(reply.into_body().into_reader()).lines().map(Result::unwrap);
    let lines: Vec<_> = lines.take(4).collect();
    let report: Value = serde_json::from_str(lines[0].strip_prefix("data:").unwrap()).unwrap();
    assert_eq!(report, ok(server.at(&table, "?since=1", None)));
    assert_eq!(lines[1..], ["id: 2", "", ":"]);
}

/// A program may answer each report with a move, and would then move twice.
#[test]
fn a_plain_stream_is_sent_nothing_that_is_no_change() {
    let (server, _data) = start(&["--absent-after", "1"]);
    let [first, second, _] = server.two_people();
    let mut reports = server.stream(&first, "").unwrap();
    assert_eq!(reports.next().unwrap().get("presence"), None);

    let mut presence = server.stream(&second, "?presence=true").unwrap();
    assert!(presence.any(|report| report["presence"]["overdue"] == 0));
    ok(server.at(&second, "/seats", Some(json!({"name": "Olek", "token": second.token}))));
    server.play(&first);
    assert_eq!(reports.next().unwrap()["view"]["turn"], 1);
}
