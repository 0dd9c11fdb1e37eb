//! What the players are told and asked when a score file is gone, or does not match the games.

use super::model::Model;
use super::question::Question;
use super::screens::Request;
use crate::game::Mark;
use crate::message::{Message, short_path};
use crate::session::Session;
use crate::store::{self, Order, Store};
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
        Question::new(words, "Keep waiting", "Count here", Request::Order(Order::Redirect(paths)))
    })
}

/// Has the series on the board count in this run's score file if its own is gone, and says so.
pub(super) fn adopt_series(model: &mut Model) -> Option<Message> {
    let (gone, table) = (model.adopt_series(), short_path(model.store.table()));
    let players = model.session.ranked_players()?;
    let Some(gone) = gone else {
        let had_table =
            !model.session.seats.is_new.x && model.session.scores == model.store.table();
        let words = format!(
            "the score file of {} and {} is gone, so they count in a new {table}",
            players.get(Mark::X),
            players.get(Mark::O)
        );
        return (had_table && !model.store.table().exists()).then(|| Message::note(words));
    };
    Some(
        Message::note(format!(
            "this series now counts in {table}, since its own score file is gone"
        ))
        .about(&gone),
    )
}

/// Asks before an unfinished game goes on whose ending its score file has counted already.
///
/// Either the disk was too full to save that ending, or the games were restored from a backup and
/// the list of counted games was not. Only the players know which.
pub(super) fn confirm_replay(session: &Session) -> Option<Box<Question>> {
    let words = "An ending of this game was counted once, but was not saved with it. If you play on, \
        the new result counts too. That is right if the scores were restored from a backup.";
    // If the list cannot be read, the game keeps its id, and so cannot count twice.
    let is_counted =
        session.game().outcome().is_none() && matches!(store::is_counted(session), Ok(true));
    is_counted.then(|| {
        Question::new(
            words.to_owned(),
            "Leave it",
            "Play on",
            Request::CountAgain(Box::new(session.clone())),
        )
    })
}
