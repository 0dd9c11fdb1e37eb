//! Where messages go, and how they are told apart.

use ratatui::style::Color;

use super::*;

#[test]
fn a_message_takes_the_top_row_and_moves_nothing() {
    for (size, width, height) in
        [(3, 60, 18), (3, 80, 24), (10, 80, 24), (20, 80, 24), (15, 120, 40)]
    {
        let mut ui = Harness::new(on_board(size, 3));
        let before = ui.resize(width, height).text();
        let after = ui.send(Event::Message(Message::failed("word ".repeat(99)))).text();
        assert_eq!(after.split_once('\n').unwrap().1, before.split_once('\n').unwrap().1);
        assert_eq!(ui.click("m more").text().matches("ord").count(), 99);
        assert_eq!(ui.press("m").text(), before);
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
    ui.with_scores(&("Ann 2\nAnne 1\n".to_owned() + &"junk\n".repeat(13))).press("s");
    ui.shows("• 13 lines of scores.txt cannot be read").lacks("junk");
    assert_eq!(ui.resize(120, 40).press("m").text().matches("`junk`").count(), 13);
    ui.press("Esc r Anne Enter Right Enter").shows("✓ Merged Ann (2 wins) into Anne").lacks(".bak");
    ui.press("m").shows("scores.txt.1.bak");
}
