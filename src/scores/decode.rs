//! Turns a file as an editor saved it into text with LF line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8 and UTF-16, with or without a byte-order mark, and Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (sniff(bytes), 0));
    let bytes = bytes.get(mark_length..).unwrap_or_default();
    let text: String = if encoding == UTF_8 {
        // Line by line, since two programs may each have added rows in their own encoding.
        let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        lines
            .map(|line| match str::from_utf8(line) {
                Ok(line) => line.into(),
                Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
            })
            .collect()
    } else {
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// UTF-16 gives every digit and space a zero byte, always on the same side.
fn sniff(bytes: &[u8]) -> &'static Encoding {
    let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    if first.abs_diff(second) < (bytes.len() / 48).max(2) {
        UTF_8
    } else if first > second {
        UTF_16BE
    } else {
        UTF_16LE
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
