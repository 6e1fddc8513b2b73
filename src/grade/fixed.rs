//! The size of a program whose N is in its source.
//!
//! The source is never rewritten, since the 7s and 15s beside an 8 would make a right program wrong.

use super::{Options, count_of, distinct, pattern};
use crate::Monitor;

use crate::notation::{self, ReadOptions, answers};

const USUAL: u32 = 8;
const LARGEST: u32 = 27;

/// The sizes of the boards in `output`, in their order.
pub fn board_sizes(output: &[u8], options: &Options) -> Vec<u32> {
    let reading = ReadOptions {
        size: None,
        ..options.reading
    };
    let boards = notation::read(output, &reading).map_or(Vec::new(), |it| it.boards);
    distinct(boards.iter().map(|it| it.size()).filter(|&it| it > 3))
}

/// The counts in `output`, if there is one for each of `sizes`.
fn counts(output: &[u8], sizes: &[u32], options: &Options) -> Option<Vec<i128>> {
    let reading = answers::read_counts(output, sizes, &options.reading, &Monitor::new()).ok()?;
    Some(reading.claims.iter().map(|it| it.total).collect())
        .filter(|it: &Vec<_>| it.len() == sizes.len())
}

/// Whether `output` is plainly an answer for some size.
pub fn is_plain(output: &[u8], options: &Options) -> bool {
    !board_sizes(output, options).is_empty()
        || counts(output, &[USUAL], options).is_some_and(|it| it[0] > 1)
        || table(output, options).is_some()
}

/// The sizes of a table of counts, most of which are right.
fn table(output: &[u8], options: &Options) -> Option<Vec<u32>> {
    pattern!(NUMBER = r"[0-9]+");
    let text = String::from_utf8_lossy(&output[..output.len().min(8 << 10)]);
    let numbers = Vec::from_iter(
        NUMBER
            .find_iter(&text)
            .filter_map(|it| it.as_str().parse().ok()),
    );
    let is_there = |size| count_of(size).is_some_and(|it| numbers.contains(&it));
    let last = (7..=LARGEST).rfind(|&size| is_there(size) && is_there(size - 1))?;
    let tables =
        (1..last).flat_map(|first| (last..last + 3).map(move |last| Vec::from_iter(first..=last)));
    let scored = tables.filter_map(|sizes| {
        let counts = sizes.iter().zip(counts(output, &sizes, options)?);
        let wrong = counts.filter(|it| count_of(*it.0) != Some(it.1)).count();
        (2 * wrong < sizes.len()).then_some((wrong, sizes))
    });
    scored.min().map(|it| it.1)
}

/// The size that `code` gives a name, as in `#define N 8`, or else the usual one.
pub fn declared(code: &str) -> u32 {
    pattern!(
        NAMED = r"(?im)(?:#\s*define\s+\w+\s+|\b(?:n|\w*(?:size|queen|num|max|dim|side)\w*)\s*=\s*|\w*queen\w*\s*\(\s*)([4-9]|1[0-6])\s*(?:[;,)]|$)"
    );
    let named = Vec::from_iter(
        NAMED
            .captures_iter(code)
            .filter_map(|it| it[1].parse().ok()),
    );
    match named.first() {
        // An array for 8 queens that counts from 1 has 9 places.
        Some(&size) if !named.contains(&USUAL) && (size < USUAL || !has_number(code, USUAL)) => {
            size
        }
        _ => USUAL,
    }
}

fn has_number(code: &str, number: u32) -> bool {
    let mut words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.any(|word| word.parse() == Ok(number))
}

/// The sizes that `output` answers. `code` is the program's, if it has any.
pub fn sizes(output: &[u8], code: Option<&str>, options: &Options) -> Vec<u32> {
    let boards = board_sizes(output, options);
    if !boards.is_empty() {
        return boards;
    }
    table(output, options).unwrap_or_else(|| {
        let count = counts(output, &[USUAL], options).map(|it| it[0]);
        let fitting = (4..=LARGEST).find(|&size| count.is_some() && count_of(size) == count);
        // A wrong search may well count 2, 4, 10 or 40. It is not likely to count 352.
        let is_meant = |&size: &u32| match code {
            Some(code) if size < USUAL => {
                has_number(code, size) && !has_number(code, USUAL) && size == declared(code)
            }
            Some(code) => size == USUAL || has_number(code, size),
            None => size >= USUAL,
        };
        vec![
            fitting
                .filter(is_meant)
                .unwrap_or(code.map_or(USUAL, declared)),
        ]
    })
}
