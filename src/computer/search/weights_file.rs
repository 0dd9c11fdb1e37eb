//! Reads the files of weights in `assets/`, which have whole numbers and lines of comment.

/// Hands out the numbers, one at a time.
pub(super) fn reader(text: &str) -> impl FnMut() -> i16 {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let mut numbers = lines.flat_map(str::split_ascii_whitespace).flat_map(str::parse);
    move || numbers.next().unwrap_or(0)
}

/// How many numbers each line has. `reader` skips what is no number, so one slip
/// would shift every weight after it.
#[cfg(test)]
pub(super) fn row_lengths(text: &str) -> Vec<usize> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let count =
        |line: &str| line.split(' ').inspect(|word| _ = word.parse::<i16>().unwrap()).count();
    lines.map(count).collect()
}
