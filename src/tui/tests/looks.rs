//! Layout at every size, and the looks without colour and in ASCII.

use ratatui::style::Color;

use super::*;

fn crowded(settings: Settings) -> Harness {
    let long = "太郎".repeat(32);
    let mut ui =
        Harness::new(Settings { start_with: Some(players(&long, "Zoe\u{308}")), ..settings });
    ui.with_players(
        (0..9).map(|number| [format!("{}{number}", "W".repeat(60)), format!("é{number}")]),
    );
    ui
}

/// Visits every screen, starting from an empty 3×3 board.
fn tour(ui: &mut Harness, mut look: impl FnMut(&mut Harness)) {
    for keys in
        ["", "5 5", "s", "Esc ?", "Esc Esc", "Down Enter", "Esc Up Enter 1238", "v", "Esc n"]
    {
        look(ui.resize(80, 24).press(keys));
    }
}

#[test]
fn the_play_screen_at_80x24() {
    let mut ui = Harness::new(on_board(3, 3));
    assert_eq!(ui.press("14253 y 5179 Up Up").text(), include_str!("play-80x24.txt"));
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
        assert!(
            text.replace(' ', "").contains(&format!("\n{letters}"))
                || text.replace(' ', "").starts_with(&letters)
        );
        for number in 1..=size {
            assert!(
                text.lines().any(|line| line.trim_start().starts_with(&format!("{number} "))),
                "{text}"
            );
        }
    }
}

#[test]
fn the_whole_top_ten_is_beside_the_board_at_80x24() {
    crowded(settings()).shows(" 10  é4");
}

#[test]
fn panels_give_way_before_the_board() {
    Harness::new(on_board(3, 3)).press("5").resize(50, 24).shows("▀█▄ ▄█▀").lacks("Moves");
}

#[test]
fn a_window_that_is_too_small_says_what_it_needs_and_keeps_the_game() {
    let mut ui = Harness::new(on_board(20, 5));
    let game = ui.press("Enter").text();
    ui.resize(43, 24).shows("too small").shows("44×24").press("Up Enter u");
    ui.resize(44, 24).lacks("too small");
    assert_eq!(ui.resize(80, 24).text(), game);
}

#[test]
fn every_screen_is_drawn_at_every_size() {
    let widths = || (0..=3).chain((26..=82).step_by(3)).chain([200]);
    tour(&mut crowded(settings()), |ui| {
        ui.send(Event::Notice("a long notice ".repeat(20)));
        for (width, height) in
            widths().flat_map(|width| (0..=26).chain([70]).map(move |height| (width, height)))
        {
            assert_eq!(
                ui.resize(width, height).app.draw().0.area.as_size(),
                Size::new(width, height)
            );
        }
    });
}

#[test]
fn random_keys_clicks_and_sizes_always_leave_a_way_out() {
    let keys = [
        "Enter", "Enter", "Esc", "Up", "Down", "Left", "Right", "Tab", "End", "1", "5", "9", "u",
        "r", "s", "?", "y", "v", "d", "太",
    ];
    let mut rng = fastrand::Rng::with_seed(4);
    for size in 3..=20 {
        let mut ui = crowded(on_board(size, 3));
        for _ in 0..300 {
            match rng.u8(..10) {
                0 => ui.resize(rng.u16(20..130), rng.u16(4..45)),
                1..4 => ui.send(Event::Click(Position::new(rng.u16(..90), rng.u16(..30)))),
                _ => ui.press(rng.choice(keys).unwrap()),
            };
            ui.app.draw();
        }
        ui.resize(80, 24).press("Esc Esc Esc Esc").shows("q quit");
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
    tour(&mut crowded(Settings { ascii: true, ..settings() }), |ui| assert!(ui.text().is_ascii()));
    let (mut plain, mut ascii) = (Vec::new(), Vec::new());
    tour(&mut Harness::new(on_board(3, 3)), |ui| plain.push(ui.text().matches('?').count()));
    tour(&mut Harness::new(Settings { ascii: true, ..on_board(3, 3) }), |ui| {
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
fn cursor_last_move_and_winning_line_each_have_a_shape_at_the_smallest_scale() {
    let mut ui = Harness::new(on_board(20, 3));
    ui.press("Enter hh").shows("[·]·(X)").shows("▶ O");
    ui.press("Enter lll Enter j Enter kl Enter").shows("*X*X*X*");
}
