//! The source keeps the layout that `docs/architecture.md` describes.

use std::{fs, path::Path};

/// From the bottom up.
const FOLDERS: [&str; 8] = ["chance", "pieces", "packed", "table", "game", "view", "format", "bot"];

/// Every line under a folder of `src`, without its comment.
fn code(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => code(path),
        false => String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned(),
    };
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
    let text: String = entries.unwrap().map(|entry| read(&entry.unwrap().path())).collect();
    text.lines().flat_map(|line| [line.split("//").next().unwrap(), "\n"]).collect()
}

fn imports(folder: &str) -> Vec<&'static str> {
    let code = code(folder.as_ref());
    let statements = code.split("crate::").skip(1).map(|rest| rest.split(';').next().unwrap());
    let words: Vec<_> = statements.flat_map(|text| text.split([' ', '{', '\n', ','])).collect();
    let is_named = |name: &&str| words.iter().any(|word| word.split("::").next() == Some(name));
    FOLDERS.into_iter().filter(is_named).collect()
}

#[test]
fn each_folder_imports_only_from_those_below_it() {
    assert_eq!(imports("table"), ["chance", "pieces", "packed"]);
    for (n, folder) in FOLDERS.into_iter().enumerate() {
        let above =
            Vec::from_iter(imports(folder).into_iter().filter(|i| !FOLDERS[..=n].contains(i)));
        assert!(above.is_empty(), "{folder} imports {above:?}");
    }
}
