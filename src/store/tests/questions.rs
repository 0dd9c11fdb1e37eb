//! What the database answers about players, levels and reviews.

use super::*;
use crate::coach::Lesson;
use crate::coach::puzzle::{Goal, Motif, Puzzle, Takeaway};
use crate::computer::Level;
use crate::session::Season;

#[test]
fn only_those_who_have_finished_a_game_are_known() {
    let people = |world: World| world.store().database.people().unwrap();
    assert_eq!(people(World::before_the_last_move()), []);
    assert_eq!(people(World::after_the_game()), [name("Bob"), name("Jonh")]);
}

#[test]
fn a_level_is_earned_only_by_wins_against_it_on_the_same_board() {
    let world = World::empty();
    let (mut store, easy) = (world.store(), Session { computer: Some(Level::Easy), ..world.won });
    for game_id in 1..=3 {
        save(&mut store, &Session { game_id, ..easy.clone() });
    }
    let next = |level, size, win| {
        let series = Series::new(Rules::new(size, win).unwrap(), First::Loser);
        store
            .database
            .next_level(&Session { computer: Some(level), series, ..easy.clone() })
            .unwrap()
    };
    assert_eq!(next(Level::Easy, 3, 3), Some(Level::Medium));
    assert_eq!([next(Level::Medium, 3, 3), next(Level::Easy, 4, 3)], [None, None]);
}

#[test]
fn a_game_between_two_names_that_were_merged_is_no_win_on_the_card() {
    let world = World::after_the_game();
    assert!(world.rename("Jonh", "Bob"));
    assert_eq!(
        world
            .store()
            .database
            .stats(&name("Bob"), &world.won.scores, &Season::ONLY)
            .unwrap()
            .against_people()
            .games(),
        0
    );
}

#[test]
fn a_review_is_kept_once_and_gives_the_commonest_lesson() {
    let world = World::empty();
    save(&mut world.store(), &Session { computer: Some(Level::Easy), ..world.won.clone() });
    let database = world.store().database;
    let state = || (database.is_reviewed(7).unwrap(), database.unreviewed_games().unwrap().len());
    let review = |lessons: &[Lesson]| {
        let takeaway = |(ply, &lesson)| {
            let (game, answer) = (world.won.game().rewound_to(2 * ply), "c3".parse().unwrap());
            Takeaway {
                lesson,
                puzzle: Puzzle { motif: Motif::OwnGame, goal: Goal::Hold, game, answer },
            }
        };
        database.add_review(7, &Vec::from_iter(lessons.iter().enumerate().map(takeaway))).unwrap();
    };
    assert_eq!(state(), (false, 1));
    review(&[Lesson::MissedWin, Lesson::MissedWin, Lesson::DoubleThreat]);
    review(&[Lesson::DoubleThreat; 3]);
    assert_eq!(state(), (true, 0));
    let lessons = ["Jonh", "Bob"].map(|player| database.commonest_lesson(&name(player)).unwrap());
    assert_eq!(lessons, [Some(Lesson::MissedWin), None]);

    let sql = "UPDATE mistakes SET lesson = CASE ply WHEN 0 THEN 'crossing-square' WHEN 2 THEN 'away-from-the-fight' ELSE 'missed-attack' END";
    Connection::open(world.path("tictactoe.db")).unwrap().execute(sql, []).unwrap();
    assert_eq!(
        database.latest_lessons().unwrap(),
        [[Lesson::OpenLine, Lesson::WeakSquare, Lesson::WeakSquare]]
    );
    let sql = "UPDATE mistakes SET lesson = 'wrong-end'";
    Connection::open(world.path("tictactoe.db")).unwrap().execute(sql, []).unwrap();
    assert_eq!(database.latest_lessons().unwrap(), [[Lesson::DoubleThreat; 3]]);
}

#[test]
fn a_rename_counts_the_games_of_this_score_file_apart_from_the_others() {
    let world = World::after_the_game();
    save(&mut world.store(), &Session { game_id: 8, ..world.unfinished.clone() });
    let counts = |path: &PathBuf| {
        let counts = world.store().database.game_counts(&name("Jonh"), path).unwrap();
        (counts.finished, counts.unfinished, counts.elsewhere)
    };
    assert_eq!([&world.won.scores, &world.path("other.txt")].map(counts), [(1, 1, 0), (0, 0, 2)]);
}
