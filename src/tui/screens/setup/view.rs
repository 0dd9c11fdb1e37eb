//! Where the Setup screen's fields are, how they look, and the advice under them.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::{BUTTONS, Field, LIVELY_LINE, Setup};
use crate::computer::Level;
use crate::game::{First, Mark};
use crate::message::short_path;
use crate::tui::keys::Action;
use crate::tui::model::Model;
use crate::tui::screens::Hotspots;
use crate::tui::widgets::{Buttons, cells, panel, prose};
use crate::tui::{style, words};

const LABEL_WIDTH: u16 = 17;
const ROW_WIDTH: u16 = 44;
const FORM_WIDTH: u16 = 70;
const ADVICE_HEIGHT: u16 = 2;
/// The rows of the fields, with two for the games.
const FIELDS_HEIGHT: u16 = Field::ALL.len() as u16 + 1;
pub(super) const MIN_SIZE: Size = Size::new(LABEL_WIDTH + 21, FIELDS_HEIGHT + ADVICE_HEIGHT);

pub(super) fn render(
    setup: &Setup,
    area: Rect,
    buf: &mut Buffer,
    model: &Model,
    hotspots: &mut Hotspots,
) {
    let labels = words::GAMES.iter().map(|&(name, ..)| name).chain(["Your own"]).collect();
    let games = Buttons { labels, selected: Some(setup.game) };
    // A roomy form has a frame and a margin, and a gap after each group of fields.
    let is_roomy = area.width >= FORM_WIDTH && area.height >= FIELDS_HEIGHT + 11;
    let (gap, margin) = if is_roomy { (1, Margin::new(2, 2)) } else { (0, Margin::new(0, 0)) };
    let heights = Field::ALL.map(|field| match field {
        Field::Game => games.height(area.width.min(FORM_WIDTH).saturating_sub(4)) + gap,
        Field::Win | Field::Name(Mark::O) => 1 + gap,
        Field::Table => u16::from(setup.takes_focus(field)) + gap,
        _ => 1,
    });
    let form_height = heights.iter().sum::<u16>() + 2 * margin.vertical;
    let [form, advice] = Layout::vertical([Length(form_height), Max(2 * ADVICE_HEIGHT)])
        .spacing(gap)
        .flex(Flex::Center)
        .areas(area.centered_horizontally(Max(FORM_WIDTH)));
    if is_roomy {
        panel("New series").render(form, buf);
    }
    let rows: [_; Field::ALL.len()] =
        Layout::vertical(heights.map(Length)).areas(form.inner(margin));
    for (place, (field, area)) in Field::ALL.into_iter().zip(rows).enumerate() {
        let row = Rect { height: 1, ..area }.intersection(area);
        let focus = match field {
            Field::Game => {
                let area = if is_roomy { area } else { area.inner(Margin::new(2, 0)) };
                games.render(area, buf);
                if let Some(button) = games.selected_area(area).filter(|_| setup.focus == field) {
                    let pointer = Rect { x: button.x.saturating_sub(1), width: 1, ..button };
                    Span::styled("▶", style::STRONG).render(pointer, buf);
                }
                for (game, button) in games.areas(area).into_iter().enumerate() {
                    hotspots.add(button, Action::Pick(game));
                }
                games.selected_area(area)
            }
            Field::Table if !setup.takes_focus(field) => None,
            Field::Start => {
                let start = Buttons {
                    labels: BUTTONS.map(|(label, _)| label).into(),
                    selected: (setup.focus == field).then_some(setup.button),
                };
                start.render(row, buf);
                hotspots
                    .extend(start.areas(row).into_iter().zip(BUTTONS.map(|(_, action)| action)));
                start.selected_area(row)
            }
            _ => {
                let row = row.centered_horizontally(Max(ROW_WIDTH));
                render_row(setup, place, field, row, buf, model, hotspots);
                Some(row)
            }
        };
        if field == setup.focus {
            hotspots.focus = focus;
        }
    }
    prose(notes(setup, model)).centered().render(advice, buf);
}

