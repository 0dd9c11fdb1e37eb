//! The board: its edge and grid, coordinates, marks, the cursor, the last move and the winning line.

use ratatui::prelude::*;
use ratatui::symbols::line::ROUNDED;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, BorderType};

use super::scale::{GUTTER, Scale};
use super::{Overlay, cells, frame};
use crate::game::{Game, Mark, Square};
use crate::tui::style::{self, Theme};

/// It needs the area that its scale asks for. Given a row more, its letters stand above its edge.
pub(crate) struct Board<'a> {
    pub game: &'a Game,
    pub scale: &'a Scale,
    pub cursor: Option<Square>,
    pub overlay: Overlay,
    pub theme: Theme,
}

impl Board<'_> {
    /// Where each square is.
    pub(crate) fn squares(&self, area: Rect) -> impl Iterator<Item = (Rect, Square)> {
        let edge = self.edge(area);
        self.game.rules().squares().map(move |square| (self.scale.cell(edge, square), square))
    }

    fn edge(&self, area: Rect) -> Rect {
        let Size { width, height } = self.scale.size(self.game.rules());
        let y = area.bottom().saturating_sub(height).max(area.y);
        Rect::new(area.x + GUTTER, y, width - GUTTER, height)
    }

    fn render_grid(&self, edge: Rect, buf: &mut Buffer) {
        let (pitch, inside) = (self.scale.pitch, edge.inner(Margin::new(1, 1)));
        let is_rule = |offset: u16, pitch| offset.is_multiple_of(pitch);
        for Position { x, y } in edge.positions() {
            let across = (inside.top()..inside.bottom()).contains(&y);
            let down = (inside.left()..inside.right()).contains(&x);
            let across = across && is_rule(y - edge.y, pitch.height);
            let symbol = match (across, down && is_rule(x - edge.x, pitch.width)) {
                (false, false) => continue,
                (true, true) => ROUNDED.cross,
                (true, _) if x == edge.x => ROUNDED.vertical_right,
                (true, _) if x == inside.right() => ROUNDED.vertical_left,
                (true, _) => ROUNDED.horizontal,
                _ if y == edge.y => ROUNDED.horizontal_down,
                _ if y == inside.bottom() => ROUNDED.horizontal_up,
                _ => ROUNDED.vertical,
            };
            put(buf, x, y, symbol, style::FAINT);
        }
    }

    /// The letter and the number of the cursor's square stand out, so they are easy to find.
    fn render_coordinates(&self, area: Rect, buf: &mut Buffer) {
        let style = |is_cursors| if is_cursors { style::STRONG } else { style::FAINT };
        for (cell, square) in self.squares(area).filter(|(_, at)| at.row() == at.column()) {
            let in_column = self.cursor.is_some_and(|cursor| cursor.column() == square.column());
            let in_row = self.cursor.is_some_and(|cursor| cursor.row() == square.row());
            let (letter, number) = (format!(" {} ", square.column_letter()), square.row_number());

            let x = cell.x + (cell.width - cells(letter.len())) / 2;
            put(buf, x, area.y, &letter, style(in_column));
            put(buf, area.x, middle(cell), &format!("{number:2}"), style(in_row));
        }
    }

    fn render_empty(&self, square: Square, cell: Rect, buf: &mut Buffer) {
        let (words, style) = match self.overlay.labels.iter().rfind(|label| label.square == square)
        {
            Some(label) => {
                let forms = [&label.words, label.words.split(' ').next().unwrap_or_default()];
                let words = forms
                    .into_iter()
                    .find(|words| cells(words.len()) <= cell.width - 2 && cell.height > 2);
                (words.map_or(label.letter.into(), str::to_owned), label.style)
            }
            None if self.scale.has_grid => return,
            None => (self.dot(square).to_owned(), style::FAINT),
        };
        let x = cell.x + (cell.width - cells(words.chars().count())) / 2;
        put(buf, x, middle(cell), &words, style);
    }

    /// With no grid to follow, lines run out from the cursor and star points give the bearings.
    fn dot(&self, square: Square) -> &'static str {
        match self.cursor {
            _ if is_star_point(square, self.game.rules().size()) => "•",
            Some(cursor) if cursor == square => "·",
            Some(cursor) if cursor.row() == square.row() => "─",
            Some(cursor) if cursor.column() == square.column() => "¦",
            _ => "·",
        }
    }

    fn render_mark(&self, mark: Mark, cell: Rect, style: Style, buf: &mut Buffer) {
        if cell.height == 1 {
            return put(buf, cell.x + 1, cell.y, &mark.to_string(), style);
        }
        for (y, row) in (cell.y..).zip(self.scale.art.get(mark)) {
            let indent = row.len() - row.trim_start().len();
            put(buf, cell.x + cells(indent), y, row.trim(), style);
        }
    }

    /// A mark of a line that was not played: its number or its small letter, and in a large cell both.
    fn render_unplayed(
        &self,
        mark: Mark,
        number: Option<usize>,
        cell: Rect,
        style: Style,
        buf: &mut Buffer,
    ) {
        let words = match number {
            Some(number) if cell.height == 1 => number.to_string(),
            Some(number) => format!("{number}: {mark}"),
            None => mark.to_string().to_lowercase(),
        };
        put(buf, cell.x + (cell.width - cells(words.len())) / 2, middle(cell), &words, style);
    }

    fn render_filled(
        &self,
        mark: Mark,
        square: Square,
        cell: Rect,
        winning: &[Square],
        buf: &mut Buffer,
    ) {
        let is_lit = self.overlay.lit.contains(&square);
        let color = self.theme.mark(mark);
        let style = match (winning.is_empty() || winning.contains(&square), cell.height) {
            (true, 1) => color.bold(),
            // A thin letter that was dim too could hardly be seen.
            (true, _) | (false, 1) => color,
            (false, _) => color.dim(),
        };
        match self.overlay.unplayed.iter().find(|&&(at, _)| at == square) {
            Some(&(_, number)) => self.render_unplayed(mark, number, cell, color.bold(), buf),
            None => self.render_mark(mark, cell, style, buf),
        }
        let tile = color.not_dim().reversed();
        if (winning.contains(&square) || is_lit) && self.scale.reaches_edge() {
            let frame =
                Block::bordered().border_type(BorderType::Thick).border_style(color.not_dim());
            frame.merge_borders(MergeStrategy::Fuzzy).render(cell.outer(Margin::new(1, 1)), buf);
        } else if winning.contains(&square) || is_lit && self.scale.has_grid {
            buf.set_style(cell, tile);
        } else if is_lit {
            buf.set_style(cell.inner(Margin::new(1, 0)), tile);
        } else if winning.is_empty() && self.game.moves().last() == Some(&square) {
            self.render_last_move(cell, color, buf);
        }
    }

    /// A reversed letter, or a rule under a picture. The cursor keeps to the cell's outer columns.
    fn render_last_move(&self, cell: Rect, style: Style, buf: &mut Buffer) {
        let foot = Rect { y: cell.bottom() - 1, height: 1, ..cell };
        if cell.height == 1 {
            buf.set_style(cell.inner(Margin::new(1, 0)), style.reversed());
        } else if self.scale.reaches_edge() {
            put(buf, foot.x + 1, foot.bottom(), &"━".repeat(usize::from(foot.width) - 2), style);
        } else if self.scale.has_margin() {
            put(buf, foot.x + 3, foot.y, &"─".repeat(usize::from(foot.width) - 6), style);
        } else {
            buf.set_style(foot.inner(Margin::new(1, 0)), style.underlined());
        }
    }

    /// Square brackets, which grow into four corners.
    fn render_cursor(&self, cell: Rect, buf: &mut Buffer) {
        let style = self.theme.player(Some(self.game.turn()));
        let (top, bottom) = (cell.top(), cell.bottom() - 1);
        let rows = match cell.height {
            1 => vec![(top, "[", "]")],
            _ if self.scale.has_margin() => vec![(top, "┏━", "━┓"), (bottom, "┗━", "━┛")],
            _ => vec![(top, "┏", "┓"), (bottom, "┗", "┛")],
        };
        for (y, left, right) in rows {
            put(buf, cell.x, y, left, style);
            put(buf, cell.right() - cells(right.chars().count()), y, right, style);
        }
    }
}

