//! Where the parts of the scoreboard go: the season, the leader, the podium, the table and the card.

use ratatui::layout::Constraint::{Fill, Length, Max, Percentage};
use ratatui::prelude::*;

use super::Scoreboard;
use super::season_table::SeasonTable;
use crate::message::short_path;
use crate::scores::{Row, TOP};
use crate::session::Session;
use crate::text;
use crate::tui::keys::Action;
use crate::tui::model::Model;
use crate::tui::screens::Hotspots;
use crate::tui::style::Theme;
use crate::tui::widgets::{
    EDGES, KeyBar, PlayerCard, Podium, ScoreTable, cells, footnote, panel, prose, title_width,
};

const SIZE: Size = Size::new(140, 48);
/// In a narrower window the card gives way.
const WIDE: u16 = 56;
const CARD_SHARE: Constraint = Percentage(44);
/// From this height on, there are gaps around the leader's name.
const ROOMY: u16 = 30;
/// What each name may take of the line about the leaders.
const NAME_WIDTH: u16 = 16;
const EARLIER: &str = "‹ earlier";
const LATER: &str = "later ›";

pub(super) fn render(
    board: &mut Scoreboard,
    area: Rect,
    buf: &mut Buffer,
    model: &Model,
    hotspots: &mut Hotspots,
) {
    let theme = model.settings.theme;
    let area = area.inner(Margin::new(1, 0)).centered(Max(SIZE.width), Max(SIZE.height));
    let foot = board.prompt.as_ref().map_or(1, |prompt| prompt.height());
    let [season, leader, main, foot] =
        Layout::vertical([Length(1), Length(1), Fill(1), Length(foot)])
            .spacing(u16::from(area.height >= ROOMY))
            .areas(area);
    render_season(board, season, buf, hotspots);
    Line::styled(leaders(&board.shown, theme), theme.good().bold()).centered().render(leader, buf);

    let has_card = area.width >= WIDE && board.card.is_some();
    let [left, right] =
        Layout::horizontal([Fill(1), if has_card { CARD_SHARE } else { Length(0) }]).areas(main);
    // The podium has what the top ten leave, under their headings.
    let podium = Podium { table: &board.shown.standings.table, theme };
    let spare = left.height.saturating_sub(cells(board.shown.len().min(TOP)) + 1 + EDGES);
    let [top, list] = Layout::vertical([Length(podium.height(spare)), Fill(1)]).areas(left);
    podium.render(top, buf);
    hotspots.extend(podium.steps(top).into_iter().map(|(step, row)| (step, Action::Pick(row))));
    render_list(board, list, buf, model, hotspots);
    if let Some((name, stats)) = &board.card {
        PlayerCard { name, stats, theme }.render(right, buf);
    }

    match &board.prompt {
        Some(prompt) => hotspots.caret = Some(prompt.render(foot, buf, theme)),
        None => {
            let key_bar = KeyBar { bindings: board.league_keys(model), ascii: theme.ascii };
            key_bar.render(foot, buf);
            hotspots.extend(key_bar.actions(foot));
        }
    }
}

fn render_season(board: &Scoreboard, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
    let side = Length(text::width(EARLIER));
    let [earlier, dates, later] = Layout::horizontal([side, Fill(1), side]).areas(area);
    Line::from(board.shown.dates()).centered().render(dates, buf);
    if board.place > 0 {
        EARLIER.render(earlier, buf);
        hotspots.add(earlier, Action::Step(0, -1));
    }
    if !board.shown.is_current() {
        Line::from(LATER).right_aligned().render(later, buf);
        hotspots.add(later, Action::Step(0, 1));
    }
}

/// Who leads the season, or who won it.
fn leaders(shown: &SeasonTable, theme: Theme) -> String {
    let rows = shown.standings.table.rows();
    let Some(most) = rows.first().map(|row| row.wins).filter(|&wins| wins > 0) else {
        return String::new();
    };
    let name = |row: &Row| theme.clip(row.name.as_str(), NAME_WIDTH);
    let (who, is_shared) = match rows.split_at(rows.partition_point(|row| row.wins == most)).0 {
        [only] => (name(only), false),
        [one, other] => (format!("{} and {}", name(one), name(other)), true),
        many => (text::count(many.len(), "player"), true),
    };
    let wins = text::count(most, "win");
    match (shown.is_current(), is_shared) {
        (true, false) => format!("★ {who} leads with {wins}"),
        (true, true) => format!("★ {who} lead with {wins}"),
        (false, false) => format!("★ Champion: {who}, with {wins}"),
        (false, true) => format!("★ Champions: {who}, with {wins}"),
    }
}

fn render_list(
    board: &mut Scoreboard,
    area: Rect,
    buf: &mut Buffer,
    model: &Model,
    hotspots: &mut Hotspots,
) {
    let (shown, theme) = (&board.shown, model.settings.theme);
    let mut block = panel("High scores");
    if let Some(path) = model.distant_table() {
        block = block
            .title_bottom(footnote(&theme.clip_start(&short_path(path), title_width(area.width))));
    }
    let mut inside = block.inner(area);
    block.render(area, buf);
    if shown.standings.table.rows().is_empty() {
        let words = if shown.standings.is_unreadable {
            "The file could not be read."
        } else {
            "No scores yet.\nPlay a friend and be the first!"
        };
        let [note, rest] = Layout::vertical([Length(3), Fill(1)]).areas(inside);
        let note = if shown.len() == 0 { inside.centered_vertically(Length(2)) } else { note };
        prose(words).centered().render(note, buf);
        hotspots.focus = Some(note);
        inside = rest;
    }
    if shown.len() > 0 {
        let playing =
            model.recent().and_then(Session::ranked_players).filter(|_| shown.is_current());
        let scores =
            ScoreTable { table: &shown.standings.table, unranked: &shown.unranked, playing, theme };
        scores.render(inside, buf, &mut board.selection);
        hotspots.add_list(&board.selection, shown.len());
    }
}
