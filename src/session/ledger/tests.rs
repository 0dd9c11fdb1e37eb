//! Whatever step of a save fails or is killed, every file ends up with every game once.

use std::fs::{self, File};

use tempfile::TempDir;

use super::*;
use crate::disk::faults::{Fault, sweep};
use crate::game::{First, Mark, Rules, Series};
use crate::testing::{STARTER_WINS, name, play, players};

/// A score file with a companion, and a saved game that Jonh wins with his next move.
struct World {
    folder: TempDir,
    won: Session,
}

/// What the three files hold: a player's wins and past games, and their wins in the saved series.
type Holdings = (u64, usize, u32);

impl World {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let scores = folder.path().join("scores.txt");
        fs::write(&scores, String::from_iter(('A'..='K').map(|name| format!("{name} 0\n"))))
            .unwrap();
        let mut series = Series::new(Rules::default(), First::Always(Mark::X));
        play(&mut series.game, STARTER_WINS);
        let players = players("Jonh", "Bob");
        let won = Session { game_id: 7, players, computer: None, seed: 1, series, scores };
        let mut unfinished = won.clone();
        unfinished.series.game.undo();

        let world = Self { folder, won };
        world.ledger().save_series(&unfinished);
        world
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn ledger(&self) -> Ledger {
        let folders = Folders { state: self.path("state"), data: self.path("data") };
        Ledger::new(Some(&folders), Duration::ZERO)
    }

    /// Holds the lock of `name` until the result is dropped.
    fn hold(&self, name: &str) -> File {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        let lock = File::create(self.path(&format!("{name}.lock"))).unwrap();
        lock.lock().unwrap();
        lock
    }

    /// What the next start finds.
    fn holdings(&self, player: &str) -> Holdings {
        let (mut ledger, player) = (self.ledger(), name(player));
        let series = ledger.saved_series().unwrap();
        let tally =
            series.players.mark_of(&player).map(|mark| *series.series.tally().wins.get(mark));
        let table = scores::load(&self.won.scores).unwrap().table;
        let history = ledger.history().unwrap();
        assert!(history.warnings.is_empty() && !self.path("state/owed.toml").exists());
        let wins = table.get(&player).map_or(0, |row| row.wins);
        (wins, history.count(Some(&player)), tally.unwrap_or(0))
    }

    fn rename(&self, old: &str, new: &str) -> bool {
        let steps = self.ledger().rename(&self.won.scores, &name(old), &name(new));
        steps.is_ok_and(|progress| progress.failures.is_empty())
    }
}

fn farewell(ledger: Ledger) -> String {
    let mut said = String::new();
    let result = ledger.close(|message| said += &(message + "\n"));
    said + &result.err().map(|error| format!("failed: {error}")).unwrap_or_default()
}

#[test]
fn after_a_kill_the_next_start_has_the_whole_game_or_offers_its_last_move_again() {
    let mut found = Vec::new();
    let record = |world: &World| world.ledger().record(&world.won);
    let steps = sweep(Fault::Kill, World::new, record, |world, _| {
        found.push(world.holdings("Jonh"));
        assert_eq!(found.last(), Some(&world.holdings("Jonh")), "a second start changed it");
    });
    // The game is written down by the first rename: journal, three score files, history and series.
    let written = steps.iter().position(|&step| step == "rename").unwrap() + 1;
    let (before, after) = found.split_at(written);
    assert!(before.iter().all(|&held| held == (0, 0, 0)), "{found:?}");
    assert!(after.iter().all(|&held| held == (1, 1, 1)), "{found:?}");
    assert_eq!(steps.iter().filter(|&&step| step == "rename").count(), 6, "{steps:?}");
    assert_eq!(steps.last(), Some(&"remove"));
}

#[test]
fn a_start_that_finishes_the_job_may_be_killed_too() {
    let interrupted = || {
        let world = World::new();
        let _locks =
            ["scores.txt", "data/games.csv", "state/game.toml"].map(|name| world.hold(name));
        world.ledger().record(&world.won);
        world
    };
    let start = |world: &World| world.ledger().settle();
    let check = |world: &World, ()| assert_eq!(world.holdings("Jonh"), (1, 1, 1));
    assert!(sweep(Fault::Kill, interrupted, start, check).len() > 20);
}

