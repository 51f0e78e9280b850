//! Finding a room: by its table's id, or by that of a table that led to it.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use crate::room::Room;

#[derive(Default)]
pub struct Rooms {
    by_id: HashMap<String, Arc<Room>>,
    /// For each earlier table, which may be gone: its rematches that are here, each after the number
    /// of races between the two.
    rematches: HashMap<String, BTreeSet<(usize, String)>>,
}

impl Rooms {
    pub fn get(&self, id: &str) -> Option<&Arc<Room>> {
        self.by_id.get(id)
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &Arc<Room>> {
        self.by_id.values()
    }

    pub fn latest_rematch(&self, id: &str) -> Option<&String> {
        self.rematches.get(id)?.last().map(|(_, rematch)| rematch)
    }

    pub fn insert(&mut self, room: Arc<Room>) {
        for (between, earlier) in room.earlier().into_iter().enumerate() {
            self.rematches.entry(earlier).or_default().insert((between, room.id.clone()));
        }
        self.by_id.insert(room.id.clone(), room);
    }

    pub fn remove(&mut self, room: &Room) {
        for earlier in room.earlier() {
            let Some(rematches) = self.rematches.get_mut(&earlier) else { continue };
            rematches.retain(|(_, rematch)| *rematch != room.id);
            if rematches.is_empty() {
                self.rematches.remove(&earlier);
            }
        }
        self.by_id.remove(&room.id);
    }
}
