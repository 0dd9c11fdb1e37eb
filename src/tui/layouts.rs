//! Keyboard layouts without Latin letters. A letter does what the same key does on a US keyboard.

use unicode_normalization::UnicodeNormalization;

use crate::text;

/// Letters, and what the same keys type on a US keyboard.
const LAYOUTS: [(&str, &str); 3] = [
    // Russian.
    ("йцукенгшщзфывапролджячсмить", "qwertyuiopasdfghjkl:zxcvbnm"),
    // Ukrainian, where it differs from Russian.
    ("і", "s"),
    // Greek. Its key for `q` types `;`, which must not quit the game on other layouts.
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

/// In lower case, so that Caps Lock makes no difference, and plain if it is a full-width form.
///
/// A letter that two keys can type stays as it is, and so does nothing. `Σ` is one: it is the capital
/// of both `ς` and `σ`.
pub(super) fn to_latin(typed: char) -> char {
    let keys = LAYOUTS.iter().flat_map(|(letters, latin)| letters.chars().zip(latin.chars()));
    let types_it =
        |&(letter, _): &(char, char)| letter == typed || letter.to_uppercase().eq([typed]);
    match Vec::from_iter(keys.filter(types_it)).as_slice() {
        [] => narrow(typed).to_ascii_lowercase(),
        &[(_, latin)] => latin,
        _ => typed,
    }
}

/// An input method types `５` for `5`. Other look-alikes, such as `²`, have keys of their own.
fn narrow(typed: char) -> char {
    let is_wide = text::width(&typed.to_string()) == 2;
    typed.nfkc().next().filter(|_| is_wide).unwrap_or(typed)
}