fn render_row(
    setup: &Setup,
    place: usize,
    field: Field,
    row: Rect,
    buf: &mut Buffer,
    model: &Model,
    hotspots: &mut Hotspots,
) {
    let [left, right] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(row);
    hotspots.add(row, Action::Adjust(place, 0));
    let has_focus = field == setup.focus;
    let (pointer, style) = match (has_focus, setup.takes_focus(field)) {
        (true, _) => ('▶', style::STRONG),
        (false, true) => (' ', style::PLAIN),
        (false, false) => (' ', style::FAINT),
    };
    let (label, value) = label_and_value(setup, field, model);
    let mut label = Line::from(Span::styled(format!("{pointer} {label}"), style));
    if let Field::Name(mark) = field {
        label.push_span(Span::styled(mark.to_string(), model.settings.theme.player(Some(mark))));
        let input = setup.name_field(mark);
        let ghost = if input.text().is_empty() { value.as_str() } else { "" };
        if has_focus {
            let completion = setup.completion().into_iter().flat_map(|name| name.as_str().chars());
            let rest: String = completion.skip(input.typed().chars().count()).collect();
            hotspots.caret = Some(input.render_focused(&(rest + ghost), right, buf));
        } else {
            let name = if ghost.is_empty() { input.typed() } else { ghost };
            buf.set_style(right, style::FIELD);
            model.settings.theme.clip(name, right.width).render(right, buf);
        }
    } else {
        let (width, style) = (
            usize::from(right.width.saturating_sub(2)),
            if has_focus { style::SELECTED } else { style },
        );
        let value = model.settings.theme.clip_start(&value, cells(width));
        Span::styled(format!("‹{:width$}›", ""), style).render(right, buf);
        Line::from(value).centered().render(right, buf);
        let [less, more] = Layout::horizontal([Length(cells(width / 2)), Fill(1)]).areas(right);
        hotspots.add(less, Action::Adjust(place, -1));
        hotspots.add(more, Action::Adjust(place, 1));
    }
    label.render(left, buf);
}

/// A name's value is what it will be if it is left empty.
fn label_and_value(setup: &Setup, field: Field, model: &Model) -> (String, String) {
    let (size, win) = (setup.rules.size(), setup.rules.win());
    let (label, value) = match field {
        Field::Name(mark) => {
            let label = format!("Player {} is ", mark.player_number());
            return (label, setup.default_name(mark).to_string());
        }
        Field::Size => ("Board size", format!("{size} × {size}")),
        Field::Win => ("Line length", format!("{win} in a row")),
        Field::Opponent => (
            "Opponent",
            setup.computer.map_or("a person".into(), |level| format!("computer, {level}")),
        ),
        Field::First => (
            "Who starts",
            match setup.first {
                First::Loser => "the loser".into(),
                First::Always(mark) => format!("always {mark}"),
                First::Alternate => "each in turn".into(),
            },
        ),
        Field::Table => match &setup.distant_table {
            Some(path) if !setup.uses_local_table => ("Score file", short_path(path)),
            _ if model.settings.local_table.exists() => {
                ("Score file", "the one in this folder".into())
            }
            _ => ("Score file", "a new one in this folder".into()),
        },
        Field::Game | Field::Start => ("", String::new()),
    };
    (label.to_owned(), value)
}

fn notes(setup: &Setup, model: &Model) -> Text<'static> {
    let warning = model.settings.theme.failure();
    Text::from(match setup.players() {
        Err((_, reason)) if setup.was_refused => {
            Line::styled(words::sentence(&reason.to_string()), warning)
        }
        _ => match (setup.completion(), setup.typing()) {
            (Some(name), _) => format!("Tab makes it {name}.").into(),
            (None, Some(field)) if setup.is_new_name() => {
                format!("{} is a new name here.", field.text()).into()
            }
            _ => Line::styled(advice(setup), style::FAINT),
        },
    })
}

fn advice(setup: &Setup) -> String {
    let words = match (setup.focus, setup.computer) {
        (Field::First, _) => return words::who_starts(setup.first),
        (Field::Game | Field::Size | Field::Win, _) if setup.rules.win() > LIVELY_LINE => {
            "Lines this long are easy to block. Try 4 or 5 in a row."
        }
        (Field::Table, _) => {
            let path = setup.distant_table.as_deref().filter(|_| !setup.uses_local_table);
            return format!("Wins go to {}", path.map_or("scores.txt".into(), short_path));
        }
        (Field::Game, _) => "Choose a game, or start to type the first name.",
        (Field::Size | Field::Win, _) => "A line may run across, down or diagonally.",
        (Field::Name(_), _) => "Type a name, or keep the one shown.",
        (Field::Opponent, None) => "Two people take turns at this keyboard.",
        (Field::Opponent, Some(Level::Beginner)) => {
            "For a first game: it takes a win, and overlooks yours."
        }
        (Field::Opponent, Some(Level::Easy)) => "It blocks, but does not look ahead.",
        (Field::Opponent, Some(Level::Medium)) => "It sets simple traps, and falls for good ones.",
        (Field::Opponent, Some(Level::Hard)) => {
            "Perfect on small boards, and hard to trap on large ones."
        }
        (Field::Opponent, Some(Level::Expert)) => {
            "The whole engine, with up to a second for each move."
        }
        (Field::Start, _) if setup.button > 0 => "Try out moves for both sides, on an empty board.",
        (Field::Start, None) => "Wins go on the scoreboard.",
        (Field::Start, Some(_)) => "Games against the computer stay off the scoreboard.",
    };
    words.to_owned()
}
