//! Keeps the lists that were used last, within a budget of memory.

use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

/// Lists by key. `None` records that a list would be too long.
pub struct Cache<K, T> {
    entries: HashMap<K, Entry<T>>,
    budget: usize,
    bytes: usize,
    clock: u64,
}

struct Entry<T> {
    list: Option<Rc<T>>,
    bytes: usize,
    last_used: u64,
}

impl<K: Clone + Eq + Hash, T> Cache<K, T> {
    pub fn new(budget: usize) -> Cache<K, T> {
        Cache { entries: HashMap::new(), budget, bytes: 0, clock: 0 }
    }

    /// The list for `key`. If it is not here, `build` makes it and `size` gives its bytes.
    pub fn get(&mut self, key: K, build: impl FnOnce() -> Option<T>, size: fn(&T) -> usize) -> Option<Rc<T>> {
        self.clock += 1;
        if let Some(entry) = self.entries.get_mut(&key) {
            entry.last_used = self.clock;
            return entry.list.clone();
        }
        let list = build().map(Rc::new);
        let bytes = list.as_deref().map_or(0, size) + size_of::<(K, Entry<T>, T)>();
        if self.bytes + bytes > self.budget {
            self.shrink_to((self.budget - self.budget / 8).saturating_sub(bytes));
        }
        self.bytes += bytes;
        self.entries.insert(key, Entry { list: list.clone(), bytes, last_used: self.clock });
        list
    }

    fn shrink_to(&mut self, bytes: usize) {
        let mut oldest_first: Vec<(u64, K)> =
            self.entries.iter().map(|(key, entry)| (entry.last_used, key.clone())).collect();
        oldest_first.sort_unstable_by_key(|&(last_used, _)| last_used);
        for (_, key) in oldest_first {
            if self.bytes > bytes {
                self.bytes -= self.entries.remove(&key).map_or(0, |entry| entry.bytes);
            }
        }
    }
}
