//! Shares independent tasks between threads, with results that do not depend on how many there are.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

const MOST_THREADS: usize = 4;

/// The result of `work` for each of `tasks`, in order.
pub(super) fn map<T: Sync, R: Send + Sync>(tasks: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (next, slots) =
        (AtomicUsize::new(0), Vec::from_iter(tasks.iter().map(|task| (task, OnceLock::new()))));
    let worker = || {
        while let Some((task, result)) = slots.get(next.fetch_add(1, Ordering::Relaxed)) {
            result.get_or_init(|| work(task));
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 1..cores.min(MOST_THREADS).min(tasks.len()) {
            // Without another thread this one does it all.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    slots.into_iter().filter_map(|(_, result)| result.into_inner()).collect()
}
