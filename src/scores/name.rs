//! What a valid name is, and when two names are one player.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::str::FromStr;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::text;

/// A name that is safe to show and to save, with single spaces between its words. Equality ignores
/// letter case and normalisation.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    spelling: String,
    /// A hash of [`identity`].
    fingerprint: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameError {
    #[error("a name needs a visible character")]
    Empty,
    #[error("a name has at most {} characters", Name::MAX_LENGTH)]
    TooLong,
    #[error("a name cannot hold control or invisible characters")]
    Control,
    #[error("the name is not valid UTF-8")]
    Damaged,
    #[error("a name cannot have = + - or @ first, or after , or ; (a spreadsheet would run it)")]
    Formula,
    #[error("a name cannot be wrapped in double quotes")]
    Quoted,
    #[error("the two players need different names")]
    Taken,
}

impl Name {
    pub(crate) const MAX_LENGTH: usize = 64;
    /// What makes a spreadsheet run a cell, quoted or not.
    pub(crate) const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

    pub(crate) fn as_str(&self) -> &str {
        &self.spelling
    }

    /// The same text for equal names, and for no others.
    pub(crate) fn identity(&self) -> String {
        identity(&self.spelling)
    }

    /// How far in `part` comes, whatever its letter case.
    pub(crate) fn find(&self, part: &str) -> Option<usize> {
        identity(&self.spelling).find(&identity(part))
    }

    /// Whether it is in `line`, whatever the letter case, and not only as a part of a longer word.
    pub(super) fn is_in(&self, line: &str) -> bool {
        let (line, name) = (identity(line), self.identity());
        let mut sides = line.split(&name).zip(line.split(&name).skip(1));
        sides.any(|(before, after)| {
            !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic)
        })
    }

    /// The same for equal names, and all but never for others.
    pub(super) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// A name of our own making, which needs no checks.
    pub(super) fn trusted(spelling: &str) -> Self {
        let fingerprint = BuildHasherDefault::<DefaultHasher>::new().hash_one(identity(spelling));
        Self { spelling: spelling.into(), fingerprint }
    }
}

/// What is left of `text` when letter case and normalisation are set aside.
fn identity(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfd().default_case_fold().nfd().collect()
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        if typed.trim().chars().any(text::is_control) {
            return Err(NameError::Control);
        }
        let name = Vec::from_iter(typed.split_whitespace()).join(" ");
        let is_formula = |cell: &str| {
            cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"')
                .starts_with(Self::FORMULA_SIGNS)
        };
        if name.contains(char::REPLACEMENT_CHARACTER) {
            Err(NameError::Damaged)
        } else if name.len() > Self::MAX_LENGTH && name.nfc().count() > Self::MAX_LENGTH {
            Err(NameError::TooLong)
        } else if !name.starts_with(|c: char| c.is_ascii()) && text::width(&name) == 0 {
            Err(NameError::Empty)
        } else if name.split([',', ';']).any(is_formula) {
            Err(NameError::Formula)
        } else if name.starts_with('"') && name.ends_with('"') {
            // Line mode prints names bare, and this one would read back without its quotes.
            Err(NameError::Quoted)
        } else {
            Ok(Self::trusted(&name))
        }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
            && (self.spelling == other.spelling
                || identity(&self.spelling) == identity(&other.spelling))
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelling)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::name;

    #[test]
    fn case_and_normalisation_make_no_new_player() {
        assert_eq!(name("JOSÉ"), name("jose\u{301}"));
        assert_eq!(name("Straße"), name("STRASSE"));
        assert_eq!(name("ΟΔΥΣΣΕΥΣ"), name("οδυσσευς"));
        assert_ne!(name("Jose"), name("José"));
    }

    #[test]
    fn any_gap_between_words_is_one_space() {
        for typed in ["Mary  Jane", "Mary\u{a0}Jane", " Mary \u{3000}Jane "] {
            assert_eq!(name(typed).as_str(), "Mary Jane");
        }
    }

    #[test]
    fn sixty_four_characters_fit_however_they_are_encoded() {
        assert!("e\u{301}".repeat(64).parse::<Name>().is_ok());
        assert_eq!("é".repeat(65).parse::<Name>(), Err(NameError::TooLong));
    }

    #[test]
    fn each_refusal_has_its_reason() {
        for (text, reason) in [
            (" ", NameError::Empty),
            ("\u{200d}", NameError::Empty),
            ("\x1b[31mAnn", NameError::Control),
            ("Ann\u{202e}", NameError::Control),
            ("A\u{200b}nn", NameError::Control),
            ("Ann\u{fffd}", NameError::Damaged),
            ("=1+1", NameError::Formula),
            ("Ann, \"@A1", NameError::Formula),
            ("\"Ann\"", NameError::Quoted),
        ] {
            assert_eq!(text.parse::<Name>(), Err(reason), "{text:?}");
        }
    }

    #[test]
    fn one_double_quote_at_either_end_is_allowed() {
        for text in ["\"Ace\" Ann", "Ann \"Ace\""] {
            assert_eq!(name(text).as_str(), text);
        }
    }

    #[test]
    fn a_part_of_a_name_is_found_in_any_case() {
        assert_eq!(
            ["MAR", "jane", "Bob"].map(|part| name("Mary Jane").find(part)),
            [Some(0), Some(5), None]
        );
    }
}
