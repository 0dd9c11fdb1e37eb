//! A picture of every screen, so that no change to one goes unseen.

use super::*;

#[test]
fn every_screen() {
    let mut ui = Harness::new(settings());
    for (name, keys) in [
        ("menu", ""),
        ("help", "?"),
        ("scores_empty", "Esc s"),
        ("setup", "Esc Enter"),
        ("play", "Ann Tab Bob Enter 5281"),
        ("won", "93"),
        ("review", "v"),
        ("scores", "s"),
    ] {
        if ui.press(keys).app.job().is_some() {
            ui.think();
        }
        for (width, height) in [(80, 24), (120, 40)] {
            insta::assert_snapshot!(
                format!("{name}_{width}x{height}"),
                ui.resize(width, height).text()
            );
        }
    }
}
