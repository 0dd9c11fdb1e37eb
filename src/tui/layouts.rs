//! Keyboard layouts without Latin letters. A letter does what the same key does on a US keyboard.

/// Letters, and what the same keys type on a US keyboard.
const LAYOUTS: [(&str, &str); 3] = [
    // Russian.
    ("йцукенгшщзфывапролджячсмить", "qwertyuiopasdfghjkl:zxcvbnm"),
    // Ukrainian, where it differs from Russian.
    ("і", "s"),
    // Greek. Its key for `q` types `;`, which must not quit the game on other layouts.
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

/// In lower case, so that Caps Lock makes no difference.
pub(super) fn to_latin(typed: char) -> char {
    let small = typed.to_lowercase().next().unwrap_or(typed);
    let mut keys = LAYOUTS.iter().flat_map(|(letters, latin)| letters.chars().zip(latin.chars()));
    keys.find(|&(letter, _)| letter == small).map_or(small, |(_, latin)| latin)
}
