//! Turns a finished picture into ASCII, wherever one character can stand for another.

use ratatui::buffer::Buffer;
use unicode_normalization::UnicodeNormalization;

pub(super) fn convert(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        // Decomposed, an accented letter starts with the plain one.
        let first = cell.symbol().nfd().next().unwrap_or(' ');
        cell.set_char(likeness(first));
    }
}

fn likeness(c: char) -> char {
    match c {
        '█' | '■' | '┃' => '#',
        '·' | '▄' => '.',
        '▀' => '\'',
        '◆' | '•' | '★' => '*',
        '─' => '-',
        '│' | '¦' => '|',
        '┼' | '┬' | '┴' | '├' | '┤' | '╭' | '╮' | '╰' | '╯' => '+',
        '┏' | '┗' => '[',
        '┓' | '┛' => ']',
        '━' => ' ',
        '‹' => '<',
        '›' | '▶' => '>',
        '×' => 'x',
        '□' => '=',
        '✓' => '+',
        '✗' => '!',
        _ if c.is_ascii() => c,
        _ => '?',
    }
}
