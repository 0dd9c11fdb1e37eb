//! Everyone's rank and wins, with the file that they come from.

use std::iter;
use std::path::PathBuf;

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::scroll::Scroll;
use super::{Behaviour, Context, Request};
use crate::game::Mark;
use crate::scores::{Players, Row, TOP};
use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{self, Canvas, style};

const WIDTH: u16 = 76;
/// Two rows of border and one of column headings.
const FRAME_HEIGHT: u16 = 3;
const WARNINGS_SHOWN: usize = 3;
const EMPTY: [&str; 2] = ["No scores yet.", "Play a game and be the first!"];

pub(crate) struct Scoreboard {
    path: PathBuf,
    /// The two who just played.
    recent: Option<Players>,
    /// The top row that the user has scrolled to, once they have.
    top: Option<usize>,
}

struct Layout {
    frame: Rect,
    footer: Vec<(Rect, (String, Tone))>,
    scroll: Scroll,
}

#[derive(Clone, Copy)]
enum Tone {
    Warning,
    Quiet,
}

impl Scoreboard {
    pub(crate) fn new(path: PathBuf, recent: Option<Players>) -> Self {
        Self { path, recent, top: None }
    }

    fn mark_of(&self, row: &Row) -> Option<Mark> {
        self.recent.as_ref()?.mark_of(&row.name)
    }

    /// The lines under the frame: the first few warnings, and the path.
    fn footer(&self, warnings: &[String], width: u16) -> Vec<(String, Tone)> {
        let wrap = |words: &str, tone| {
            text::wrap(&text::printable(words), width.into()).into_iter().zip(iter::repeat(tone))
        };
        let path = self.path.display().to_string();
        // The path stands below, so the warnings need not repeat it.
        let brief = |warning: &String| {
            warning.strip_prefix(&format!("{path}, ")).unwrap_or(warning).to_owned()
        };
        let mut warned: Vec<_> = warnings.iter().take(WARNINGS_SHOWN).map(brief).collect();
        if warnings.len() > WARNINGS_SHOWN {
            warned.push(format!(
                "and {} more; `tictactoe scores` lists them all",
                warnings.len() - WARNINGS_SHOWN
            ));
        }
        let warned = warned.iter().flat_map(|warning| wrap(warning, Tone::Warning));
        warned.chain(wrap(&path, Tone::Quiet)).collect()
    }

    fn layout(&self, context: &Context) -> Layout {
        let (body, rows) = (context.body, context.standings.table.rows());
        let footer = self.footer(&context.standings.warnings, body.width);
        let wanted = view::count(rows.len().max(TOP)).saturating_add(FRAME_HEIGHT);
        let footer_height = view::count(footer.len());
        let height = wanted.min(body.height.saturating_sub(footer_height)).max(FRAME_HEIGHT + 1);
        let (frame, below) = view::split_top(
            view::centred(body, body.width, height.saturating_add(footer_height)),
            height,
        );
        let list_height = height - FRAME_HEIGHT;
        // It opens far enough down to show the better placed of the two, and the row after.
        let opening = || {
            let place = rows.iter().position(|row| self.mark_of(row).is_some())?;
            Some((place + 2).saturating_sub(list_height.into()).min(place))
        };
        Layout {
            frame: view::centred(frame, WIDTH, height),
            footer: below.rows().zip(footer).collect(),
            scroll: Scroll::new(self.top.or_else(opening).unwrap_or(0), rows.len(), list_height),
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect, rows: &[Row], scroll: Scroll) {
        let most = rows.first().map_or(0, |row| row.wins);
        let (rank_width, wins_width) =
            (rows.len().to_string().len().max(4), most.to_string().len().max(4));
        let spare = usize::from(area.width).saturating_sub(rank_width + wins_width + 8);
        let longest =
            rows.iter().take(1000).map(|row| text::width(row.name.as_str())).fold(12, usize::max);
        let name_width = longest.min(spare - if spare > 20 { spare / 3 } else { 0 });
        let columns = |pointer: char, rank: &str, name: &str, wins: &str| {
            format!(
                "{pointer} {rank:>rank_width$}  {}  {wins:>wins_width$}  ",
                text::fit(name, name_width)
            )
        };
        let (headings, list) = view::split_top(area, 1);
        canvas.put(headings, Span::styled(columns(' ', "Rank", "Name", "Wins"), style::FAINT));
        for (area, (rank, row)) in
            list.rows().zip((1_usize..).zip(rows).skip(scroll.visible().start))
        {
            let mark = self.mark_of(row);
            let style = canvas.theme.player(mark);
            let pointer = if mark.is_some() { '▶' } else { ' ' };
            let words =
                columns(pointer, &rank.to_string(), row.name.as_str(), &row.wins.to_string());
            // Rounded up, so that a single win shows.
            let length =
                (u128::from(row.wins) * (spare - name_width) as u128).div_ceil(most.max(1).into());
            let bar = Span::styled(
                "■".repeat(length as usize),
                if mark.is_some() { style } else { canvas.theme.good() },
            );
            canvas.put(area, Line::from_iter([Span::styled(words, style), bar]));
        }
    }
}

impl Behaviour for Scoreboard {
    fn heading(&self) -> String {
        "Scores".to_owned()
    }

    fn smallest_body(&self) -> Size {
        Size::new(view::NARROWEST, 6)
    }

    fn bindings(&self, context: &Context) -> Vec<&'static Binding> {
        [self.layout(context).scroll.bindings(), vec![&keys::HELP, &keys::BACK]].concat()
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Request> {
        self.top = Some(self.layout(context).scroll.top_after(action));
        None
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Layout { frame, footer, scroll } = self.layout(context);
        let rows = context.standings.table.rows();
        let inside = canvas.panel(frame, "High scores");
        if rows.is_empty() {
            for (row, words) in view::centred(inside, inside.width, 2).rows().zip(EMPTY) {
                canvas.centre(row, words);
            }
        } else {
            self.draw_rows(canvas, inside, rows, scroll);
        }
        let visible = scroll.visible();
        if visible.len() < rows.len() {
            canvas.footnote(
                frame,
                &format!("{}-{} of {}", visible.start + 1, visible.end, rows.len()),
                style::PLAIN,
            );
        }
        for (area, (line, tone)) in footer {
            let style = match tone {
                Tone::Warning => canvas.theme.warning(),
                Tone::Quiet => style::FAINT,
            };
            canvas.centre(area, Span::styled(line, style));
        }
    }
}
