//! A failure at every step of every kind of save leaves the old table or the new one.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::disk::faults::{InjectedFailure, sweep};
use crate::game::{Mark, Outcome};
use crate::scores::format::write;
use crate::testing::{evening, name, players};

const NOW: Duration = Duration::ZERO;

/// `A` to `I` have 9 wins, `Jonh` is tenth, and `Kim` and `John` are in the companion.
fn league() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("scores.txt");
    let nine = String::from_iter(('A'..='I').map(|name| format!("{name} 9\n")));
    fs::write(&path, nine + "Jonh 1\nKim 1\nJohn 0\n").unwrap();
    change(&path, &Edit::Set { name: name("A"), wins: 9 }).unwrap();
    (folder, path)
}

fn change(path: &Path, change: &Edit) -> Result<(), ScoreFileError> {
    edit(path, change, NOW, &mut Vec::new())?;
    Ok(())
}

fn win(path: &Path, winner: &str, loser: &str) -> Result<(), ScoreFileError> {
    let (players, outcome) = (players(winner, loser), Outcome::Win(Mark::X));
    add(path, &[Played { id: Some(7), players, outcome }], NOW, &mut Vec::new())?;
    Ok(())
}

fn stored(path: &Path) -> (String, Vec<u64>) {
    (write::rows(load(path).unwrap().table.rows()), counted(path).unwrap())
}

/// Sweeps `save`, which renames at least so many files.
#[track_caller]
fn assert_all_or_nothing(renames: usize, save: impl Fn(&Path) -> Result<(), ScoreFileError>) {
    let (_folder, path) = league();
    let old = stored(&path);
    save(&path).unwrap();
    let new = stored(&path);
    assert_ne!(old, new);

    for failure in [InjectedFailure::Error, InjectedFailure::Kill] {
        let mut failures = 0;
        let check = |(folder, path): &(TempDir, PathBuf), result: Result<(), ScoreFileError>| {
            let expected = if result.is_ok() { &new } else { &old };
            failures += usize::from(result.is_err());
            assert_eq!(&stored(path), expected, "{failure:?}: {result:?}");

            // The next save tidies up, and comes to the same.
            drop(Save::begin(path, NOW).unwrap());
            assert_eq!(&stored(path), expected);
            let names = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path());
            assert_eq!(names.filter(|name| name.extension().unwrap() == "staged").count(), 0);
        };
        let steps = sweep(failure, league, |(_, path)| save(path), check);
        let count = |step: &str| steps.iter().filter(|&&hit| hit == step).count();
        assert!(
            ["create", "write", "sync", "rename"]
                .iter()
                .into_iter()
                .all(|step| count(step) >= renames)
        );
        assert!(0 < failures && failures < steps.len(), "faults fell on one side only: {steps:?}");
    }
}

#[test]
fn a_win_and_its_id_are_saved_together() {
    // Within the ten, into the ten, and below it.
    for (winner, loser) in [("A", "New"), ("Kim", "Jonh"), ("New", "John")] {
        assert_all_or_nothing(3, |path| win(path, winner, loser));
    }
}

#[test]
fn a_merge_is_never_half_done() {
    for (old, new) in [("Jonh", "John"), ("Kim", "A"), ("Kim", "John"), ("A", "B")] {
        let merge = Edit::Rename { old: name(old), new: name(new) };
        assert_all_or_nothing(4, |path| change(path, &merge));
    }
}

#[test]
fn nor_is_any_other_change() {
    assert_all_or_nothing(2, |path| change(path, &Edit::Set { name: name("John"), wins: 20 }));
    assert_all_or_nothing(2, |path| change(path, &Edit::Remove { name: name("A") }));
    assert_all_or_nothing(2, |path| {
        reset(path, evening().date(), NOW, &mut Vec::new()).and(Ok(()))
    });
}

#[test]
fn tidying_up_can_itself_be_killed() {
    let interrupted = |steps_done: &str| {
        let (folder, path) = league();
        for name in steps_done.split(' ') {
            fs::write(folder.path().join(format!("{name}.staged")), "7\n").unwrap();
        }
        (folder, path)
    };
    for (files, ids) in [("scores.txt scores.txt.counted", vec![]), ("scores.txt.counted", vec![7])]
    {
        let steps = sweep(
            InjectedFailure::Kill,
            || interrupted(files),
            |(_, path)| commit::tidy_up(path),
            |(_, path), _| assert_eq!(counted(path).unwrap(), ids),
        );
        assert_eq!(steps.len(), files.split(' ').count());
    }
}

#[test]
fn a_game_counts_once() {
    let (_folder, path) = league();
    win(&path, "A", "B").unwrap();
    win(&path, "A", "B").unwrap();
    assert!(stored(&path).0.starts_with("A 10\n"));
}

#[test]
fn a_list_of_ids_that_cannot_be_read_stops_no_win() {
    let (folder, path) = league();
    fs::create_dir(folder.path().join("scores.txt.counted")).unwrap();
    win(&path, "A", "B").unwrap();
    assert!(stored(&path).0.starts_with("A 10\n"));
    assert!(folder.path().join("scores.txt.counted.1.bak").exists());
}

#[test]
fn a_file_that_cannot_be_read_gives_a_warning_and_the_wins_that_wait() {
    let folder = TempDir::new().unwrap();
    let waiting =
        Played { id: None, players: players("Ann", "Bob"), outcome: Outcome::Win(Mark::X) };
    let standings = load_with(folder.path(), &[waiting]);
    assert!(standings.is_unreadable && standings.warnings.len() == 1, "{standings:?}");
    assert_eq!(write::rows(standings.table.rows()), "Ann 1\nBob 0\n");
}

#[test]
fn only_the_second_archive_of_a_day_has_a_number() {
    let (folder, path) = league();
    for archive in ["scores-2026-03-01.txt", "scores-2026-03-01-2.txt"] {
        reset(&path, evening().date(), NOW, &mut Vec::new()).unwrap();
        assert!(folder.path().join(archive).exists(), "{archive}");
        change(&path, &Edit::Add { name: name("Ann"), wins: 1 }).unwrap();
    }
}
