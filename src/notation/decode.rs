//! Bytes to plain text, whichever program or keyboard they came from.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, Result};

/// How much of a file decides whether it is UTF-16, or no text at all.
const HEAD_BYTES: usize = 4096;
const ESCAPE: char = '\x1b';

/// Turns the bytes of a text file into the plain text that the readers take. Every line keeps its number.
///
/// The encoding is UTF-8, UTF-16 with or without a byte order mark, GB18030 (which holds GBK), or failing
/// those Windows-1252. Line ends become `\n`. Full-width and typographic digits, letters, spaces and
/// punctuation become ASCII. Terminal colour codes and invisible characters go. Plain ASCII is not copied.
///
/// ```
/// let text = bezzel::notation::decode("解：２、４、１、３\r\n".as_bytes())?;
/// assert_eq!(text, "解:2,4,1,3\n");
/// # Ok::<(), bezzel::Error>(())
/// ```
///
/// # Errors
/// [`Error::Invalid`] for binary data, or for bytes that belie their byte order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    decode_named(bytes).map(|(text, _)| text)
}

/// Refuses a file whose first bytes show that it is not text, so that the rest need not be read.
///
/// # Errors
/// [`Error::Invalid`] for binary data.
pub fn refuse_binary(head: &[u8]) -> Result<()> {
    let head = &head[..head.len().min(HEAD_BYTES)];
    if head.starts_with(b"PK\x03\x04") || head.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Error::Invalid("this is a workbook or an archive, not text; save it as CSV".into()));
    }
    let (text, ..) = announced(head).unwrap_or(WINDOWS_1252).decode(head);
    if text.chars().any(is_binary) {
        Err(Error::Invalid("this is binary data, not text".into()))
    } else {
        Ok(())
    }
}

/// As [`decode`], with the name of the encoding.
pub(super) fn decode_named(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static str)> {
    refuse_binary(bytes)?;
    let body = &bytes[Encoding::for_bom(bytes).map_or(0, |(_, length)| length)..];
    let announced = announced(bytes);
    let candidates = announced.map_or(vec![UTF_8, GB18030, WINDOWS_1252], |encoding| vec![encoding]);
    for &encoding in &candidates {
        if let Some(text) = encoding.decode_without_bom_handling_and_without_replacement(body) {
            let text = if is_plain(&text) { text } else { Cow::Owned(normalise(&text)?) };
            return Ok((text, if encoding == GB18030 { "GB18030" } else { encoding.name() }));
        }
    }
    let name = candidates[0].name();
    Err(Error::Invalid(format!("this starts as {name} text, but is damaged or cut short; save it as UTF-8")))
}

/// The encoding that a byte order mark names, or that the zero bytes of UTF-16 give away.
fn announced(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let (units, _) = bytes[..bytes.len().min(HEAD_BYTES)].as_chunks::<2>();
    // Line ends count first, since such characters as U+3000 look like ASCII in the wrong byte order.
    let evidence = |unit: fn([u8; 2]) -> u16| {
        let count = |wanted: fn(u16) -> bool| units.iter().filter(|&&bytes| wanted(unit(bytes))).count();
        (count(|unit| unit == 10 || unit == 13), count(|unit| (1..128).contains(&unit)))
    };
    let (little, big) = (evidence(u16::from_le_bytes), evidence(u16::from_be_bytes));
    let (best, encoding) = if little >= big { (little, UTF_16LE) } else { (big, UTF_16BE) };
    // One stray zero byte does not make UTF-16, where a text has one in every line at the least.
    (best.1 > 0 && best.1 * 40 >= units.len() && !is_ascii_with_gaps(units)).then_some(encoding)
}

