//! Whatever step of a game, a rename or the import fails or is killed, nothing is lost or doubled.

mod damage;
mod league;
mod questions;

use std::fs::{self, File};

use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::disk::faults::{InjectedFailure, sweep};
use crate::game::{First, Mark, Rules, Series};
use crate::scores;
use crate::testing::{STARTER_WINS, Sweep, assert_has, evening, name, play, players, sweep_test};

/// A score file with a companion, and a game that Jonh wins with his next move.
struct World {
    folder: TempDir,
    unfinished: Session,
    won: Session,
}

/// A player's wins in the score file, their finished games, and their wins in the latest series.
type Holdings = (u64, usize, u32);

impl World {
    fn empty() -> Self {
        let folder = TempDir::new().unwrap();
        let scores = folder.path().join("scores.txt");
        fs::write(&scores, String::from_iter(('A'..='K').map(|name| format!("{name} 0\n"))))
            .unwrap();
        let mut series = Series::new(Rules::default(), First::Always(Mark::X));
        play(&mut series.game, STARTER_WINS);
        let players = players("Jonh", "Bob");
        let won = Session {
            game_id: 7,
            players,
            computer: None,
            seed: 1,
            series,
            scores,
            seats: Default::default(),
        };
        let mut unfinished = won.clone();
        unfinished.series.game.undo();
        Self { folder, unfinished, won }
    }

    fn before_the_last_move() -> Self {
        let world = Self::empty();
        save(&mut world.store(), &world.unfinished);
        world
    }

    fn after_the_game() -> Self {
        let world = Self::empty();
        save(&mut world.store(), &world.won);
        world
    }

