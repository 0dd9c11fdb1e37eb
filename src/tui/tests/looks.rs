//! Layout at every size, and the looks without colour and in ASCII.

use ratatui::style::Color;

use super::*;
use crate::coach::puzzle::Motif;
use crate::testing::{Sweep, sweep_test};

fn crowded(settings: Settings) -> Harness {
    let long = "太郎".repeat(32);
    let mut ui =
        Harness::new(Settings { launch: Launch::Board(players(&long, "Zoe\u{308}")), ..settings });
    ui.with_players(
        (0..9).map(|number| [format!("{}{number}", "W".repeat(60)), format!("é{number}")]),
    );
    ui
}

/// Visits every screen, starting from an empty 3×3 board.
fn tour(ui: &mut Harness, mut look: impl FnMut(&mut Harness)) {
    let keys = [
        "",
        "5 5",
        ":a",
        "Esc s",
        "Esc ?",
        "Esc Esc",
        "Down Enter",
        "Esc Up Enter 1238",
        "v",
        "Enter",
        "Esc s",
        "/",
        "Esc Enter",
        "Esc Esc",
        "Esc n",
    ];
    for keys in keys {
        look(ui.resize(80, 24).press(keys));
    }
}

#[test]
fn every_board_fits_80x24_with_its_coordinates_and_panels() {
    for size in 3..=20 {
        let mut ui = Harness::new(on_board(size, 3));
        ui.shows("Current move: Ann (X)")
            .shows("Scores")
            .shows("Esc menu")
            .shows(&format!("{size} × {size}"));
        let text = ui.text();
        let letters = String::from_iter(('a'..).take(size.into()));
        assert!(text.replace([' ', '─', '┬'], "").contains(&letters), "{text}");
        for number in 1..=size {
            assert!(
                text.lines().any(|line| line.trim_start().starts_with(&format!("{number} "))),
                "{text}"
            );
        }
    }
}

#[test]
fn every_board_uses_most_of_the_height_or_the_width_that_it_has() {
    for (width, height) in [(80, 24), (120, 40)] {
        for size in 3..=20 {
            let text = Harness::new(on_board(size, 3)).resize(width, height).text();
            let row_of =
                |corner| text.lines().position(|line| line.trim_start().starts_with(corner));
            let (top, bottom) = (row_of('╭').unwrap(), row_of('╰').unwrap());
            let columns = text.lines().nth(bottom).unwrap().trim().chars().position(|c| c == '╯');
            let (rows, columns) = ((bottom - top + 1) as u16, columns.unwrap() as u16 + 1);
            assert!(3 * rows >= 2 * height || 5 * columns >= 2 * width, "{text}");
        }
    }
}

#[test]
fn the_bar_of_the_selected_row_is_not_reversed() {
    let mut ui = Harness::new(settings());
    let selected = ui.with_scores("Ann 3\n").press("s").shows("■").styled(Modifier::REVERSED);
    assert!(selected.contains("Ann") && !selected.contains('■'), "{selected}");
}

#[test]
fn ten_rows_of_scores_are_beside_the_board_at_80x24() {
    crowded(settings()).shows("1 é3").shows("- Zoe");
}

#[test]
fn panels_give_way_before_the_board() {
    Harness::new(on_board(3, 3)).press("5").resize(50, 24).shows("▀█▄ ▄█▀").lacks("Moves");
}

#[test]
fn a_window_that_is_too_small_says_what_it_needs_and_keeps_the_game() {
    let mut ui = Harness::new(on_board(20, 5));
    let game = ui.press("Enter").text();
    ui.resize(45, 25).shows("too small").shows("46×25").press("Up Enter u");
    ui.resize(46, 25).lacks("too small");
    assert_eq!(ui.resize(80, 24).text(), game);
}

#[track_caller]
fn assert_has_a_way_out_at_every_size(sweep: Sweep, ui: &mut Harness) {
    let widths = (0..=3).chain((26..=82).step_by(7)).chain([200]);
    let way_out = ui.resize(80, 24).text().split_whitespace().next_back().unwrap().to_owned();
    let sizes = widths.flat_map(|width| (0..=26).map(move |height| (width, height)));
    for (width, height) in sizes.step_by(sweep.of(13, 1)) {
        let text = ui.resize(width, height).text();
        let is_explained = text.contains("too small") && (width < 80 || height < 24);
        // With no row for the heading, a message takes that of the key bar until the next key.
        let has_way_out = [&way_out, " more"].iter().any(|end| text.trim_end().ends_with(end));
        assert!(
            has_way_out || is_explained || width <= 3 || height == 0,
            "{width}x{height}\n{text}"
        );
    }
    ui.resize(80, 24);
}

sweep_test!(at_every_size_a_screen_shows_its_way_out_or_says_what_it_needs);
fn at_every_size_a_screen_shows_its_way_out_or_says_what_it_needs(sweep: Sweep) {
    tour(&mut crowded(settings()), |ui| {
        assert_has_a_way_out_at_every_size(
            sweep,
            ui.send(Event::Message(Message::note("a long message ".repeat(20)))),
        );
    });
}

sweep_test!(so_do_hints_and_judged_reviews);
fn so_do_hints_and_judged_reviews(sweep: Sweep) {
    for (size, win, moves) in [(3, 3, "b2 b1 a1"), (15, 5, "h8 h9 i8 i9 j8 a1")] {
        let mut ui = crowded(on_board(size, win));
        assert_has_a_way_out_at_every_size(sweep, ui.play(moves).press("t").think().shows("Hint"));
        assert_has_a_way_out_at_every_size(sweep, ui.press("x").shows("Resign"));
        assert_has_a_way_out_at_every_size(sweep, ui.press("Right Enter v").think().shows("??"));
        assert_has_a_way_out_at_every_size(sweep, ui.press("w Right"));
        assert_has_a_way_out_at_every_size(sweep, ui.press("Enter"));
        assert_has_a_way_out_at_every_size(sweep, ui.play("c3").think());
    }
}

