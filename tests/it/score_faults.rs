//! Saves under crowds, locks and failing disks, through the binary. Kills are swept in unit tests.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::thread;

use crate::support::{BINARY, Home, Run, X_WINS, assert_has, finish, full_table, series};

fn set_mode(home: &Home, name: &str, mode: u32) {
    fs::set_permissions(home.path(name), Permissions::from_mode(mode)).unwrap();
}

fn wins_of(home: &Home, name: &str) -> usize {
    home.standings().iter().find_map(|row| row.strip_prefix(name)?.trim().parse().ok()).unwrap_or(0)
}

#[track_caller]
fn assert_failed_safely(home: &Home, run: &Run, cause: &str) {
    assert_eq!(run.code, Some(1));
    assert_has(&run.stderr, cause);
    assert_has(&run.stderr, "these wins were not saved");
    assert_has(&run.stdout, "Play again?");
    assert_eq!(home.read("scores.txt"), "Cat 5\n");
    assert!(!home.path("scores.txt.tmp").exists());
}

#[test]
fn thirty_two_processes_with_ten_wins_each_leave_320() {
    let home = &Home::new();
    thread::scope(|scope| {
        for number in 0..32 {
            let input = series(&format!("P{}", number % 16), "Bob", 10);
            scope.spawn(move || assert_eq!(home.run("--line", input).code, Some(0)));
        }
    });
    assert_eq!(home.standings().iter().filter(|row| row.ends_with(" 20")).count(), 16);
    assert_eq!(home.standings().len(), 17);
}

#[test]
fn a_symlink_stays_a_symlink_and_the_mode_is_kept() {
    let home = Home::new();
    home.write("real/league.txt", full_table(1));
    set_mode(&home, "real/league.txt", 0o640);
    symlink("real/league.txt", home.path("scores.txt")).unwrap();
    home.win("A", "New");
    assert!(home.path("scores.txt").is_symlink());
    assert_has(&home.read("real/league.txt"), "A 2\n");
    for name in ["real/league.txt", "real/league.txt.rest"] {
        assert_eq!(fs::metadata(home.path(name)).unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let home = Home::with_scores("Cat 5\n");
    set_mode(&home, "scores.txt", 0o444);
    assert_failed_safely(&home, &home.win("Ann", "Bob"), "it is read-only (scores.txt)");
}

#[test]
fn a_read_only_folder_is_reported() {
    let home = Home::with_scores("Cat 5\n");
    let mut command = home.command(BINARY);
    // Root may write anywhere, so root plays as nobody, from a copy that nobody can reach.
    if rustix::process::geteuid().is_root() {
        assert!(home.command("cp").args([BINARY, "game"]).status().unwrap().success());
        command = home.command(home.path("game"));
        command.uid(65_534);
    }
    set_mode(&home, "scores.txt", 0o666);
    set_mode(&home, "", 0o555);
    let run = finish(command.spawn().unwrap(), series("Ann", "Bob", 1));
    set_mode(&home, "", 0o755);
    assert_failed_safely(&home, &run, "denied (os error 13), for scores.txt.lock");
}

#[test]
fn a_disk_that_takes_no_more_leaves_the_old_file() {
    let home = Home::with_scores("Cat 5\n");
    let child =
        home.command("sh").args(["-c", "ulimit -f 0; exec \"$0\"", BINARY]).spawn().unwrap();
    assert_failed_safely(
        &home,
        &finish(child, series("Ann", "Bob", 1)),
        "the score file: File too large",
    );
}

#[test]
fn something_that_is_no_file_is_never_replaced() {
    let home = Home::new();
    assert!(home.command("mkfifo").arg("scores.txt").status().unwrap().success());
    assert_has(&home.win("Ann", "Bob").stderr, "it is not a regular file");
    assert!(!home.path("scores.txt").is_file());
}

/// Plays one game, calls `mend` once its save has failed with `cause`, and plays another.
fn fail_once(home: &Home, cause: &str, mend: impl FnOnce()) {
    let mut child = home.spawn("--line");
    child.stdin.as_ref().unwrap().write_all(series("Ann", "Bob", 1).as_bytes()).unwrap();
    let mut message = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut message).unwrap();
    assert_has(&message, cause);
    mend();
    assert_eq!(finish(child, format!("1\n{X_WINS}")).code, Some(0));
    assert_eq!(wins_of(home, "Ann"), 2);
}

#[test]
#[ignore = "it waits five seconds for the lock"]
fn a_held_lock_ends_in_a_message_and_the_win_is_saved_later() {
    let home = Home::new();
    let lock = File::create(home.path("scores.txt.lock")).unwrap();
    lock.lock().unwrap();
    fail_once(&home, "another program holds the lock", || lock.unlock().unwrap());
}

#[test]
fn a_win_below_the_ten_counts_once_after_a_failed_save() {
    let home = Home::with_scores(full_table(9));
    home.win("A", "Ann");
    set_mode(&home, "scores.txt.rest", 0o444);
    fail_once(&home, "read-only. It will be tried again (scores.txt.rest)", || {
        set_mode(&home, "scores.txt.rest", 0o644)
    });
}

#[test]
fn a_strict_umask_leaves_the_lock_open_to_others() {
    let home = Home::with_scores("Cat 5\n");
    let child = home.command("sh").args(["-c", "umask 077; exec \"$0\"", BINARY]).spawn().unwrap();
    finish(child, series("Ann", "Bob", 1));
    assert_eq!(
        fs::metadata(home.path("scores.txt.lock")).unwrap().permissions().mode() & 0o777,
        0o644
    );
}

#[test]
fn whoever_may_write_the_scores_may_write_their_lock() {
    let home = Home::with_scores("Cat 5\n");
    set_mode(&home, "scores.txt", 0o660);
    // Only root may choose any group.
    let _ = chown(home.path("scores.txt"), None, Some(4321));
    home.win("Ann", "Bob");
    let [scores, lock] =
        ["scores.txt", "scores.txt.lock"].map(|name| fs::metadata(home.path(name)).unwrap());
    assert_eq!((lock.mode() & 0o777, lock.gid()), (0o664, scores.gid()));
}
