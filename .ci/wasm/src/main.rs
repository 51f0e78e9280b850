//! Succeeds if the golden games come out the same. `.ci/run` builds it for 32-bit WebAssembly.

#[path = "../../../tests/engine/playthrough.rs"]
mod playthrough;

fn main() {
    assert!(
        playthrough::playthrough() == include_str!("../../../tests/data/golden/playthrough.txt")
    );
}
