//! A solution of any open board but those of 2 and 3 rows, by formula.
//!
//! Counting from 1, take the even columns in order and then the odd ones. That fails only if the size
//! leaves 2 or 3 when divided by 6, and moving a few columns mends it:
//!
//! ```text
//! size mod 6 = 2:    2 4 6 ... n        3 1 7 9 ... n−1 5
//! size mod 6 = 3:    4 6 ... n−1 2      5 7 ... n 1 3
//! ```

/// The column of the queen in `row`, both from 0.
#[inline]
pub fn column(size: u32, row: u32) -> u32 {
    let (evens, last) = (size / 2, size - 1);
    match (size % 6, row.checked_sub(evens)) {
        (3, None) if row == evens - 1 => 1,
        (3, None) => 2 * row + 3,
        (3, Some(_)) if row >= last - 1 => 2 * (row + 1 - last),
        (3, Some(place)) => 2 * place + 4,
        (2, Some(place @ 0..=1)) => 2 - 2 * place,
        (2, Some(_)) if row == last => 4,
        (2, Some(place)) => 2 * place + 2,
        (_, None) => 2 * row + 1,
        (_, Some(place)) => 2 * place,
    }
}

/// The row of the queen in `column`: the inverse of [`column()`].
#[inline]
pub fn row(size: u32, column: u32) -> u32 {
    let (evens, last, half) = (size / 2, size - 1, column / 2);
    match (size % 6, column % 2, half) {
        (3, 1, 0) => evens - 1,
        (3, 1, _) => half - 1,
        (3, _, 0..=1) => last - 1 + half,
        (3, _, _) => evens + half - 2,
        (2, 0, 0..=1) => evens + 1 - half,
        (2, 0, 2) => last,
        (2, 0, _) => evens + half - 1,
        (_, 1, _) => half,
        _ => evens + half,
    }
}
