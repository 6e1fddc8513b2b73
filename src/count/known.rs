//! Published counts, from OEIS A000170, A002562, A032522 and A033148. They check answers and never give one.

/// What has been published for one size of open board.
///
/// ```
/// let known = bezzel::count::Known::for_size(8);
/// assert_eq!((known.solutions, known.up_to_symmetry), (Some(92), Some(12)));
/// assert_eq!(bezzel::count::Known::for_size(28).solutions, None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Known {
    /// All solutions.
    pub solutions: Option<u128>,
    /// Classes under the board's eight symmetries.
    pub up_to_symmetry: Option<u128>,
    /// Solutions that a half turn leaves unchanged.
    pub half_turn: Option<u128>,
    /// Solutions that a quarter turn leaves unchanged.
    pub quarter_turn: Option<u128>,
}

impl Known {
    /// The published counts for a board of `size` rows.
    pub fn for_size(size: u32) -> Known {
        if size == 0 {
            return Known::for_size(1);
        }
        let prefix = format!("{size}\t");
        let line =
            include_str!("known.tsv").lines().find_map(|line| line.strip_prefix(&prefix)).unwrap_or("");
        let field = |index: usize| line.split('\t').nth(index)?.parse().ok();
        Known { solutions: field(0), up_to_symmetry: field(1), half_turn: field(2), quarter_turn: field(3) }
    }
}