#[test]
fn a_step_that_fails_is_made_good_on_the_way_out() {
    let run = |world: &World| {
        let mut ledger = world.ledger();
        ledger.record(&world.won);
        ledger.take_notices();
        farewell(ledger)
    };
    let steps = sweep(Fault::Error, World::new, run, |world, said| {
        assert_eq!(said, "");
        assert_eq!(world.holdings("Jonh"), (1, 1, 1));
    });
    assert!(steps.len() > 25, "{steps:?}");
}

#[test]
fn games_wait_for_a_busy_history_and_each_is_told_and_counted() {
    let world = World::new();
    let (lock, mut ledger) = (world.hold("data/games.csv"), world.ledger());
    let mut session = world.won.clone();
    for _ in 0..3 {
        ledger.record(&session);
        let notices = ledger.take_notices();
        assert!(
            matches!(notices.as_slice(), [Notice::Failure(words)] if words.contains("games.csv"))
        );
        session.next_game();
        ledger.save_series(&session);
        assert_eq!(ledger.take_notices(), []);
        play(&mut session.series.game, STARTER_WINS);
    }
    let said = farewell(ledger);
    assert!(said.contains("3 games will wait") && !said.contains("failed"), "{said}");
    drop(lock);
    assert_eq!(world.holdings("Jonh"), (3, 3, 3));
}

#[test]
fn a_waiting_win_is_shown_and_any_move_delivers_it() {
    let world = World::new();
    let (lock, mut ledger) = (world.hold("scores.txt"), world.ledger());
    ledger.record(&world.won);
    assert_eq!(ledger.standings(&world.won.scores).table.get(&name("Jonh")).unwrap().wins, 1);
    assert_eq!(world.ledger().record(&world.won), Recorded::Before);
    drop(lock);
    ledger.save_series(&world.won);
    assert!(fs::read_to_string(&world.won.scores).unwrap().starts_with("Jonh 1\n"));
    assert_eq!(ledger.standings(&world.won.scores).table.get(&name("Jonh")).unwrap().wins, 1);
}

#[test]
fn only_the_run_that_played_an_unsaved_win_fails() {
    let world = World::new();
    let (_lock, mut ledger) = (world.hold("scores.txt"), world.ledger());
    ledger.record(&world.won);
    assert!(farewell(ledger).contains("failed: these wins were not saved"));
    let later = farewell(world.ledger());
    assert!(later.contains("Jonh 1, Bob 0. 1 game will wait") && !later.contains("failed"));
}

#[test]
fn an_owed_game_never_takes_a_newer_series_back() {
    let world = World::new();
    let (lock, mut ledger) = (world.hold("state/game.toml"), world.ledger());
    ledger.record(&world.won);
    drop(lock);
    let mut newer = world.won.at_next_game();
    play(&mut newer.series.game, "b2");
    ledger.save_series(&newer);
    assert_eq!(world.ledger().saved_series(), Some(newer));
}

#[test]
fn an_interrupted_rename_loses_nothing_and_is_finished_by_running_it_again() {
    let played = || {
        let world = World::new();
        world.ledger().record(&world.won);
        world
    };
    for fault in [Fault::Error, Fault::Kill] {
        let rename = |world: &World| world.rename("Jonh", "A");
        let steps = sweep(fault, played, rename, |world, is_done| {
            let [old, new] = ["Jonh", "A"].map(|player| world.holdings(player));
            assert_eq!((old.0 + new.0, old.1 + new.1, old.2 + new.2), (1, 1, 1));
            assert!(is_done || world.rename("Jonh", "A"));
            assert_eq!([world.holdings("Jonh"), world.holdings("A")], [(0, 0, 0), (1, 1, 1)]);
        });
        // Two backups, two score files, the series and the history.
        assert_eq!(steps.iter().filter(|&&step| step == "rename").count(), 6, "{steps:?}");
    }
}

