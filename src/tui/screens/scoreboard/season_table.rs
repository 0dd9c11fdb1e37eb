//! One season as the scoreboard shows it: its players and its dates.

use crate::scores::{self, Name, Standings};
use crate::session::Season;
use crate::store::Database;
use crate::tui::model::Model;

pub(super) struct SeasonTable {
    pub season: Season,
    pub standings: Standings,
    /// Those who have played the computer and have no row. They follow the rows.
    pub unranked: Vec<Name>,
    /// The day of its first game, or failing that the last day of the season before it.
    first_day: Option<String>,
}

impl SeasonTable {
    pub(super) fn read(season: Season, previous: Option<&Season>, model: &Model) -> Self {
        let (standings, mut unranked) = match &season.archive {
            Some(archive) => (scores::load_with(&archive.path, &[]), Vec::new()),
            None => (
                model.standings.clone(),
                model.store.ask(Database::challengers).unwrap_or_default(),
            ),
        };
        let ranked = scores::names(standings.table.rows());
        unranked.retain(|name| !ranked.contains(name));
        let first_game =
            model.store.ask(|games| games.first_game(model.store.table(), &season)).flatten();
        let first_day = first_game.and_then(|past| past.date().map(str::to_owned));
        let first_day = first_day.or_else(|| Some(previous?.archive.as_ref()?.date.to_string()));
        Self { season, standings, unranked, first_day }
    }

    pub(super) fn is_current(&self) -> bool {
        self.season.archive.is_none()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &Name> {
        self.standings.table.rows().iter().map(|row| &row.name).chain(&self.unranked)
    }

    pub(super) fn len(&self) -> usize {
        self.standings.table.rows().len() + self.unranked.len()
    }

    pub(super) fn dates(&self) -> String {
        match (&self.first_day, &self.season.archive) {
            (Some(first), Some(archive)) if *first == archive.date.to_string() => first.clone(),
            (Some(first), Some(archive)) => format!("{first} to {}", archive.date),
            (None, Some(archive)) => format!("Until {}", archive.date),
            (Some(first), None) => format!("This season, since {first}"),
            (None, None) => "This season".to_owned(),
        }
    }
}
