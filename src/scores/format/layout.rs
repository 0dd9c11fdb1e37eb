//! A score file has one layout: its separator, its columns, and whether ranks are one of them.
//! A line gives a row only if it fits that layout.

use super::fields::{self, CELL_SEPARATORS, Fields, ParseError};
use crate::scores::{Row, TOP};

const RANK_WORDS: [&str; 5] = ["rank", "place", "position", "pos", "no"];
const NAME_WORDS: [&str; 4] = ["name", "names", "player", "players"];
const WIN_WORDS: [&str; 8] = ["wins", "win", "won", "score", "scores", "points", "total", "games"];

/// A line above the rows is a title if it has one of these, and no figure.
pub(super) const TITLE_WORDS: [&str; 8] =
    ["scores", "scoreboard", "leaderboard", "league", "table", "standings", "toe", "sep"];

/// Line mode prints this above `name: wins`, and never quotes a name.
const SHOW_SCORES: &str = "**HIGH SCORES**";

/// The default is our own: a name, a space and the wins.
#[derive(Default)]
pub(super) struct Layout {
    /// The separators in use other than spaces, or `None` if no row shows which they are.
    signs: Option<Vec<char>>,
    /// Most rows have one of those.
    needs_sign: bool,
    ranks: Ranks,
    /// What most rows start with.
    bullet: Option<char>,
    /// The headings speak of more than ranks, names and wins.
    has_more_columns: bool,
    /// The headings put the names last, where the wins belong.
    ends_in_names: bool,
    is_show_scores: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Ranks {
    #[default]
    None,
    /// Some row starts with a plain 1, and too few others have a number to tell what that is.
    Doubtful,
    /// A plain number above this is the start of a name.
    UpTo(usize),
}

impl Layout {
    /// The layout of a file with these `lines`, the last line above the first row being `heading`.
    pub(super) fn of(lines: &[&str], heading: &str) -> Self {
        let rows: Vec<_> = lines.iter().filter_map(|line| Fields::split(line).ok()).collect();
        let clear = || rows.iter().filter(|fields| !fields.splits_a_number());
        let mut signs: Vec<_> = clear().filter_map(Fields::sign).collect();
        let needs_sign = 2 * signs.len() > clear().count();
        signs.sort_unstable();
        signs.dedup();

        let is_show_scores = heading == SHOW_SCORES;
        let others = words(heading).filter(|word| !is_column_word(word)).count();
        let figures = words(heading).filter(|word| is_any(word, &WIN_WORDS)).count();
        // Unknown headings show by their number, over rows that all have several figures.
        let has_more_columns = is_headings(heading) && others > 0
            || (others > 2 || figures > 1) && rows.iter().all(Fields::follows_a_digit);
        let ends_in_names = is_headings(heading)
            && words(heading).last().is_some_and(|word| is_any(word, &NAME_WORDS));
        let bullets = || rows.iter().filter_map(|row| Some(fields::split_bullet(row.front)?.0));
        let is_on_most_rows =
            |&sign: &char| 2 * bullets().filter(|&found| found == sign).count() > rows.len();
        let bullet = bullets().take(TOP).find(is_on_most_rows).filter(|_| !is_show_scores);
        let ranks = Ranks::of(&rows, heading);
        Self {
            signs: clear().next().map(|_| signs),
            needs_sign,
            ranks,
            bullet,
            has_more_columns,
            ends_in_names,
            is_show_scores,
        }
    }

    /// The layout of `tictactoe scores`.
    pub(super) fn listing() -> Self {
        Self { ranks: Ranks::UpTo(TOP), ..Self::default() }
    }

    pub(super) fn has_ranks(&self) -> bool {
        matches!(self.ranks, Ranks::UpTo(_))
    }

    /// Whether a row is known for a player's by more than its looks.
    pub(super) fn vouches_for(&self, line: &str) -> bool {
        let Ok(fields) = Fields::split(line) else { return false };
        let has_rank = self.ranks != Ranks::None && fields.rank().is_some();
        self.is_show_scores || has_rank || fields.front.ends_with('"')
    }

    /// Whether a name would start with what may be a comment sign or a stray bullet.
    pub(super) fn doubts_start_of(&self, line: &str) -> bool {
        !self.is_show_scores && fields::is_marked(self.without_bullet(line))
    }