#[test]
fn a_rename_reaches_games_that_still_wait() {
    let world = World::new();
    let lock = world.hold("data/games.csv");
    world.ledger().record(&world.won);
    world.rename("Jonh", "John");
    drop(lock);
    assert_eq!([world.holdings("Jonh"), world.holdings("John")], [(0, 0, 0), (1, 1, 1)]);
}

#[test]
fn nor_does_one_that_is_delivered_twice() {
    let world = World::new();
    let (scores, mut ledger) = (world.hold("scores.txt"), world.ledger());
    let game = world.hold("state/game.toml");
    ledger.record(&world.won);
    drop((scores, game));
    let journal = world.hold("state/owed.toml");
    let mut newer = world.won.at_next_game();
    play(&mut newer.series.game, "b2");
    ledger.save_series(&newer);
    farewell(ledger);
    drop(journal);
    assert_eq!(world.ledger().saved_series(), Some(newer));
    assert_eq!(world.holdings("Jonh"), (1, 1, 1));
}

#[test]
fn a_move_that_was_not_saved_is_tried_again_on_the_way_out() {
    let world = World::new();
    let (lock, mut ledger) = (world.hold("state/game.toml"), world.ledger());
    let mut newer = world.won.at_next_game();
    play(&mut newer.series.game, "b2");
    ledger.save_series(&newer);
    drop(lock);
    farewell(ledger);
    assert_eq!(world.ledger().saved_series(), Some(newer));
}

#[test]
fn a_line_that_a_power_cut_tore_is_completed() {
    for lost in [1, 5, 40] {
        let world = World::new();
        let lock = world.hold("data/games.csv");
        world.ledger().record(&world.won);
        let journal = fs::read(world.path("state/owed.toml")).unwrap();
        drop(lock);
        world.ledger().settle();
        let whole = fs::read(world.path("data/games.csv")).unwrap();
        fs::write(world.path("data/games.csv"), whole.split_at(whole.len() - lost).0).unwrap();
        fs::write(world.path("state/owed.toml"), journal).unwrap();
        assert_eq!(world.holdings("Jonh"), (1, 1, 1));
        assert_eq!(fs::read(world.path("data/games.csv")).unwrap(), whole);
    }
}

#[test]
fn files_that_were_edited_are_kept_whatever_becomes_of_their_rewrite() {
    let history = "size;win;starter;moves;x;o;level\r3;3;X;a1 a2 b1 b2 c1;Jonh;Bob;\r";
    let edited = || {
        let world = World::new();
        let lock = world.hold("data/games.csv");
        fs::write(world.path("data/games.csv"), history).unwrap();
        fs::write(world.path("scores.txt.rest"), "Stale 1\n").unwrap();
        let scores = world.hold("scores.txt");
        world.ledger().record(&world.won);
        drop((lock, scores));
        world
    };
    for fault in [Fault::Error, Fault::Kill] {
        let steps = sweep(
            fault,
            edited,
            |world| world.ledger().settle(),
            |world, ()| {
                assert_eq!(world.holdings("Jonh"), (1, 2, 1));
                let kept = |name| fs::read_to_string(world.path(name)).unwrap();
                assert_eq!(
                    ["data/games.csv.1.bak", "scores.txt.rest.1.bak"].map(kept),
                    [history, "Stale 1\n"]
                );
            },
        );
        // The stale companion, three score files, and the history with its backup.
        assert_eq!(steps.iter().filter(|&&step| step == "rename").count(), 6, "{steps:?}");
    }
}

#[test]
fn a_rename_of_waiting_games_may_be_killed() {
    let waiting = || {
        let world = World::new();
        let lock = world.hold("data/games.csv");
        world.ledger().record(&world.won);
        (world, lock)
    };
    let steps = sweep(
        Fault::Kill,
        waiting,
        |(world, _)| world.rename("Jonh", "John"),
        |(world, lock), _| {
            world.rename("Jonh", "John");
            lock.unlock().unwrap();
            assert_eq!(world.holdings("John"), (1, 1, 1));
        },
    );
    // Two score files, the journal and the series.
    assert_eq!(steps.iter().filter(|&&step| step == "rename").count(), 4, "{steps:?}");
}
