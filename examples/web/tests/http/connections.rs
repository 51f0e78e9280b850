//! Keeping games going when connections are scarce.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};

use crate::server::{Server, start};

fn connect(server: &Server, request: &str) -> TcpStream {
    let mut socket = TcpStream::connect(server.address).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    socket.write_all(request.as_bytes()).unwrap();
    socket
}

/// Fails unless the server closes the connection.
fn read_until_closed(mut socket: TcpStream) -> String {
    let mut text = String::new();
    socket.read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_client_that_goes_silent_is_disconnected() {
    let (server, _data) = start(&[]);
    let half_a_body =
        "POST /api/tables HTTP/1.1\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{";
    let [mute, half_a_head, idle, half_a_body] =
        ["", "GET / HT", "GET /api/server HTTP/1.1\r\n\r\n", half_a_body]
            .map(|request| connect(&server, request))
            .map(read_until_closed);
    assert_eq!([mute, half_a_head], ["", ""]);
    assert!(idle.starts_with("HTTP/1.1 200") && half_a_body.starts_with("HTTP/1.1 408"));
}

#[cfg(unix)]
#[test]
fn with_few_descriptors_extra_streams_are_refused_and_games_go_on() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::after("ulimit -n 64", data.path());
    let tables = [(); 3].map(|()| server.two_people());

    let mut streams = Vec::new();
    for [.., table] in tables.iter().cycle().take(90) {
        let mut socket =
            connect(&server, &format!("GET /api/tables/{}/events HTTP/1.1\r\n\r\n", table.id));
        let mut status = [0; 12];
        socket.read_exact(&mut status).unwrap();
        match &status {
            b"HTTP/1.1 200" => streams.push(socket),
            _ => assert!(read_until_closed(socket).contains("too_many_streams")),
        }
    }
    assert_eq!(streams.len(), 21, "two thirds of what the server does not need for itself");

    // Idle connections give up their slots too.
    let _idle = [(); 40].map(|()| connect(&server, ""));
    for [first, second, _] in &tables {
        [first, second].into_iter().for_each(|player| server.play(player));
    }
    assert_eq!(server.kill(), "");
}
