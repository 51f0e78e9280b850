//! What a browser finds at each address, and the invitation.

use std::net::SocketAddr;

use qrcode::{QrCode, render::svg};
use serde_json::json;

use crate::server::{Server, assert_refused, ok, start};

#[test]
fn a_link_that_is_nearly_right_leads_to_the_clean_one_even_if_the_table_is_missing() {
    let (server, _data) = start(&[]);
    let id = server.create(json!({"seats": ["human", "human"]})).id;
    for (id, status) in [(id, 200), ("abcd".repeat(8), 404)] {
        let table = format!("/table/{id}");
        for (path, target) in [
            (&*format!("{table}/"), &*table),
            (&format!("/{id}"), &table),
            (&format!("{table}."), &table),
            (&format!("{table}),"), &table),
            (&format!("{table}/%E2%80%9D"), &table),
            (&format!("/{id}%29"), &table),
            (&table.to_uppercase(), &table),
            (&format!("{table}%23seat=ab12"), &format!("{table}#seat=ab12")),
            (&format!("/{id}%23seat%3Dab12"), &format!("{table}#seat%3Dab12")),
            (&format!("{table}%23"), &format!("{table}#")),
            ("/table/", "/"),
            ("/table", "/"),
        ] {
            let reply = server.send(path, None, None);
            assert_eq!(reply.status(), 307, "{path}");
            assert_eq!(reply.headers()["location"], target);
        }
        assert_eq!(server.send(&table, None, None).status(), status);
    }
}

#[test]
fn a_wrong_link_gets_the_page_and_a_wrong_route_gets_json() {
    let (server, _data) = start(&[]);
    for (path, status) in [
        ("/", 200),
        ("/table/gone", 404),
        ("/table/gone/", 404),
        ("/gone", 404),
        ("/../Cargo.toml", 404),
    ] {
        let reply = server.send(path, None, None);
        assert_eq!(reply.status(), status, "{path}");
        assert_eq!(reply.headers()["content-type"], "text/html; charset=utf-8");
        assert_eq!(
            reply.into_body().read_to_string().unwrap(),
            include_str!("../../page/index.html")
        );
    }
    assert_refused(server.call("/api/gone", None, None), 404, "no_such_route");
    assert_refused(server.call("/gone", None, Some(json!({}))), 404, "no_such_route");
    assert_refused(server.call("/", None, Some(json!({}))), 405, "wrong_method");
}

#[test]
fn the_pages_files_have_their_types() {
    let (server, _data) = start(&[]);
    let reply = server.send("/main.js", None, None);
    assert_eq!(reply.headers()["content-type"], "text/javascript; charset=utf-8");
    assert_eq!(reply.headers()["x-content-type-options"], "nosniff");
}

#[test]
fn an_imported_table_hides_no_file_that_has_its_name() {
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("main.json"), include_str!("table-v1.json")).unwrap();
    let server = Server::start(data.path(), &[]);
    for path in ["/main.js", "/table/main"] {
        assert_eq!(server.send(path, None, None).status(), 200, "{path}");
    }
}

#[test]
fn the_qr_code_holds_the_tables_link() {
    let (server, _data) = start(&[]);
    let table = server.create(json!({"seats": ["human", "human"]}));
    let path = format!("/api/tables/{}/invitation.svg?origin=http%3A%2F%2Fhome%3A8080", table.id);
    let reply = server.send(&path, None, None);
    assert_eq!(reply.headers()["content-type"], "image/svg+xml");
    let code = QrCode::new(format!("http://home:8080/table/{}", table.id)).unwrap();
    assert_eq!(reply.into_body().read_to_string().unwrap(), code.render::<svg::Color>().build());

    for query in ["", "?origin=home", "?origin=ftp://home", "?origin=http://home/table"] {
        assert_refused(
            server.at(&table, &format!("/invitation.svg{query}"), None),
            400,
            "bad_request",
        );
    }
}

#[test]
fn only_the_private_qr_code_holds_a_token() {
    let (server, _data) = start(&[]);
    let [me, ..] = server.two_people();
    let picture = |path: &str| {
        let reply = server.send(&format!("{path}?origin=http://home"), me.token.as_deref(), None);
        reply.into_body().read_to_string().unwrap()
    };
    let code = |link: &str| QrCode::new(link).unwrap().render::<svg::Color>().build();
    let link = format!("http://home/table/{}", me.id);
    assert_eq!(picture(&format!("/api/tables/{}/invitation.svg", me.id)), code(&link));

    let path = format!("/table/{}/private-link.svg", me.id);
    assert_eq!(picture(&path), code(&format!("{link}#seat={}", me.token.as_ref().unwrap())));
    assert_refused(server.call(&path, None, None), 401, "bad_token");
}

#[test]
fn a_server_on_loopback_has_no_address_for_other_devices() {
    let (server, _data) = start(&[]);
    assert_eq!(server.printed, [server.address]);
    let reply = ok(server.call("/api/server", None, None));
    assert_eq!(reply, json!({"address": null, "addresses": []}));
}

/// Only the last of them is connected to.
#[test]
fn a_server_on_every_interface_prints_each_address_and_offers_all_but_loopback() {
    let (server, _data) = start(&["--listen", "0.0.0.0:0"]);
    let port = server.address.port();
    let mut expected: Vec<_> = (if_addrs::get_if_addrs().unwrap().iter())
        .filter(|interface| interface.is_oper_up() && interface.ip().is_ipv4())
        .filter(|interface| !interface.is_loopback() && !interface.is_link_local())
        .map(|interface| SocketAddr::new(interface.ip(), port))
        .collect();
    let origins: Vec<_> = expected.iter().map(|address| format!("http://{address}")).collect();
    let reply = ok(server.call("/api/server", None, None));
    assert_eq!(reply, json!({"address": origins.first(), "addresses": origins}));
    expected.push(server.address);
    assert_eq!(server.printed, expected);
}
