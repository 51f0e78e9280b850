//! Tables on disk, one JSON file each. These functions block.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use crate::table::Table;

const MAX_FILE: u64 = 16 << 20;
/// How the name of a file begins while it is being written.
const UNFINISHED: &str = ".unfinished-table-";

pub fn path(folder: &Path, id: &str) -> PathBuf {
    folder.join(format!("{id}.json"))
}

/// Every table in the folder, with its id. A file that does not load is reported and left alone.
pub fn load_all(folder: &Path) -> Result<Vec<(String, Table)>> {
    fs::create_dir_all(folder)?;
    let mut tables = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if name.starts_with(UNFINISHED) {
            // A kill interrupted this, so nobody was told that it had happened.
            fs::remove_file(path)?;
        } else if let Some(id) = name.strip_suffix(".json") {
            match load(&path) {
                Ok(table) => tables.push((id.to_owned(), table)),
                Err(error) => eprintln!("skipping the damaged table {path:?}: {error:#}"),
            }
        }
    }
    Ok(tables)
}

fn load(path: &Path) -> Result<Table> {
    let mut json = Vec::new();
    File::open(path)?.take(MAX_FILE + 1).read_to_end(&mut json)?;
    ensure!(json.len() as u64 <= MAX_FILE, "it is larger than 16 MiB");
    Table::from_json(&json)
}

/// When this returns, the table is on disk; until then the file holds its earlier state.
pub fn save(path: &Path, table: &Table) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    // Only its owner may read a temporary file, which suits one that is full of secrets.
    let mut file = tempfile::NamedTempFile::with_prefix_in(UNFINISHED, folder)?;
    file.write_all(&serde_json::to_vec(table)?)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}
