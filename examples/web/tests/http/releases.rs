//! Folders that released servers left behind. Never regenerate them.

use std::{fs, path::Path};

use serde_json::Value;
use tempfile::tempdir;

use crate::server::{Server, Visitor};

/// `reports.json` has what that release told each token at each table. Every field of it must stay.
fn assert_opens_whole(release: &str, files: &[&str]) {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden").join(release);
    let data = tempdir().unwrap();
    for file in files {
        fs::copy(golden.join(file), data.path().join(file)).unwrap();
    }
    let tables = fs::read(golden.join("reports.json")).unwrap();
    let tables: Value = serde_json::from_slice(&tables).unwrap();

    for start in ["first", "second"] {
        let server = Server::start(data.path(), &[]);
        for (id, reports) in tables.as_object().unwrap() {
            for (token, then) in reports.as_object().unwrap() {
                let now = server.report(&Visitor { id: id.clone(), token: Some(token.clone()) });
                for (field, value) in then.as_object().unwrap() {
                    assert_eq!(&now[field], value, "{field}, at the {start} start");
                }
            }
        }
        assert_eq!(server.kill(), "");
    }
}

/// Its table is in the write-ahead log alone.
#[test]
fn a_database_of_0_2_0_opens_whole_as_a_kill_left_it() {
    assert_opens_whole("0.2.0", &["tables.sqlite", "tables.sqlite-wal"]);
}

/// A rematch whose first table has expired, with a player who has left and the turns of their stand-in.
#[test]
fn a_database_of_0_3_0_opens_whole() {
    assert_opens_whole("0.3.0", &["tables.sqlite"]);
}
