//! Finds the numbers in text.

use std::ops::Range;

use super::MAX_READ_SIZE;

/// `-1` or `None`: a row with no queen.
pub const NO_QUEEN: u32 = (1 << 31) - 1;
/// Negative, fractional or past the limit.
pub const UNFIT: u32 = NO_QUEEN - 1;

pub struct Number {
    pub span: Range<u32>,
    pub value: u32,
}

/// Finds the numbers. Dates, times of day and the digits of `int64` are not among them.
pub fn lex(text: &str) -> Vec<Number> {
    let bytes = text.as_bytes();
    let digits_from = |at: usize| at + bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let continues = |at: usize, mark: u8| {
        bytes.get(at) == Some(&mark) && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
    };
    let (mut numbers, mut at) = (Vec::new(), 0);
    while at < bytes.len() {
        let (before, rest) = bytes.split_at(at);
        if !rest[0].is_ascii_digit() {
            let is_gap = (rest.starts_with(b"None") || rest.starts_with(b"null"))
                && (before.ends_with(b",") || before.ends_with(b", ") || rest.get(4) == Some(&b','));
            if is_gap {
                numbers.push(Number { span: at as u32..at as u32 + 4, value: NO_QUEEN });
            }
            at += 1;
            continue;
        }
        let fits = |shape: &&&[u8]| {
            let same =
                |(&want, &got): (&u8, &u8)| if want == b'0' { got.is_ascii_digit() } else { want == got };
            rest.len() >= shape.len()
                && shape.iter().zip(rest).all(same)
                && !continues(at + shape.len(), shape[shape.len() - 3])
        };
        let stamps: [&[u8]; 5] = [b"0000-00-00", b"0000/00/00", b"00/00/0000", b"00:00:00", b"0:00:00"];
        if let Some(stamp) =
            stamps.iter().find(fits).filter(|_| !before.ends_with(b":") && !before.ends_with(b"-"))
        {
            at += stamp.len();
            at = if continues(at, b'.') || continues(at, b',') { digits_from(at + 1) } else { at };
            continue;
        }
        let (mut start, mut end) = (at, digits_from(at));
        let is_dotted =
            continues(end, b'.') && continues(digits_from(end + 1), b'.') || before.ends_with(b".");
        if continues(end, b'.') && !is_dotted {
            end = digits_from(end + 1);
        }
        if matches!(bytes.get(end), Some(b'e' | b'E'))
            && (continues(end + 1, b'+') || continues(end + 1, b'-'))
        {
            end = digits_from(end + 2);
        }
        at = end;
        if before.ends_with(b"int") || before.ends_with(b"float") {
            continue;
        }
        let number =
            text[start..end].parse::<u32>().map(f64::from).or_else(|_| text[start..end].parse::<f64>());
        let fit = number.ok().filter(|number| number.fract() == 0.0 && *number <= f64::from(MAX_READ_SIZE));
        let mut value = fit.map_or(UNFIT, |number| number as u32);
        if matches!(
            before,
            [b'-'] | [.., b' ' | b'\t' | b'\n' | b',' | b';' | b'=' | b':' | b'|' | b'"', b'-']
        ) {
            (start, value) = (start - 1, if value == 1 { NO_QUEEN } else { UNFIT });
        }
        numbers.push(Number { span: start as u32..end as u32, value });
    }
    numbers
}
