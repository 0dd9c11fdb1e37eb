//! The playing search's proofs, and the hints and judgements that rest on them.

use tictactoe::computer::{Engine, Hint, Judgement, Limits, Reason, Score, Verdict, hint, judge};
use tictactoe::game::{Game, Mark, Outcome};

use crate::support::{Home, after, game};

fn advice(moves: &str) -> Vec<(String, Reason)> {
    let Some(Hint::Moves(moves)) = hint(&mut Engine::default(), &game(15, 5, moves), &|| false)
    else {
        panic!("a large board got every square's verdict");
    };
    moves.into_iter().map(|(square, reason)| (square.to_string(), reason)).collect()
}

/// One for each move, in the order of play.
fn review(game: &Game) -> Vec<Judgement> {
    let (mut engine, mut game, mut found) =
        (Engine::default(), game.clone(), Vec::<Judgement>::new());
    while let Some(judgement) =
        judge(&mut engine, &game, found.first().map(|next| next.best), &|| false)
    {
        found.insert(0, judgement);
        game.undo();
    }
    found
}

#[test]
fn what_the_search_calls_won_or_lost_the_solver_does_too() {
    let (mut rng, mut proofs) = (fastrand::Rng::with_seed(7), 0);
    for (size, win, marks) in [(4, 3, 2), (4, 4, 6), (5, 4, 7), (6, 4, 20), (6, 5, 20), (7, 7, 36)]
    {
        for _ in 0..60 {
            let mut game = game(size, win, "");
            while game.moves().len() < marks + usize::from(rng.bool()) && game.outcome().is_none() {
                game = after(&game, rng.choice(Vec::from_iter(game.empty_squares())).unwrap());
            }
            let found =
                Engine::default().search(&game, Limits::new(&|nodes| nodes as f64 / 5000.0));
            let (verdict, most) = match found.as_ref().map(|info| info.score) {
                Some(Score::Win(plies)) => (Verdict::Win, plies),
                Some(Score::Loss(plies)) => (Verdict::Loss, plies),
                _ => continue,
            };
            let truth = Engine::default().analyze(&game, &|_| 0.0).unwrap();
            let best = truth
                .findings
                .iter()
                .find(|finding| finding.square == found.as_ref().unwrap().best)
                .unwrap();
            assert_eq!((truth.value, best.verdict), (Some(verdict), Some(verdict)), "{game:?}");
            assert!(best.plies.is_none_or(|plies| plies <= most), "{game:?}");
            proofs += 1;
        }
    }
    assert!(proofs > 100, "{proofs}");
}

#[test]
fn a_win_in_one_and_a_forced_block_need_no_time() {
    for flags in ["--time 0 --best", "--time 5 --best", "--time 0", "--time 5"] {
        for (moves, square) in
            [("t16 t15 t17 a1 t18 c1 t19", "t20"), ("t16 t15 t17 a1 t18 c1 t19 e1", "t20")]
        {
            let output =
                Home::new().run(&format!("analyze --size 20 --win 5 {flags} {moves}"), "").stdout;
            let best = output.lines().find_map(|line| line.strip_prefix("best: "));
            assert_eq!(best.unwrap_or(output.trim_end()), square, "{flags} {moves}");
        }
    }
}

#[test]
fn the_search_plays_a_legal_line_under_all_rules() {
    for (size, win) in (3..=20).flat_map(|size| (3..=size).map(move |win| (size, win))) {
        let game = game(size, win, "a1 b2");
        let info =
            Engine::default().search(&game, Limits::new(&|nodes| nodes as f64 / 200.0)).unwrap();
        let end = info.line.iter().fold(game, |game, &square| after(&game, square));
        assert_eq!(end.moves().get(2), Some(&info.best));
    }
}

#[test]
fn analyze_reports_the_search_only_when_asked() {
    let run = |flags| {
        Home::new()
            .run(&format!("analyze --size 15 --win 5 --best {flags} h8a1i8a3j8a5"), "")
            .stdout
    };
    assert_eq!(run(""), "g8\n");
    let info = run("--info");
    assert!(
        info.starts_with("g8\ndepth: 0\nnodes: ") && info.ends_with("\nscore: win 3\nline: g8\n"),
        "{info}"
    );
}

#[test]
fn a_hint_names_few_moves_and_true_reasons() {
    let both = ["g8", "l8"].map(|square| (square.to_owned(), Reason::WinsNow));
    assert_eq!(advice("h8 h9 i8 i9 j8 j9 k8 k9"), both);
    assert_eq!(advice("h8 g8 i8 h9 j8 i9 k8"), [("l8".to_owned(), Reason::BlocksFour)]);
    assert_eq!(advice("h8 a1 i8 a3 j8 a5").first().unwrap().1, Reason::WinsIn(2));
    assert_eq!(advice("h8 a1 i8 a3 j8 a5 k8").first().unwrap().1, Reason::HoldsOut);
    let defences = advice("h8 h9 i8 i9 j8");
    assert!(!defences.is_empty());
    for (square, reason) in defences {
        assert!(["g8", "k8"].contains(&square.as_str()), "{square}");
        assert!([Reason::StopsOpenThree, Reason::HoldsOut].contains(&reason), "{reason:?}");
    }
}

#[test]
fn on_3x3_the_mistakes_are_exactly_the_moves_that_change_the_value() {
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..60 {
        let (mut played, mut wrong) = (game(3, 3, ""), Vec::new());
        while let Some(analysis) = Engine::default().analyze(&played, &|_| 0.0) {
            let finding = rng.choice(&analysis.findings).unwrap();
            wrong.push((finding.verdict != analysis.value).then_some(true));
            played = after(&played, finding.square);
        }
        let found = review(&played)
            .into_iter()
            .map(|judgement| judgement.mistake.map(|mistake| mistake.is_proved));
        assert_eq!(Vec::from_iter(found), wrong, "{:?}", played.moves());
    }
}

#[test]
fn an_ignored_open_three_is_a_proved_mistake_whose_refutation_wins() {
    let lost = game(15, 5, "h8 h9 i8 i9 j8 a1");
    let mistake = review(&lost).pop().unwrap().mistake.unwrap();
    assert_eq!(mistake.reply.unwrap().1, Reason::WinsIn(2));
    assert_eq!(mistake.better.1, Reason::StopsOpenThree);
    let end = mistake.refutation.iter().fold(lost, |game, &square| after(&game, square));
    assert_eq!((end.outcome(), mistake.refutation.len()), (Some(Outcome::Win(Mark::X)), 3));
}
