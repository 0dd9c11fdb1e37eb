//! Where messages go, and how they are told apart.

use ratatui::style::Color;

use super::*;

#[test]
fn a_message_takes_two_lines_at_most_and_covers_nothing() {
    for size in [3, 10, 15, 20] {
        let mut ui = Harness::new(on_board(size, 3));
        let squares = |text: String| text.matches(['·', '┼']).count();
        let before = squares(ui.text());
        let text = ui.send(Event::Message(Message::failed("word ".repeat(99)))).text();
        assert!((1..=2).contains(&text.lines().filter(|line| line.contains("ord word")).count()));
        assert_eq!(squares(text), before);
        ui.shows("╭ Game 1").shows("Current move").shows("Esc menu").click("m more");
        assert_eq!(ui.text().matches("ord").count(), 99);
    }
}

#[test]
fn each_severity_has_a_sign_and_only_a_failure_is_red() {
    let messages = [Message::note("hm"), Message::done("ok"), Message::failed("no")];
    let mut ui = Harness::new(settings());
    let looks = messages.map(|message| {
        let (buffer, _) = ui.send(Event::Message(message)).app.draw();
        let sign = buffer.cell((1, 0)).unwrap();
        format!("{} {}", sign.symbol(), sign.fg == Color::LightRed)
    });
    assert_eq!(looks, ["• false", "✓ false", "✗ true"]);
    ui.press("Down").lacks("✗").press("m").shows("• Hm").shows("✓ Ok").shows("✗ No");
}

#[test]
fn bad_lines_are_one_message_and_a_merge_leads_with_what_it_did() {
    let mut ui = Harness::new(settings());
    ui.with_scores(&("Ann 2\nAnne 1\n".to_owned() + &"junk\n".repeat(7))).press("s");
    ui.shows("• 7 lines of scores.txt cannot be read").lacks("junk");
    assert_eq!(ui.press("m").text().matches("`junk`").count(), 7);
    ui.press("Esc r Anne Enter Right Enter").shows("✓ Merged Ann (2 wins) into Anne").lacks(".bak");
    ui.press("m").shows("scores.txt.1.bak");
}
