//! What the players are told and asked when a score file is gone.

use super::model::Model;
use super::question::Question;
use super::screens::Request;
use crate::message::{Message, short_path};
use crate::store::{Change, Store};
use crate::text;

/// Offers this run's score file the results that wait for one that is gone, if there are any.
pub(super) fn offer(store: &Store) -> Option<Box<Question>> {
    let (paths, counts): (Vec<_>, Vec<usize>) = store.stranded_results().into_iter().unzip();
    let results = text::count(counts.iter().sum::<usize>(), "result");
    let gone = Vec::from_iter(paths.iter().map(|path| short_path(path))).join(" and ");
    let words = format!(
        "Count {results} in {}? The score file that should have had {} is not there: {gone}",
        short_path(store.table()),
        if counts == [1] { "it" } else { "them" },
    );
    (!paths.is_empty()).then(|| {
        Question::new(words, "Keep waiting", "Count here", Request::Keep(Change::Redirect(paths)))
    })
}

/// Has the series on the board count in this run's score file if its own is gone, and says so.
pub(super) fn adopt_series(model: &mut Model) -> Option<Message> {
    let gone = model.adopt_series().filter(|_| model.session.computer.is_none())?;
    let table = short_path(model.store.table());
    Some(
        Message::note(format!(
            "this series now counts in {table}, since its own score file is gone"
        ))
        .about(&gone),
    )
}
