//! A damaged database is left where it is, gives what it can, and is set aside only when asked.

use super::*;

const GAMES: usize = 600;
const PAGE: usize = 4096;

/// Each game has two players of its own.
fn with_many_games() -> World {
    let world = World::empty();
    let line = |number| format!("A{number},B{number},3,3,X,a1a2b1b2c1,\n");
    let history =
        "x,o,size,win,starter,moves,level\n".to_owned() + &String::from_iter((0..GAMES).map(line));
    fs::write(world.path("games.csv"), history).unwrap();
    world.store();
    world
}

/// Where the first leaf of `table` is in the file.
fn leaf_of(world: &World, table: &str) -> usize {
    let sql = "SELECT min(pageno) FROM dbstat WHERE name = ? AND pagetype = 'leaf'";
    let page: u32 = Connection::open(world.path("tictactoe.db"))
        .unwrap()
        .query_row(sql, [table], |row| row.get(0))
        .unwrap();
    (page as usize - 1) * PAGE
}

#[test]
fn damage_is_found_and_costs_only_the_games_that_it_touches() {
    let world = with_many_games();
    let (path, [games, players]) =
        (world.path("tictactoe.db"), ["games", "players"].map(|table| leaf_of(&world, table)));
    let whole = fs::read(&path).unwrap();
    let zeroed = |start: usize| {
        let mut bytes = whole.clone();
        bytes.splice(start..start + PAGE / 2, [0; PAGE / 2]);
        bytes
    };
    let cut = |length: usize| whole.iter().copied().take(length).collect();
    for (bytes, least) in [
        (zeroed(games), 500),
        (zeroed(games + PAGE / 2), 500),
        (zeroed(players), GAMES),
        (zeroed(players + PAGE / 2), GAMES),
        (cut(whole.len() - 2 * PAGE), 450),
        (cut(50), 0),
        (b"not a database".repeat(99), 0),
    ] {
        fs::write(&path, &bytes).unwrap();
        let mut store = world.store();
        assert!(store.database.check_integrity().unwrap_err().is_damage());
        let left = store.database.salvage().unwrap().games.len();
        assert!((least..=GAMES).contains(&left), "{left}");
        assert_eq!(fs::read(&path).unwrap(), bytes);

        let backup = crate::disk::free_backup_path(&path);
        store.order(Order::Repair);
        store.save();
        assert_has(&said(&store), &format!("started a new database with the {left} games"));
        store.database.check_integrity().unwrap();
        assert_eq!(store.database.count_games(&Filter::default()).unwrap(), left);
        assert_eq!(fs::read(backup).unwrap(), bytes);
    }
    assert!(world.path("tictactoe.db.1.bak-journal").exists());
}

#[test]
fn a_game_outlives_its_series() {
    let world = World::after_the_game();
    let (path, series) = (world.path("tictactoe.db"), leaf_of(&world, "series"));
    let mut bytes = fs::read(&path).unwrap();
    bytes.splice(series..series + PAGE, [0; PAGE]);
    fs::write(&path, bytes).unwrap();
    assert_eq!(world.store().database.salvage().unwrap().games.len(), 1);
}

#[test]
fn a_row_that_is_no_game_is_named_and_costs_no_other() {
    let world = World::before_the_import();
    let store = world.store();
    let connection = Connection::open(world.path("tictactoe.db")).unwrap();
    connection.execute("UPDATE games SET moves = 'a1a1' WHERE number = 2", []).unwrap();
    assert_eq!(
        store.database.check_integrity().unwrap_err().to_string(),
        "game 2 is damaged: a1 is filled"
    );
    assert_eq!(store.database.salvage().unwrap().games.len(), 5);
}

#[test]
fn a_repair_that_fails_or_is_killed_loses_no_game() {
    let damaged = || {
        let world = World::after_the_game();
        save(&mut world.store(), &Session { game_id: 8, ..world.won.clone() });
        let connection = Connection::open(world.path("tictactoe.db")).unwrap();
        connection.execute("UPDATE games SET moves = 'a1a1' WHERE id = 8", []).unwrap();
        world
    };
    for failure in [InjectedFailure::Error, InjectedFailure::Kill, InjectedFailure::Read] {
        let repair = |world: &World| drop(world.store().database.set_aside());
        let steps = sweep(failure, damaged, repair, |world, ()| {
            assert_eq!(world.store().database.salvage().unwrap().games.len(), 1)
        });
        assert!(steps.len() > 3);
    }
}

#[test]
fn a_healthy_database_is_not_set_aside_even_when_asked() {
    let world = World::after_the_game();
    let mut store = world.store();
    store.order(Order::Repair);
    store.save();
    assert!(said(&store).contains("stays as it is") && !world.path("tictactoe.db.1.bak").exists());
}

#[test]
fn one_that_was_restored_from_a_dump_simply_opens() {
    for version in 1..=3 {
        let world = World::empty();
        let sample =
            format!("{}/tests/data/formats/database-{version}.db", env!("CARGO_MANIFEST_DIR"));
        fs::write(world.path("tictactoe.db"), fs::read(sample).unwrap()).unwrap();
        Connection::open(world.path("tictactoe.db"))
            .unwrap()
            .pragma_update(None, "user_version", 0)
            .unwrap();
        let mut store = world.store();
        let before = store.database.count_games(&Filter::default()).unwrap();
        save(&mut store, &world.won);
        assert_eq!(
            (said(&store).as_str(), store.database.count_games(&Filter::default()).unwrap()),
            ("", before + 1)
        );
        assert!(before > 0);
    }
}

#[test]
fn a_damaged_study_stops_no_game_and_a_repair_keeps_the_others() {
    let world = World::after_the_game();
    let study = |id| Change::Study {
        study: Study::new(id, world.won.game().clone(), Vec::new(), players("A", "B")),
        removed: None,
    };
    let mut store = world.store();
    store.keep(study(1));
    store.keep(study(2));
    store.save();
    // Each move renews these rows, so their numbers outgrow the file.
    let sql = "UPDATE studies SET number = number + 900000, sgf = iif(id = 1, '(;', sgf); UPDATE series SET number = 900000";
    Connection::open(world.path("tictactoe.db")).unwrap().execute_batch(sql).unwrap();
    assert_eq!(store.database.salvage().unwrap().studies.len(), 1);
    store.keep(study(1));
    save(&mut store, &Session { game_id: 8, ..world.won.clone() });
    assert!(!store.is_unsaved(8));

    store.order(Order::Repair);
    store.save();
    assert_eq!(
        (store.database.own_studies().unwrap().len(), world.holdings("Jonh")),
        (2, (2, 2, 1))
    );
}

#[test]
fn a_read_that_fails_counts_no_win_twice() {
    let unmarked = || {
        let world = World::after_the_game();
        Connection::open(world.path("tictactoe.db"))
            .unwrap()
            .execute("UPDATE games SET is_uncounted = TRUE", [])
            .unwrap();
        world
    };
    let start = |world: &World| drop(world.store());
    assert!(
        sweep(InjectedFailure::Read, unmarked, start, |world, ()| assert_eq!(
            world.holdings("Jonh"),
            (1, 1, 1)
        ))
        .len()
            > 5
    );
}
