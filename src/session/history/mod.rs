//! Every game that has ended on the full screen. `docs/history.md` has the format.

mod entry;
mod format;
mod record;
mod store;

use std::collections::HashMap;

use crate::game::Mark;
use crate::scores::Name;
pub(crate) use entry::Entry;
pub(crate) use record::{Record, Results};
pub(crate) use store::HistoryStore;

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// Newest first.
    entries: Vec<Entry>,
    /// One for each person, whoever played last coming first.
    records: Vec<Record>,
    places: HashMap<Name, usize>,
    /// What was left out or assumed.
    pub warnings: Vec<String>,
}

impl History {
    /// `entries` are in the file's order.
    pub(crate) fn new(mut entries: Vec<Entry>, warnings: Vec<String>) -> Self {
        // A spreadsheet may have sorted them, or else rewritten the times in a form of its own.
        if !entries.is_sorted_by_key(|entry| entry.time)
            && entries.iter().all(|entry| entry.time.is_some())
        {
            entries.sort_by_key(|entry| entry.time);
        }
        entries.reverse();
        let (mut records, mut places) = (Vec::new(), HashMap::new());
        for (number, entry) in entries.iter().enumerate() {
            for mark in Mark::ALL.into_iter().filter(|&mark| entry.is_person(mark)) {
                let name = entry.names.get(mark);
                let place = *places.entry(name.clone()).or_insert_with(|| {
                    records.push(Record::new(name.clone()));
                    records.len() - 1
                });
                records
                    .get_mut(place)
                    .into_iter()
                    .for_each(|record| record.add(number, entry, mark));
            }
        }
        Self { entries, records, places, warnings }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn records(&self) -> &[Record] {
        &self.records
    }

    pub(crate) fn record(&self, name: &Name) -> Option<&Record> {
        self.records.get(*self.places.get(name)?)
    }

    /// How many games `player` has, or there are in all.
    pub(crate) fn count(&self, player: Option<&Name>) -> usize {
        player.map_or(self.entries.len(), |name| {
            self.record(name).map_or(0, |record| record.games.len())
        })
    }

    /// The game at `place` among those, newest first.
    pub(crate) fn get(&self, player: Option<&Name>, place: usize) -> Option<&Entry> {
        self.entries.get(match player {
            Some(name) => *self.record(name)?.games.get(place)?,
            None => place,
        })
    }
}
