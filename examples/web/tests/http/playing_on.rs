//! What people do next at a table that an earlier release stored.

use serde_json::{Value, json};

use crate::server::{Server, Visitor, assert_refused, eventually, ok};

/// Goes from a finished table to its rematch, and takes a running one through a stand-in sent away,
/// a join and a move, to its finish and a rematch. `tokens` are those of all who have a seat.
pub fn play_on(server: &Server, id: &str, tokens: &[&str]) {
    let visitor = |token: &&str| Visitor { id: id.into(), token: Some(token.to_string()) };
    let mut players = Vec::from_iter(tokens.iter().map(visitor));
    let first = players[0].clone();
    let stored = server.report(&first);
    if stored["view"]["outcome"].is_object() {
        let next = server.rematch(&first);
        assert_eq!(stored["rematch"], next.id);
        return play_on(server, &next.id, tokens);
    }

    for (seat, then) in (0..).zip(stored["seats"].as_array().unwrap()) {
        let is_for_a_bot = then["kind"] != "human" && then["stand_in"].is_null();
        if is_for_a_bot || then["given_up"] == true {
            continue;
        }
        let owner = player_in(server, &players, &json!(seat));
        if then["stand_in"].is_null() && owner.is_some() {
            continue;
        }
        ok(server.hand_over(owner.as_ref().unwrap_or(&first), seat, Value::Null));
        assert!(server.report(&first)["seats"][seat as usize]["stand_in"].is_null());
        if owner.is_none() {
            let guest = server.join(&first, "Guest");
            assert_eq!(seat_of(server, &guest), seat);
            players.push(guest);
        }
    }
    assert_refused(server.try_to_join(&first, "Late"), 409, "table_full");

    let mover = || player_in(server, &players, &server.report(&first)["view"]["current_player"]);
    eventually(|| mover().is_some());
    server.play(&mover().unwrap());
    let events = |report: &Value| report["events"].as_array().unwrap().clone();
    let (before, after) = (events(&stored), events(&server.report(&first)));
    assert!(after.len() > before.len() && after.starts_with(&before));

    for player in &players {
        let (status, reply) = server.hand_over(player, seat_of(server, player), json!("greedy"));
        assert!(status == 200 || reply["code"] == "game_over", "{reply}");
    }
    eventually(|| server.report(&first)["view"]["outcome"].is_object());
    go_to_the_rematch(server, &players);
}

/// The first player sends their stand-in away, and gives their seat at the rematch to a guest. So
/// even a table that was stored with no stand-in and no free seat goes through both.
fn go_to_the_rematch(server: &Server, players: &[Visitor]) {
    let first = &players[0];
    let seat = seat_of(server, first);
    ok(server.hand_over(first, seat, Value::Null));
    assert!(server.report(first)["seats"][seat as usize]["stand_in"].is_null());

    let next = server.rematch(first);
    for player in players {
        let again = server.rematch(player);
        assert_eq!((&again.id, seat_of(server, &again)), (&next.id, seat_of(server, player)));
    }
    ok(server.give_up(&next, seat));
    let table = Visitor { token: None, ..next };
    let reply = server.try_to_join(&table, "Guest");
    // On a very short track, a bot that begins may end the race before anyone can sit down.
    if reply.0 != 200 {
        assert_refused(reply, 409, "game_over");
        assert!(server.report(&table)["view"]["outcome"].is_object());
    }
}

fn seat_of(server: &Server, player: &Visitor) -> u64 {
    server.report(player)["view"]["viewer"].as_u64().unwrap()
}

fn player_in(server: &Server, players: &[Visitor], seat: &Value) -> Option<Visitor> {
    players.iter().find(|player| server.report(player)["view"]["viewer"] == *seat).cloned()
}