    fn without_bullet<'a>(&self, line: &'a str) -> &'a str {
        match fields::split_bullet(line) {
            Some((bullet, rest)) if Some(bullet) == self.bullet => rest,
            _ => line,
        }
    }

    pub(super) fn row(&self, line: &str) -> Result<Row, ParseError> {
        self.read(line, |name, wins| Ok(Row { name: name.parse()?, wins }))
    }

    /// Passes the name and the wins in `line` to `take`.
    pub(super) fn read<T>(
        &self,
        line: &str,
        take: impl FnOnce(&str, u64) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let tidy = fields::tidy(line);
        let fields = Fields::split(self.without_bullet(&tidy))?;
        if self.ends_in_names {
            return Err(ParseError::Shape);
        }
        self.check_separator(&fields, line)?;
        let name = match ((self.ranks != Ranks::None).then(|| fields.rank()).flatten(), self.ranks)
        {
            (Some(rank), Ranks::UpTo(most)) if rank.is_marked || rank.number <= most => rank.name,
            (Some(rank), Ranks::Doubtful) if rank.number == 1 => return Err(ParseError::Ambiguous),
            _ => fields.front,
        };
        if let Some(name) = fields::unquote(name) {
            return take(&name, fields.wins()?);
        }
        if !self.is_show_scores {
            fields.check_bare(name)?;
            let has_label = matches!(fields.sign(), Some(':' | '='))
                && name.rsplit_once(' ').is_some_and(|(_, last)| is_any(last, &WIN_WORDS));
            let has_columns =
                self.has_more_columns && fields.sign().is_none() && name.contains(' ');
            if has_label || has_columns {
                return Err(if has_label { ParseError::Label } else { ParseError::Ambiguous });
            }
        }
        take(name, fields.wins()?)
    }

    fn check_separator(&self, fields: &Fields, line: &str) -> Result<(), ParseError> {
        let Some(signs) = &self.signs else { return Ok(()) };
        let fits = match fields.sign() {
            // `Bob 2,5` is a row only where the others use commas,
            Some(sign) => signs.contains(&sign),
            // and `Bob,about 5` or `Player 2,` only where they do not.
            None => {
                let hides = |&sign: &char| {
                    let is_inside =
                        CELL_SEPARATORS.contains(&sign) && fields::has(fields.front, sign);
                    line.trim_end_matches(' ').ends_with(sign)
                        || is_inside && !fields.front.ends_with('"')
                };
                !self.needs_sign && !signs.iter().any(hides)
            }
        };
        if fits { Ok(()) } else { Err(ParseError::Odd) }
    }
}

impl Ranks {
    /// Our own files may have a name such as `3. Ann`, but never show any of these signs of ranks.
    fn of(rows: &[Fields], heading: &str) -> Self {
        let most = rows.len() + TOP;
        let ranked = || rows.iter().filter_map(|fields| Some((fields, fields.rank()?)));
        let has_first = ranked().any(|(_, rank)| rank.number == 1);
        let count = ranked().filter(|(_, rank)| rank.is_marked || rank.number <= most).count();
        if heading == SHOW_SCORES {
            return if has_first && count == rows.len() { Self::UpTo(most) } else { Self::None };
        }
        let is_headed =
            is_headings(heading) && words(heading).any(|word| is_any(word, &RANK_WORDS));
        let marked = || ranked().filter(|(_, rank)| rank.is_marked);
        let is_column = marked().any(|(fields, rank)| {
            let fits = |name| fields::unquote(name).is_some() || fields.check_bare(name).is_ok();
            rank.number == 1 || fits(rank.name) && !fits(fields.front)
        });
        let is_list = marked().filter(|(fields, _)| fields.separator != " ").count() == rows.len();
        match has_first {
            _ if is_headed || is_column || is_list => Self::UpTo(most),
            true if 2 * count > rows.len() => Self::UpTo(most),
            true => Self::Doubtful,
            false => Self::None,
        }
    }
}

/// Whether `line` names the columns.
pub(super) fn is_headings(line: &str) -> bool {
    let has = |known: &[&str]| words(line).any(|word| is_any(word, known));
    !line.contains(char::is_numeric)
        && words(line).next().is_some_and(is_column_word)
        && has(&NAME_WORDS)
        && has(&WIN_WORDS)
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

pub(super) fn is_any(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn is_column_word(word: &str) -> bool {
    [&RANK_WORDS[..], &NAME_WORDS, &WIN_WORDS].iter().any(|known| is_any(word, known))
}
