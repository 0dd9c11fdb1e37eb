//! Where the Setup screen's fields are, and how they look.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::{Field, Setup};
use crate::computer::Level;
use crate::game::First;
use crate::text;
use crate::tui::view::{self, Canvas, style};

const LABEL_WIDTH: u16 = 19;
const WIDTH: u16 = 46;
const ADVICE_HEIGHT: u16 = 2;
const FIELDS: u16 = Field::ALL.len() as u16;
pub(super) const SMALLEST: Size = Size::new(LABEL_WIDTH + 18, FIELDS + ADVICE_HEIGHT);

pub(super) struct Row {
    pub field: Field,
    pub whole: Rect,
    pub value: Rect,
}

pub(super) struct Layout {
    /// Empty where there is no room for one.
    frame: Rect,
    pub rows: Vec<Row>,
    advice: Rect,
}

impl Layout {
    pub(super) fn new(body: Rect) -> Self {
        let margin = Margin::new(3, 2);
        let roomy = Size::new(WIDTH + 2 * margin.horizontal, 2 * FIELDS - 1 + 2 * margin.vertical);
        let is_roomy = body.width >= roomy.width && body.height > roomy.height + ADVICE_HEIGHT;
        let (size, gap) = if is_roomy { (roomy, 1) } else { (Size::new(WIDTH, FIELDS), 0) };
        let block = view::centred(body, body.width, size.height + gap + ADVICE_HEIGHT);
        let (form, below) = view::split_top(block, size.height);
        let form = view::centred(form, size.width, size.height);
        let (frame, list) = if is_roomy { (form, form.inner(margin)) } else { (Rect::ZERO, form) };
        let row =
            |(field, whole)| Row { field, whole, value: view::split_left(whole, LABEL_WIDTH).1 };
        let rows = Field::ALL
            .into_iter()
            .zip(list.rows().step_by(usize::from(gap) + 1))
            .map(row)
            .collect();
        Self { frame, rows, advice: view::split_top(below, gap).1 }
    }
}

pub(super) fn draw(setup: &Setup, canvas: &mut Canvas, body: Rect) {
    let layout = Layout::new(body);
    canvas.panel(layout.frame, "New series");
    for row in &layout.rows {
        draw_row(setup, canvas, row);
    }
    let (words, style) = match setup.refusal {
        Some(reason) => (view::sentence(&reason.to_string()), canvas.theme.warning()),
        None => (advice(setup).to_owned(), style::FAINT),
    };
    for (row, line) in layout.advice.rows().zip(text::wrap(&words, layout.advice.width.into())) {
        canvas.centre(row, Span::styled(line, style));
    }
}

fn draw_row(setup: &Setup, canvas: &mut Canvas, row: &Row) {
    let has_focus = row.field == setup.focus;
    let (pointer, label_style, value_style) = if has_focus {
        ("▶ ", style::STRONG, style::SELECTED)
    } else {
        ("  ", style::PLAIN, style::PLAIN)
    };
    let (size, win) = (setup.rules.size(), setup.rules.win());
    let (label, value) = match row.field {
        Field::Name(mark) => {
            let label =
                Span::styled(format!("{pointer}Player {} is ", mark.player_number()), label_style);
            let symbol = Span::styled(mark.to_string(), canvas.theme.player(Some(mark)));
            canvas.put(row.whole, Line::from_iter([label, symbol]));
            return setup.name_field(mark).draw(canvas, row.value, has_focus);
        }
        Field::Start => {
            return canvas
                .centre(row.whole, Span::styled(format!("[ {pointer}Start   ]"), value_style));
        }
        Field::Opponent => (
            "Opponent",
            setup.computer.map_or("a person".to_owned(), |level| format!("computer, {level}")),
        ),
        Field::Size => ("Board size", format!("{size} × {size}")),
        Field::Win => ("Line length", format!("{win} in a row")),
        Field::First => (
            "Who starts next",
            if setup.first == First::X { "always X" } else { "the loser" }.to_owned(),
        ),
    };
    canvas.put(row.whole, Span::styled(format!("{pointer}{label}"), label_style));
    let width = usize::from(row.value.width.saturating_sub(2));
    canvas.put(row.value, Span::styled(format!("‹{value:^width$}›"), value_style));
}

fn advice(setup: &Setup) -> &'static str {
    match (setup.focus, setup.computer) {
        (Field::Name(_), _) => "Type a name, or keep the one shown.",
        (Field::Opponent, None) => "Two people take turns at this keyboard.",
        (Field::Opponent, Some(Level::Easy)) => "It takes a win when it sees one, and little else.",
        (Field::Opponent, Some(Level::Medium)) => "It blocks, and sets simple traps.",
        (Field::Opponent, Some(Level::Hard)) => "It never loses a position that it can solve.",
        (Field::Size | Field::Win, _) if setup.rules.win() > 5 => {
            "Lines this long are easy to block. Try 4 or 5 in a row."
        }
        (Field::Size | Field::Win, _) => "A line may run across, down or diagonally.",
        (Field::First, _) if setup.first == First::X => "X starts every game.",
        (Field::First, _) => "X starts the first game. After a draw, whoever moved second starts.",
        (Field::Start, None) => "Wins go on the scoreboard.",
        (Field::Start, Some(_)) => "Games against the computer stay off the scoreboard.",
    }
}
