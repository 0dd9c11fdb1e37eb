//! Turns a file as an editor saved it into text with LF line ends.

use yore::code_pages::CP1252;

/// Makes a UTF-16 code unit of two bytes.
type ByteOrder = fn([u8; 2]) -> u16;

/// Reads UTF-8 and UTF-16, with or without a byte-order mark, and Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match utf16_order(bytes) {
        Some(order) => {
            let (pairs, odd_byte) = bytes.as_chunks();
            let units: Vec<_> = pairs.iter().copied().map(order).collect();
            String::from_utf16_lossy(&units) + if odd_byte.is_empty() { "" } else { "\u{fffd}" }
        }
        // Line by line, since two programs may each have added rows in their own encoding.
        None => (bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
            .split_inclusive(|byte| b"\r\n".contains(byte))
            .map(|line| str::from_utf8(line).map_or_else(|_| CP1252.decode(line), Into::into))
            .collect(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Without a mark, UTF-16 shows in the zero byte of every digit and space, always on one side.
fn utf16_order(bytes: &[u8]) -> Option<ByteOrder> {
    let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if first.abs_diff(second) < (bytes.len() / 48).max(2) => None,
        _ if first < second => Some(u16::from_le_bytes),
        _ => Some(u16::from_be_bytes),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "José 3\nZoë’s 2\n";

    #[test]
    fn unicode_reads_the_same_in_every_encoding_and_line_end() {
        for line_end in ["\n", "\r\n", "\r"] {
            for mark in ["", "\u{feff}"] {
                let saved = mark.to_owned() + &TEXT.replace('\n', line_end);
                let utf16 = |order: fn(u16) -> [u8; 2]| {
                    Vec::from_iter(saved.encode_utf16().flat_map(order))
                };
                assert_eq!(decode(saved.as_bytes()), TEXT);
                assert_eq!(decode(&utf16(u16::to_le_bytes)), TEXT);
                assert_eq!(decode(&utf16(u16::to_be_bytes)), TEXT);
            }
        }
    }

    #[test]
    fn windows_1252_is_read_alone_or_among_utf8() {
        assert_eq!(decode(b"Jos\xe9 3\nZo\xeb\x92s 2\n"), TEXT);
        assert_eq!(decode(b"Jos\xc3\xa9 3\nZo\xeb\x92s 2\n"), TEXT);
    }

    #[test]
    fn a_tail_of_zero_bytes_is_not_utf16() {
        assert_eq!(decode(b"Ann 3\n\0\0\0\0\0"), "Ann 3\n\0\0\0\0\0");
    }
}
