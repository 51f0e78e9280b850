//! The host and the client to copy stay right through any mix of lost messages, doubled and late
//! clicks, undos and restarts.

#[path = "../../examples/own_host.rs"]
#[allow(dead_code, reason = "the tests call `race` in place of `main`")]
mod example;

use std::collections::VecDeque;

use example::{Click, Client, Host, Message};
use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use turtle_race::{Event, Game, Observation, Player, Record, Rules, Turtle::*};

use crate::common::{action, puzzle, rng, rules_with, seats, seeded};

/// The example's host and clients, with a network between them that the test controls.
struct Table {
    host: Host,
    clients: Vec<Client>,
    /// For each seat, the messages on their way, each with the view that the host then had.
    messages: Vec<VecDeque<(String, Observation)>>,
    /// Every click so far, each with the view that its player had on the screen.
    clicks: Vec<(Player, String, Observation)>,
    saves: Vec<String>,
    rng: ChaCha8Rng,
}

impl Table {
    fn new(game: Game, seed: u64) -> Self {
        let mut host = Host::new(Record::new(game.clone()));
        let connect = |seat| Client { socket: host.connect(seat).unwrap(), view: None };
        let clients = seats(&game).map(connect).collect();
        let messages = vec![VecDeque::new(); game.players()];
        let saves = vec![serde_json::to_string(&host.record).unwrap()];
        let mut table = Self { host, clients, messages, clicks: vec![], saves, rng: rng(seed) };
        table.pick_up_messages();
        table
    }

    fn game(&self) -> &Game {
        self.host.record.game()
    }

    fn view(&self, seat: Player) -> Observation {
        self.game().observe(seat).unwrap()
    }

    fn pick_up_messages(&mut self) {
        for seat in seats(self.game()) {
            while let Ok(text) = self.clients[seat.index()].socket.incoming.try_recv() {
                self.assert_no_secret_of_another(seat, &text);
                let view = self.view(seat);
                self.messages[seat.index()].push_back((text, view));
            }
        }
    }

    fn assert_no_secret_of_another(&self, seat: Player, text: &str) {
        let message: Message = serde_json::from_str(text).unwrap();
        assert_eq!(serde_json::to_string(&message).unwrap(), text, "it holds something more");
        assert_eq!(message.view, self.view(seat));
        for event in message.events {
            if let Event::CardDrawn { player, card, .. } = event {
                assert_eq!(card.is_some(), player == seat);
            }
        }
    }

    /// Delivers the seat's next message, if there is one, and gives the events that were animated.
    fn deliver(&mut self, seat: Player) -> Option<Vec<Event>> {
        let (text, hosts_view) = self.messages[seat.index()].pop_front()?;
        let client = &mut self.clients[seat.index()];
        let shown = client.view.as_ref().map(|view| *view.board());
        let animated = client.receive(&text).unwrap();
        assert_eq!(client.view.as_ref(), Some(&hosts_view));
        if let Some(events) = &animated {
            let end = events.iter().try_fold(shown.unwrap(), |board, e| board.after_event(e));
            assert_eq!(end.as_ref(), Some(hosts_view.board()));
        }
        animated
    }

    fn deliver_all(&mut self) {
        for seat in seats(self.game()) {
            while !self.messages[seat.index()].is_empty() {
                self.deliver(seat);
            }
        }
    }

    /// Lets the client click, and holds the click back. Says whether it had a move.
    fn click(&mut self, seat: Player) -> bool {
        let client = &mut self.clients[seat.index()];
        let (tap, tapped) = std::sync::mpsc::channel();
        let outgoing = std::mem::replace(&mut client.socket.outgoing, tap);
        client.click(&mut self.rng).unwrap();
        client.socket.outgoing = outgoing;
        let Ok(text) = tapped.try_recv() else { return false };
        self.clicks.push((seat, text, client.view.clone().unwrap()));
        true
    }

    /// Lets a text reach the host, which must answer it. Says whether it was played.
    fn send(&mut self, seat: Player, text: String) -> bool {
        let before = self.host.record.clone();
        let waiting = self.messages[seat.index()].len();
        self.clients[seat.index()].socket.outgoing.send(text).unwrap();
        self.host.serve(seat, &mut self.rng).unwrap();
        self.pick_up_messages();
        assert_eq!(self.messages[seat.index()].len(), waiting + 1);
        self.host.record != before
    }

    /// Lets a click arrive, which may have arrived before.
    fn arrive(&mut self, age: usize) {
        let Some((seat, text, seen)) = self.clicks.iter().nth_back(age).cloned() else { return };
        let is_current = seen == self.view(seat);
        assert_eq!(self.send(seat, text), is_current);
    }

    fn play(&mut self, seat: Player, text: &str) {
        let view = self.clients[seat.index()].view.clone().unwrap();
        let click = serde_json::to_string(&Click { view, action: action(text) }).unwrap();
        assert!(self.send(seat, click));
    }

    fn reconnect(&mut self, seat: Player) {
        self.messages[seat.index()].clear();
        self.clients[seat.index()].socket = self.host.connect(seat).unwrap();
        self.pick_up_messages();
    }

    fn restart(&mut self, save: usize) {
        self.host = Host::new(serde_json::from_str(&self.saves[save]).unwrap());
        seats(self.game()).for_each(|seat| self.reconnect(seat));
    }

