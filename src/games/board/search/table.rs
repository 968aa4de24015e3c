//! What is known of positions that the search has seen. Its size is fixed.

const FEWEST_ENTRIES: u64 = 1 << 6;
/// Some tens of megabytes.
const MOST_ENTRIES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Entry<M> {
    pub key: u64,
    pub best: Option<M>,
    pub depth: i16,
    /// The true score lies between them. A win is counted from this position.
    pub at_least: i16,
    pub at_most: i16,
}

pub struct Table<M>(Vec<Option<Entry<M>>>);

impl<M: Copy> Table<M> {
    pub fn for_nodes(nodes: u64) -> Self {
        Table(vec![None; (nodes / 2).clamp(FEWEST_ENTRIES, MOST_ENTRIES).next_power_of_two() as usize])
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry<M>> {
        self.0[self.place(key)].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry<M>) {
        let place = self.place(entry.key);
        self.0[place] = Some(entry);
    }
}
