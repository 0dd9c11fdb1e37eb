//! Makes a fault hit each step of a save in turn.

use std::cell::Cell;
use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InjectedFailure {
    /// One step fails, and the program goes on.
    Error,
    /// From one step on nothing reaches the disk, which is all that a kill does to it.
    Kill,
    /// One read fails, and the program goes on.
    Read,
}

const EIO: i32 = 5;

thread_local! {
    /// The failure, and how many steps pass before it.
    static PLAN: Cell<Option<(InjectedFailure, usize)>> = const { Cell::new(None) };
    static STRUCK: Cell<Option<&'static str>> = const { Cell::new(None) };
}

pub(crate) fn strike_read() -> io::Result<()> {
    strike("read")
}

pub(crate) fn strike(step: &'static str) -> io::Result<()> {
    let is_planned = |&(failure, _): &_| (failure == InjectedFailure::Read) == (step == "read");
    let Some((failure, steps)) = PLAN.get().filter(is_planned) else { return Ok(()) };
    if let Some(steps) = steps.checked_sub(1) {
        PLAN.set(Some((failure, steps)));
        return Ok(());
    }
    STRUCK.set(STRUCK.get().or(Some(step)));
    if failure != InjectedFailure::Kill {
        PLAN.set(None);
    }
    Err(io::Error::from_raw_os_error(EIO))
}

/// Runs `save` on a fresh `set_up` with `failure` at its first step, then at its second and so on, and
/// lets `assert_sound` judge each. Returns the steps that were hit.
pub(crate) fn sweep<S, R>(
    failure: InjectedFailure,
    set_up: impl Fn() -> S,
    save: impl Fn(&S) -> R,
    mut assert_sound: impl FnMut(&S, R),
) -> Vec<&'static str> {
    let hit = |steps| {
        let state = set_up();
        PLAN.set(Some((failure, steps)));
        let result = save(&state);
        PLAN.set(None);
        assert_sound(&state, result);
        STRUCK.take()
    };
    (0..).map_while(hit).collect()
}