    fn take(&mut self, step: Step, number: usize) {
        let seat = Player((number % self.clients.len()) as u8);
        match step {
            Step::Turn => {
                let Some(mover) = self.game().current_player() else { return };
                self.deliver(mover);
                if self.click(mover) {
                    self.arrive(0);
                }
            }
            Step::Deliver => _ = self.deliver(seat),
            Step::DeliverAll => self.deliver_all(),
            Step::Lose => _ = self.messages[seat.index()].pop_front(),
            Step::HoldClick => _ = self.click(seat),
            Step::OldClick => self.arrive(number % 4),
            Step::Reconnect => self.reconnect(seat),
            Step::Undo => {
                self.host.undo().unwrap();
                self.pick_up_messages();
            }
            Step::Save => self.saves.push(serde_json::to_string(&self.host.record).unwrap()),
            Step::Restart => self.restart(number % self.saves.len()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Turn,
    Deliver,
    DeliverAll,
    Lose,
    HoldClick,
    OldClick,
    Reconnect,
    Undo,
    Save,
    Restart,
}

fn steps() -> impl Strategy<Value = Vec<(Step, usize)>> {
    let step = prop_oneof![
        12 => Just(Step::Turn),
        4 => Just(Step::Deliver),
        8 => Just(Step::DeliverAll),
        4 => Just(Step::Lose),
        3 => Just(Step::HoldClick),
        4 => Just(Step::OldClick),
        2 => Just(Step::Reconnect),
        3 => Just(Step::Undo),
        2 => Just(Step::Save),
        1 => Just(Step::Restart),
    ];
    prop::collection::vec((step, 0..60usize), 0..200)
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn no_mix_of_faults_misleads_a_client_or_keeps_a_race_from_finishing(
        players in 2..=5usize,
        spaces in 3..=10u8,
        steps in steps(),
        seed: u64,
    ) {
        let rules = rules_with(|rules| rules.spaces = spaces);
        let mut table = Table::new(Game::new(rules, players, &mut rng(!seed)).unwrap(), seed);
        for (step, number) in steps {
            table.take(step, number);
        }

        // A message is lost only with its connection, so each client connects again in the end.
        seats(table.game()).for_each(|seat| table.reconnect(seat));
        table.deliver_all();
        for _ in 0..1_000 {
            table.take(Step::Turn, 0);
            table.deliver_all();
        }
        prop_assert!(table.game().outcome().is_some());
        for client in &table.clients {
            prop_assert_eq!(client.view.as_ref().unwrap().outcome(), table.game().outcome());
        }
    }
}

/// Seat 0 can play `green+` or `blue+`, and seat 1 `red++`.
fn three_at_the_start() -> Table {
    let hand = "green+ blue+ yellow+ yellow+ yellow+";
    let mut position = puzzle(Rules::default(), &[], &[Red, Green, Blue], hand).position();
    let card = action("red++").card();
    let place = position.draw_pile.iter().position(|&other| other == card).unwrap();
    std::mem::swap(&mut position.seats[1].hand[0], &mut position.draw_pile[place]);
    let mut table = Table::new(position.try_into().unwrap(), 1);
    table.deliver_all();
    table
}

#[test]
fn a_client_follows_a_host_that_restarts_and_plays_the_same_turn_differently() {
    let mut table = three_at_the_start();
    let me = Player(2);
    table.play(Player(0), "green+");
    assert!(table.deliver(me).is_some_and(|events| !events.is_empty()));

    table.restart(0);
    assert_eq!(table.deliver(me), None);
    table.deliver_all();
    table.play(Player(0), "blue+");
    table.deliver_all();
    table.play(Player(1), "red++");
    assert!(table.deliver(me).is_some_and(|events| !events.is_empty()));

    let board = *table.clients[2].view.as_ref().unwrap().board();
    assert_eq!([Green, Blue, Red].map(|turtle| board.space_of(turtle)), [0, 1, 2]);
}

#[test]
fn events_that_fit_the_old_view_but_lead_elsewhere_are_not_animated() {
    let mut table = three_at_the_start();
    table.play(Player(0), "green+");
    table.deliver_all();
    table.take(Step::Undo, 0);
    table.deliver(Player(0));
    table.play(Player(0), "blue+");
    table.messages[2].clear();
    table.deliver_all();
    table.play(Player(1), "red++");

    let message: Message = serde_json::from_str(&table.messages[2][0].0).unwrap();
    assert_eq!(table.clients[2].view.clone().unwrap().advance(&message.events), Ok(()));
    assert_eq!(table.deliver(Player(2)), None);
}

#[test]
fn a_click_that_is_damaged_illegal_or_another_seats_is_answered_and_not_played() {
    let mut table = three_at_the_start();
    let click = |text| {
        serde_json::to_string(&Click { view: table.view(Player(0)), action: action(text) }).unwrap()
    };
    for (seat, text) in [(0, "{".into()), (0, click("red+")), (1, click("green+"))] {
        assert!(!table.send(Player(seat), text));
    }
}

#[test]
fn the_example_says_what_each_client_did() {
    for seed in 0..20 {
        let mut lines = Vec::new();
        example::race(&mut rng(seed), &mut |line| lines.push(line)).unwrap();
        let jumps =
            |seat| lines.iter().filter(|line| line.contains(&format!("{seat} jumps"))).count();
        // At the first message, the undo and the restart, and for seat 2 after the lost message.
        assert_eq!([0, 1, 2].map(jumps), [3, 3, 4], "{lines:#?}");
        assert_eq!(lines.iter().filter(|line| line.contains("the race is over")).count(), 3);
    }
}
