//! Whatever step of a change to the league or of its undo fails, it is made whole or not at all.

use std::cell::RefCell;

use super::*;
use crate::scores::Edit;
use crate::testing::{Sweep, sweep_test};

fn changes() -> impl Iterator<Item = LeagueChange> {
    let edits = [
        Edit::Add { name: name("New"), wins: 3 },
        Edit::Set { name: name("K"), wins: 3 },
        Edit::Remove { name: name("Jonh") },
        Edit::Rename { old: name("Jonh"), new: name("John") },
        Edit::Rename { old: name("Jonh"), new: name("Bob") },
    ];
    edits.map(LeagueChange::Edit).into_iter().chain([LeagueChange::NewSeason])
}

/// What the next start finds: the table, and who has played the game.
fn state(world: &World) -> (scores::Table, String) {
    let games = world.store().database.games(&Filter::default(), 0..9).unwrap();
    (
        scores::load(&world.won.scores).unwrap().table,
        games.iter().map(|past| past.result()).collect(),
    )
}

fn make(store: &RefCell<Store>, order: Order) {
    store.borrow_mut().order(order);
    store.borrow_mut().save();
}

sweep_test!(a_change_and_its_undo_are_each_made_whole_or_not_at_all);
fn a_change_and_its_undo_are_each_made_whole_or_not_at_all(size: Sweep) {
    for change in changes().take(size.of(1, usize::MAX)) {
        let fresh = || {
            let world = World::after_the_game();
            let store = RefCell::new(world.store());
            (world, store)
        };
        let changed = || {
            let (world, store) = fresh();
            make(&store, Order::League(change.clone()));
            (world, store)
        };
        let (before, after) = (state(&fresh().0), state(&changed().0));
        assert_ne!(before, after);
        for failure in [InjectedFailure::Error, InjectedFailure::Kill, InjectedFailure::Read] {
            let mut found = Vec::new();
            let forwards = |(_, store): &(World, _)| make(store, Order::League(change.clone()));
            sweep(failure, fresh, forwards, |(world, _), ()| found.push(state(world)));
            assert_eq!(found.last(), Some(&after));
            let backwards = |(_, store): &(World, _)| make(store, Order::Undo);
            sweep(failure, changed, backwards, |(world, _), ()| found.push(state(world)));
            assert_eq!(found.last(), Some(&before));
            assert!(
                found.len() > 10 && found.iter().all(|state| [&before, &after].contains(&state)),
                "{change:?} {failure:?}"
            );
        }
    }
}