sweep_test!(so_do_puzzles);
fn so_do_puzzles(sweep: Sweep) {
    let mut ui = puzzles::introduced(Motif::Chain);
    assert_has_a_way_out_at_every_size(sweep, &mut ui);
    assert_has_a_way_out_at_every_size(sweep, ui.press("Enter t"));
    assert_has_a_way_out_at_every_size(sweep, ui.play("a1").think());
}

sweep_test!(random_keys_clicks_and_sizes_always_leave_a_way_out);
fn random_keys_clicks_and_sizes_always_leave_a_way_out(sweep: Sweep) {
    let keys = [
        "Enter", "Enter", "Esc", "Up", "Down", "Left", "Right", "Tab", "End", "1", "5", "9", "u",
        "r", "s", "?", "y", "v", "d", "太", ":", "c", "t", "t", "x", "n", "w", "b", "PageUp",
    ];
    let mut rng = fastrand::Rng::with_seed(4);
    for size in (3..=20).step_by(sweep.of(17, 1)) {
        let mut ui = crowded(on_board(size, 3));
        for _ in 0..300 {
            match rng.u8(..10) {
                0 => ui.resize(rng.u16(20..130), rng.u16(4..45)),
                1 => ui.think_briefly(),
                2..4 => ui.send(Event::Click(Position::new(rng.u16(..90), rng.u16(..30)))),
                _ => ui.press(rng.choice(keys).unwrap()),
            };
            ui.app.draw();
        }
        ui.resize(80, 24).press(&"Esc ".repeat(30)).shows("Enter select");
    }
}

#[test]
fn wide_and_long_names_never_break_a_panel() {
    let (buffer, _) = crowded(settings()).app.draw();
    for y in 1..=20 {
        assert!("│╮╯".contains(buffer.cell((78, y)).unwrap().symbol()), "row {y}");
    }
}

#[test]
fn ascii_mode_draws_only_ascii_and_replaces_only_letters_with_question_marks() {
    tour(&mut crowded(in_ascii(settings())), |ui| assert!(ui.text().is_ascii()));
    let (mut plain, mut ascii) = (Vec::new(), Vec::new());
    tour(&mut Harness::new(on_board(3, 3)), |ui| plain.push(ui.text().matches('?').count()));
    tour(&mut Harness::new(in_ascii(on_board(3, 3))), |ui| {
        ascii.push(ui.text().matches('?').count())
    });
    assert_eq!(ascii, plain);
}

#[test]
fn the_colorless_theme_uses_no_colour() {
    tour(&mut crowded(Settings { theme: Theme::colorless(), ..settings() }), |ui| {
        assert!(
            ui.app
                .draw()
                .0
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    });
}

#[test]
fn the_cursor_leaves_the_last_move_and_its_neighbours_whole() {
    let mut ui = Harness::new(on_board(20, 3));
    ui.press("Enter l Enter h").shows("─[X]O ─");
    assert_eq!(ui.styled(Modifier::REVERSED), "O");
}

#[test]
fn the_winning_line_is_filled_and_the_other_marks_are_plain() {
    let mut ui = Harness::new(on_board(20, 3));
    assert_eq!(ui.play("a1 a2 b1 b2 c1").styled(Modifier::REVERSED), " X X X ");
    assert_eq!(ui.styled(Modifier::BOLD).matches('O').count(), 1, "only the tally's is bold");
}

#[test]
fn half_width_marks_in_a_name_take_their_own_columns() {
    let mut ui = Harness::new(Settings {
        launch: Launch::Board(players("ﾀﾞｲｽｹ", "Bob")),
        ..settings()
    });
    ui.shows("ｲｽｹ (X)").press("14253").shows("ｲｽｹ wins!").shows("ｲｽｹ                 1 │");
}

#[test]
fn panels_are_as_tall_as_their_content() {
    let text = Harness::new(on_board(15, 5)).resize(120, 40).play("h8").text();
    let row = |words| text.lines().position(|line| line.contains(words)).unwrap();
    assert_eq!(row("Scores") - row("Moves"), 3);
}

#[test]
fn a_name_that_is_cut_short_ends_in_an_ellipsis() {
    let long = "Bartholomew Maximilian Featherstonehaugh of Cholmondeley";
    let mut ui =
        Harness::new(Settings { launch: Launch::Board(players(long, "Bob")), ..settings() });
    for (keys, names) in [("", 3), ("14253", 3), ("s", 4), ("Enter", 2), ("Esc Esc c", 1)] {
        let text = ui.press(keys).text();
        assert_eq!(text.matches('…').count(), names, "{text}");
    }
}

#[test]
fn the_turn_stands_under_the_board() {
    let text = Harness::new(on_board(15, 5)).text();
    assert!(
        text.lines().any(|line| line.trim_end() == "          Current move: Ann (X)"),
        "{text}"
    );
}

#[test]
fn without_a_grid_there_are_star_points_and_lines_from_the_cursor() {
    let mut ui = Harness::new(on_board(15, 5));
    ui.press("Up").shows("· · · • · · · ¦ · · · • · · ·").shows("─ ─[·]─ ─");
    ui.resize(120, 40).shows("┼───┼").lacks("•");
}

#[test]
fn winning_marks_keep_their_size() {
    let mut ui = Harness::new(on_board(4, 3));
    ui.play("a1 a2 b2 b3 c3");
    assert_eq!(ui.text().matches("┃ ▀▄ ▄▀ ┃").count(), 3, "a frame takes the place of a tile");
}
