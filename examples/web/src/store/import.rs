//! The tables of 0.1.0, which kept each in a file named `ID.json`.

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
    time::SystemTime,
};

use anyhow::{Result, ensure};

use super::database::{Change, Database};
use crate::{message::log, table::Table};

const MAX_FILE: u64 = 16 << 20;

/// Copies each file that has not been copied before, and changes none. A table and the note that it
/// was imported are one transaction, so a kill cannot part them. A damaged file is reported, and
/// tried again at the next start.
pub fn table_files(folder: &Path, database: &mut Database) -> Result<()> {
    let mut changes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let Some(id) = name.strip_suffix(".json") else { continue };
        if database.knows(id)? {
            continue;
        }
        match load(&path) {
            Ok(table) => changes.extend([
                Change::save(id, &table, SystemTime::now()),
                Change::MarkImported { id: id.into() },
            ]),
            Err(error) => log(format_args!("skipping the damaged table {path:?}: {error:#}")),
        }
    }
    database.commit(&Vec::from_iter(&changes))
}

fn load(path: &Path) -> Result<Table> {
    let mut json = Vec::new();
    File::open(path)?.take(MAX_FILE + 1).read_to_end(&mut json)?;
    ensure!(json.len() as u64 <= MAX_FILE, "it is larger than 16 MiB");
    Table::from_json(&json)
}