impl Widget for &Board<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let edge = self.edge(area);
        if area.intersection(edge) != edge {
            return;
        }
        frame().render(edge, buf);
        if self.scale.has_grid {
            self.render_grid(edge, buf);
        } else {
            // Gaps in the style of the dots let the terminal redraw a run of them in few bytes.
            buf.set_style(edge, style::FAINT);
        }
        let winning = self.game.winning_squares();
        for (cell, square) in self.squares(area) {
            match self.game.mark_at(square) {
                Some(mark) => self.render_filled(mark, square, cell, &winning, buf),
                None => self.render_empty(square, cell, buf),
            }
        }
        self.render_coordinates(area, buf);
        if let Some(cursor) = self.cursor {
            self.render_cursor(self.scale.cell(edge, cursor), buf);
        }
    }
}

/// As on a Go board: a few lines in from each corner, and the centre if there is one.
fn is_star_point(square: Square, size: u8) -> bool {
    let inset = match size {
        ..9 => return false,
        9..13 => 2,
        _ => 3,
    };
    let lines = [square.row(), square.column()];
    lines.iter().all(|&line| line == inset || line == size - 1 - inset)
        || lines.iter().all(|&line| 2 * line + 1 == size)
}

fn middle(cell: Rect) -> u16 {
    cell.y + (cell.height - 1) / 2
}

/// Writes over whatever was there, style and all.
fn put(buf: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    buf.set_string(x, y, text, Style::reset().patch(style));
}