    /// With a sample of every file of the earlier releases.
    fn before_the_import() -> Self {
        let world = Self::empty();
        let scores = format!("'{}'", world.won.scores.display());
        for (name, sample) in [
            ("games.csv", include_str!("../../tests/data/formats/history-1.csv")),
            ("game.toml", include_str!("../../tests/data/formats/game-1.toml")),
            ("owed.toml", include_str!("../../tests/data/formats/owed-1.toml")),
            ("puzzles.toml", include_str!("../../tests/data/formats/puzzles-1.toml")),
        ] {
            // The history gets ids of its own, and the game that is owed to the scores gets a winner.
            let sample = sample.replace("0a", "0b").replace("\"league.txt\"", &scores);
            let sample = sample.replace("result = \"draw\"", "result = \"O by resignation\"");
            fs::write(world.path(name), sample).unwrap();
        }
        world
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn store(&self) -> Store {
        let folders = Folders { state: self.path(""), data: self.path("") };
        Store::open(
            Some(&folders),
            TableChoice::Given(self.won.scores.clone()),
            Duration::ZERO,
            evening,
        )
    }

    /// Holds the score file's lock until the result is dropped.
    fn lock_scores(&self) -> File {
        let lock = File::create(self.path("scores.txt.lock")).unwrap();
        lock.lock().unwrap();
        lock
    }

    fn lock_database(&self) -> Connection {
        let connection = Connection::open(self.path("tictactoe.db")).unwrap();
        connection.execute_batch("BEGIN EXCLUSIVE").unwrap();
        connection
    }

    /// What the next start finds.
    fn holdings(&self, player: &str) -> Holdings {
        let (store, player) = (self.store(), name(player));
        let tally = store.latest_series().and_then(|session| {
            Some(*session.series.tally().wins.get(session.players.mark_of(&player)?))
        });
        let table = scores::load(&self.won.scores).unwrap().table;
        let games = store.database.count_games(&Filter::of(Some(&player))).unwrap();
        assert!(
            store.database.uncounted().unwrap().is_empty()
                && store.database.pending_renames().unwrap().is_empty()
        );
        (table.get(&player).map_or(0, |row| row.wins), games, tally.unwrap_or(0))
    }

    fn rename(&self, old: &str, new: &str) -> bool {
        self.store().rename(&Rename::new(&self.won.scores, &name(old), &name(new))).is_ok()
    }
}

fn save(store: &mut Store, session: &Session) {
    store.keep(Change::Game(Box::new(session.clone()), evening()));
    store.save();
}

fn said(store: &Store) -> String {
    store.notices().take_new().iter().flat_map(|message| message.lines()).collect()
}

fn farewell(mut store: Store) -> String {
    store.notices().take_new();
    let verdict = if store.close(Duration::ZERO) { "" } else { "failed: " };
    verdict.to_owned() + &said(&store)
}

fn count(steps: &[&str], step: &str) -> usize {
    steps.iter().filter(|&&hit| hit == step).count()
}

#[test]
fn after_a_kill_the_next_start_has_the_whole_game_or_offers_its_last_move_again() {
    let mut found = Vec::new();
    let end = |world: &World| save(&mut world.store(), &world.won);
    let steps = sweep(InjectedFailure::Kill, World::before_the_last_move, end, |world, ()| {
        found.push(world.holdings("Jonh"));
        assert_eq!(found.last(), Some(&world.holdings("Jonh")), "a second start changed it");
        if found.len() == 1 {
            assert_eq!(world.store().latest_series().as_ref(), Some(&world.unfinished));
        }
    });
    let (first, later) = found.split_first().unwrap();
    assert!(*first == (0, 0, 0) && later.iter().all(|&held| held == (1, 1, 1)), "{found:?}");
    assert_eq!((count(&steps, "commit"), count(&steps, "rename")), (2, 3), "{steps:?}");
}

#[test]
fn a_start_that_finishes_the_job_may_be_killed_too() {
    let interrupted = || {
        let world = World::empty();
        let _lock = world.lock_scores();
        save(&mut world.store(), &world.won);
        world
    };
    let start = |world: &World| drop(world.store());
    let check = |world: &World, ()| assert_eq!(world.holdings("Jonh"), (1, 1, 1));
    assert!(sweep(InjectedFailure::Kill, interrupted, start, check).len() > 10);
}

#[test]
fn a_step_or_a_read_that_fails_is_made_good_on_the_way_out() {
    let run = |world: &World| {
        let mut store = world.store();
        save(&mut store, &world.unfinished);
        save(&mut store, &world.won);
        farewell(store)
    };
    let steps = sweep(InjectedFailure::Error, World::empty, run, |world, said| {
        assert_eq!((said.as_str(), world.holdings("Jonh")), ("", (1, 1, 1)));
    });
    assert_eq!(count(&steps, "commit"), 3, "{steps:?}");
    let reads = sweep(InjectedFailure::Read, World::empty, run, |world, said| {
        assert_eq!(world.holdings("Jonh"), (1, 1, 1), "{said}");
        assert!(!world.path("tictactoe.db.1.bak").exists());
    });
    assert!(reads.len() > 10, "{reads:?}");
}

#[test]
fn a_win_that_neither_file_can_take_is_named_on_the_way_out_and_one_that_can_be_delivered_is() {
    for is_released in [false, true] {
        let world = World::empty();
        let (scores_lock, mut store) = (world.lock_scores(), world.store());
        save(&mut store, &world.won);
        let (_database_lock, _scores_lock) =
            (world.lock_database(), (!is_released).then_some(scores_lock));
        let said = farewell(store);
        assert_eq!(
            said.starts_with("failed") && said.contains("not saved: Jonh 1"),
            !is_released,
            "{said}"
        );
        assert_eq!(
            fs::read_to_string(&world.won.scores).unwrap().starts_with("Jonh 1"),
            is_released
        );
    }
}

#[test]
fn a_rename_reaches_a_window_that_started_while_the_database_was_locked() {
    let world = World::after_the_game();
    let lock = world.lock_database();
    let mut store = world.store();
    drop(lock);
    assert!(world.rename("Jonh", "John"));
    save(&mut store, &Session { game_id: 8, ..world.won.clone() });
    assert_eq!([world.holdings("Jonh"), world.holdings("John")], [(0, 0, 0), (2, 2, 1)]);
}

#[test]
fn a_study_is_saved_whole_or_not_at_all_and_two_windows_lose_none_of_it() {
    let study = |moves| {
        let lines = vec![crate::testing::game(3, 3, moves)];
        let study =
            Study::new(7, crate::testing::game(3, 3, "a1 b2"), lines, players("Ann", "Bob"));
        Change::Study { study, removed: None }
    };
    let add = |world: &World, moves| {
        let mut store = world.store();
        store.keep(study(moves));
        store.close(Duration::ZERO)
    };
    let begun = || Some(World::empty()).filter(|world| add(world, "a1 c3")).unwrap();
    for failure in [InjectedFailure::Error, InjectedFailure::Kill, InjectedFailure::Read] {
        let steps = sweep(
            failure,
            begun,
            |world| add(world, "b2"),
            |world, is_safe| {
                let lines = Vec::from_iter(
                    world.store().study(7).unwrap().variations.lines().map(Game::move_text),
                );
                assert!(
                    lines == ["a1b2", "a1c3", "b2"] || !is_safe && lines == ["a1b2", "a1c3"],
                    "{lines:?}"
                );
            },
        );
        assert!(steps.len() >= 2);
    }
}

#[test]
fn a_locked_database_stops_no_win_and_gets_its_games_later() {
    let world = World::before_the_last_move();
    let (mut store, mut session) = (world.store(), world.won.clone());
    let lock = world.lock_database();
    for wins in 1..=3 {
        save(&mut store, &session);
        assert!(
            fs::read_to_string(&session.scores).unwrap().starts_with(&format!("Jonh {wins}\n"))
        );
        assert!(matches!(store.due(), Due::Shortly(_)));
        session.next_game();
        play(&mut session.series.game, STARTER_WINS);
    }
    drop(lock);
    store.save();
    assert_eq!((store.due(), world.holdings("Jonh")), (Due::Nothing, (3, 3, 3)));
}

#[test]
fn of_two_endings_the_one_that_reached_the_score_file_stands() {
    let world = World::before_the_last_move();
    let [mut first, mut second] = [(); 2].map(|()| world.store());
    let lock = world.lock_database();
    save(&mut first, &world.won);
    drop(lock);
    let mut resigned = world.unfinished.clone();
    resigned.series.game.resign(Mark::X);
    save(&mut second, &resigned);
    assert!(said(&second).contains("not counted again"));
    first.save();
    assert_eq!([world.holdings("Jonh"), world.holdings("Bob")], [(1, 1, 1), (0, 1, 0)]);
}

#[test]
fn a_waiting_win_is_shown_and_any_move_delivers_it() {
    let world = World::empty();
    let (lock, mut store) = (world.lock_scores(), world.store());
    let wins =
        |store: &Store| store.standings(&world.won.scores).table.get(&name("Jonh")).unwrap().wins;
    save(&mut store, &world.won);
    assert_eq!(wins(&store), 1);
    assert!(said(&store).contains("It will be tried again"));
    drop(lock);
    save(&mut store, &Session { game_id: 8, ..world.unfinished.clone() });
    assert!(fs::read_to_string(&world.won.scores).unwrap().starts_with("Jonh 1\n"));
    assert_eq!(wins(&store), 1);
}

#[test]
fn only_the_run_that_played_an_unsaved_win_fails() {
    let world = World::empty();
    let (_lock, mut store) = (world.lock_scores(), world.store());
    save(&mut store, &world.won);
    assert!(farewell(store).starts_with("failed: cannot save the score file"));
    let later = farewell(world.store());
    assert!(later.contains("Jonh 1, Bob 0. 1 game will wait") && !later.contains("failed"));
}

sweep_test!(an_interrupted_rename_finishes_by_itself_or_has_changed_nothing);
fn an_interrupted_rename_finishes_by_itself_or_has_changed_nothing(size: Sweep) {
    // To a new name, and into another player.
    for (new, renames) in [("John", 2), ("A", 4)].into_iter().take(size.of(1, 2)) {
        for failure in [InjectedFailure::Error, InjectedFailure::Kill] {
            let mut undone = 0;
            let rename = |world: &World| world.rename("Jonh", new);
            let steps = sweep(failure, World::after_the_game, rename, |world, is_done| {
                let held = ["Jonh", new].map(|player| world.holdings(player));
                if held != [(0, 0, 0), (1, 1, 1)] {
                    assert_eq!((held, is_done), ([(1, 1, 1), (0, 0, 0)], false), "{failure:?}");
                    undone += 1;
                }
            });
            assert_eq!((count(&steps, "commit"), count(&steps, "rename")), (2, renames));
            // Only a kill before the first commit leaves the old name.
            assert!(failure == InjectedFailure::Error || undone == 1, "{undone} of {steps:?}");
        }
    }
}

#[test]
fn a_win_under_the_old_name_follows_a_rename_that_was_interrupted() {
    let set_up = || {
        let world = World::after_the_game();
        let window = std::cell::RefCell::new(world.store());
        (world, window)
    };
    let rename = |(world, _): &(World, _)| world.rename("Jonh", "John");
    let mut found = Vec::new();
    sweep(InjectedFailure::Kill, set_up, rename, |(world, window), _| {
        save(&mut window.borrow_mut(), &Session { game_id: 8, ..world.won.clone() });
        found.push(["Jonh", "John"].map(|player| world.holdings(player)));
    });
    let (_, begun) = found.split_first().unwrap();
    assert!(
        begun.len() > 5 && begun.iter().all(|held| *held == [(0, 0, 0), (2, 2, 1)]),
        "{found:?}"
    );
}

#[test]
fn a_rename_that_the_score_file_refuses_changes_nothing() {
    let world = World::after_the_game();
    let lock = world.lock_scores();
    assert!(!world.rename("Jonh", "John"));
    drop(lock);
    assert_eq!([world.holdings("Jonh"), world.holdings("John")], [(1, 1, 1), (0, 0, 0)]);
}

#[track_caller]
fn assert_imported_once(world: &World) {
    assert_eq!([world.holdings("Bob"), world.holdings("Mary Jane")], [(1, 2, 0), (0, 4, 2)]);
    let store = world.store();
    assert_eq!(store.database.count_games(&Filter::default()).unwrap(), 5);
    assert_eq!(store.database.unfinished_games().unwrap().len(), 1);
    let solved = store.database.puzzle_tries().unwrap().into_iter().map(|tried| tried.position);
    assert_eq!(Vec::from_iter(solved), ["3 3 X a1b2c3c1", "15 5 O h8i7"]);
    assert_eq!(said(&store), "");
}

#[test]
fn an_import_that_fails_or_is_killed_is_made_by_the_next_start() {
    for failure in [InjectedFailure::Error, InjectedFailure::Kill] {
        let start = |world: &World| drop(world.store());
        let steps = sweep(failure, World::before_the_import, start, |world, ()| {
            assert_imported_once(world)
        });
        assert_eq!(count(&steps, "commit"), 3, "{steps:?}");
    }
}

#[test]
fn files_that_are_saved_again_after_the_import_add_nothing() {
    let world = World::before_the_import();
    world.store();
    for name in ["games.csv", "game.toml", "owed.toml", "puzzles.toml"] {
        fs::write(world.path(name), fs::read_to_string(world.path(name)).unwrap() + "\n").unwrap();
    }
    fs::remove_file(world.path("scores.txt.counted")).unwrap();
    assert_imported_once(&world);
}

#[test]
fn a_game_that_could_not_be_saved_is_shown_and_taken_up_from_memory() {
    let world = World::before_the_last_move();
    let (_lock, mut store) = (world.lock_database(), world.store());
    let mut undone = world.unfinished.clone();
    undone.series.game.undo();
    save(&mut store, &undone);
    assert_eq!(said(&store), "", "a short lock is worth no notice");
    assert_eq!([store.take_up(7), store.take_up(8)], [Some(undone), None]);
}

#[test]
fn a_win_that_only_the_score_file_has_is_not_shown_twice() {
    let world = World::before_the_last_move();
    let mut store = world.store();
    let _lock = world.lock_database();
    save(&mut store, &world.won);
    assert_eq!(store.standings(&world.won.scores).table.get(&name("Jonh")).unwrap().wins, 1);
}

#[test]
fn a_game_that_is_undone_to_its_start_before_it_is_saved_leaves_no_moves() {
    let world = World::empty();
    let (mut store, mut session) = (world.store(), world.unfinished.clone());
    store.keep(Change::Game(Box::new(session.clone()), evening()));
    session.series.game = session.game().rewound_to(0);
    save(&mut store, &session);
    assert_eq!(world.store().latest_series(), Some(session));
}

#[test]
fn a_win_from_an_earlier_run_is_announced_when_it_is_added() {
    let world = World::empty();
    let lock = world.lock_scores();
    save(&mut world.store(), &world.won);
    drop(lock);
    assert_has(&said(&world.store()), "added 1 waiting game to");
}