/// Whether most pairs of bytes are two plain characters, as they are in ASCII and hardly ever in UTF-16.
fn is_ascii_with_gaps(units: &[[u8; 2]]) -> bool {
    let plain = units.iter().filter(|unit| unit.iter().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
    plain.count() * 2 >= units.len()
}

fn is_binary(c: char) -> bool {
    matches!(c, '\0'..='\x06' | '\x0e'..='\x19' | '\x1c'..='\x1f')
}

fn is_plain_byte(byte: u8) -> bool {
    (byte.wrapping_sub(b' ') < 95) | (byte == b'\n') | (byte == b'\t')
}

fn is_plain(text: &str) -> bool {
    // No early exit within a chunk, so that the loop is vectorised.
    text.as_bytes().chunks(4096).all(|chunk| chunk.iter().fold(true, |all, &byte| all & is_plain_byte(byte)))
}

fn normalise(text: &str) -> Result<String> {
    let mut out = String::with_capacity(text.len());
    let mut rest = text;
    loop {
        let plain = rest.bytes().position(|byte| !is_plain_byte(byte)).unwrap_or(rest.len());
        out.push_str(&rest[..plain]);
        let mut chars = rest[plain..].chars();
        let Some(c) = chars.next() else { return Ok(out) };
        rest = chars.as_str();
        match c {
            // Text that was converted for Windows twice ends its lines with CR CR LF.
            '\r' => {
                rest = rest.strip_prefix('\n').or(rest.strip_prefix("\r\n")).unwrap_or(rest);
                out.push('\n');
            }
            ESCAPE => rest = after_escape(rest),
            '…' => out.push_str("..."),
            c if is_binary(c) => {
                let line = out.matches('\n').count() + 1;
                return Err(Error::Invalid(format!("line {line}: this is binary data, not text")));
            }
            c => out.extend(plain_form(c)),
        }
    }
}

/// What follows a terminal's control sequence, given what follows its ESC. No line end is skipped.
fn after_escape(text: &str) -> &str {
    let (body, parameters) = match text.strip_prefix('[') {
        Some(body) => (body, ' '..='?'),
        None => (text, ' '..='/'),
    };
    let last = body.trim_start_matches(|c| parameters.contains(&c));
    last.strip_prefix(|c: char| c.is_ascii_graphic()).unwrap_or(last)
}

fn plain_form(c: char) -> Option<char> {
    Some(match c {
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' | '､' => ',',
        '。' | '｡' => '.',
        '“' | '”' | '„' | '「' | '」' | '『' | '』' => '"',
        '‘' | '’' => '\'',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '‐'..='―' | '−' => '-',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{1f3fb}'..='\u{1f3ff}' => return None,
        c if c.is_whitespace() => ' ',
        c if c.is_control() => return None,
        c => c,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        for (text, plain) in [("第１个解：２　４\r\n○●\r\n", "第1个解:2 4\n○●\n"), ("2 4 1 3", "2 4 1 3")]
        {
            for marked in [text.to_owned(), format!("\u{feff}{text}")] {
                let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [marked.as_bytes(), &little, &big, &GB18030.encode(&marked).0] {
                    assert_eq!(decode(bytes).unwrap(), plain, "{bytes:?}");
                }
            }
        }
        assert_eq!(decode(b"Q\xb7\xb7\xb7\n").unwrap(), "Q···\n");
    }

    #[test]
    fn every_kind_of_line_end_is_one_line_end() {
        assert_eq!(
            decode("a\rb\r\nc\r\r\nd\r\re\u{2028}f\n\x1a".as_bytes()).unwrap(),
            "a\nb\nc\nd\n\ne\nf\n"
        );
    }

    #[test]
    fn colour_codes_go_and_lines_stay() {
        assert_eq!(decode(b"\x1b[1;31mQ\x1b(B\x1b[m.\x1b[\n.").unwrap(), "Q.\n.");
    }

    #[test]
    fn plain_text_is_not_copied() {
        assert!(matches!(decode(b"2 4\t1 3\n").unwrap(), Cow::Borrowed(_)));
    }

    #[test]
    fn binary_data_is_refused() {
        let late = ["1\n".repeat(5000).as_bytes(), b"\0"].concat();
        for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &[0; 64], b"2 4 1 3\0", &late] {
            assert!(decode(bytes).unwrap_err().to_string().contains("binary data"), "{bytes:?}");
        }
        assert!(decode(b"PK\x03\x04").unwrap_err().to_string().contains("save it as CSV"));
        assert!(decode(b"\xff\xfe2\0 ").unwrap_err().to_string().contains("cut short"));
    }
}
