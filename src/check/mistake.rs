//! The mistakes that learners' programs are known to make.

use std::fmt;

use crate::words::Message;
use crate::{Line, message};

/// A known mistake. It displays as a sentence that says what went wrong, and how to mend it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Diagonals are not checked.
    NoDiagonals,
    /// Only one direction of diagonal is checked. Boards show which one is missed; a count does not.
    OneDiagonal(Option<Line>),
    /// A queen is checked only against the one in the row above.
    OnlyRowAbove,
    /// Classes under turns and reflections are counted, not boards.
    Classes,
    /// One board object is stored many times, so all are the same, or empty.
    SameBoard,
    /// Rows and columns are swapped: the right boards in the wrong order.
    Transposed,
    /// The counter has 32 bits.
    Overflow,
    /// A search of half the first row doubles the middle column too.
    MiddleDoubled,
    /// A search of half the first row leaves out the middle column.
    MiddleDropped,
    /// Every N up to 3 is taken to have no solution.
    SmallBoardsRefused,
    /// Columns are not checked.
    NoColumns,
    /// Every square passes as safe.
    NoChecks,
    /// The safety test skips the row above. The line is given if it holds for one alone.
    SkipsRowAbove(Option<Line>),
    /// The safety test skips the first row. The line is given if it holds for one alone.
    SkipsFirstRow(Option<Line>),
    /// Only the first row's queen is checked.
    OnlyFirstRow,
    /// Rays stop one square short. The line is given if it holds for one alone.
    ShortRays(Option<Line>),
    /// A diagonal's flag is indexed by the absolute difference.
    AbsoluteDifference,
    /// Both diagonal directions share one array of flags.
    SharedFlags,
    /// A diagonal wraps round the board. The line is given if it holds for one alone.
    WrappedDiagonal(Option<Line>),
    /// A diagonal starts one column off. The line is given if it holds for one alone.
    ShiftedDiagonal(Option<Line>),
    /// No square passes as safe.
    NothingSafe,
    /// The fixed queens and blocked squares are ignored.
    PuzzleIgnored,
    /// Marks are cleared on taking back, not restored.
    MarksCleared,
    /// A queen or a flag is never taken back. The line is given if it holds for one alone.
    NotTakenBack(Option<Line>),
    /// Old queens stay on the printed board.
    QueenNotErased,
    /// The loop over columns is off by one.
    ColumnBound,
    /// One row is never filled.
    RowBound,
    /// Only the first safe column of each row is tried.
    FirstSafeOnly,
    /// Only the first column is tried in the first row.
    FirstColumnOnly,
    /// The first row's left half is searched, and never mirrored.
    LeftHalf,
    /// Boards are transposed or turned where a mirror was meant.
    WrongMirror,
    /// The search stops at the first solution.
    StopsAtFirst,
    /// Every solution is printed or counted twice.
    Twice,
    /// Every solution is found N! times.
    EveryOrder,
    /// No solution is ever recorded.
    NeverRecorded,
    /// The count is divided or multiplied for symmetry.
    CountScaled,
    /// Calls or placements are counted, not solutions.
    CountsCalls,
    /// The counter is kept from one size to the next.
    CounterKept,
    /// The counter starts at 1.
    CounterFromOne,
    /// Columns are tried from the right.
    RightToLeft,
}

impl Mistake {
    /// Its name in JSON, such as `no_diagonals`.
    pub fn name(self) -> &'static str {
        self.title().kind().trim_start_matches("mistake_")
    }

    /// What went wrong, in a few words.
    pub fn title(self) -> Message {
        self.words("title")
    }

    /// What went wrong, and what to look for in the code.
    pub fn message(self) -> Message {
        let line = self
            .line()
            .filter(|_| !matches!(self, Mistake::OneDiagonal(_)));
        let place = line.map(|line| message!(AlongLine, line = line.name()));
        message!(
            TitleAndAdvice,
            title = self.title(),
            advice = self.words("advice"),
            place
        )
    }

    pub(super) fn words(self, part: &str) -> Message {
        macro_rules! worded {
            ($($mistake:ident: $form:ident,)*) => {
                match self {
                    Mistake::OneDiagonal(line) => {
                        message!(MistakeOneDiagonal, part, line = line.map(Line::name))
                    }
                    $(Mistake::$mistake { .. } => message!($form, part),)*
                }
            };
        }
        worded! {
            NoDiagonals: MistakeNoDiagonals,
            OnlyRowAbove: MistakeOnlyRowAbove,
            Classes: MistakeClasses,
            SameBoard: MistakeSameBoard,
            Transposed: MistakeTransposed,
            Overflow: MistakeOverflow,
            MiddleDoubled: MistakeMiddleDoubled,
            MiddleDropped: MistakeMiddleDropped,
            SmallBoardsRefused: MistakeSmallBoardsRefused,
            NoColumns: MistakeNoColumns,
            NoChecks: MistakeNoChecks,
            SkipsRowAbove: MistakeSkipsRowAbove,
            SkipsFirstRow: MistakeSkipsFirstRow,
            OnlyFirstRow: MistakeOnlyFirstRow,
            ShortRays: MistakeShortRays,
            AbsoluteDifference: MistakeAbsoluteDifference,
            SharedFlags: MistakeSharedFlags,
            WrappedDiagonal: MistakeWrappedDiagonal,
            ShiftedDiagonal: MistakeShiftedDiagonal,
            NothingSafe: MistakeNothingSafe,
            PuzzleIgnored: MistakePuzzleIgnored,
            MarksCleared: MistakeMarksCleared,
            NotTakenBack: MistakeNotTakenBack,
            QueenNotErased: MistakeQueenNotErased,
            ColumnBound: MistakeColumnBound,
            RowBound: MistakeRowBound,
            FirstSafeOnly: MistakeFirstSafeOnly,
            FirstColumnOnly: MistakeFirstColumnOnly,
            LeftHalf: MistakeLeftHalf,
            WrongMirror: MistakeWrongMirror,
            StopsAtFirst: MistakeStopsAtFirst,
            Twice: MistakeTwice,
            EveryOrder: MistakeEveryOrder,
            NeverRecorded: MistakeNeverRecorded,
            CountScaled: MistakeCountScaled,
            CountsCalls: MistakeCountsCalls,
            CounterKept: MistakeCounterKept,
            CounterFromOne: MistakeCounterFromOne,
            RightToLeft: MistakeRightToLeft,
        }
    }

    /// The one line that it concerns.
    pub(super) fn line(mut self) -> Option<Line> {
        *self.line_mut()?
    }

    /// The same mistake, along another line.
    pub(super) fn along(mut self, line: Option<Line>) -> Mistake {
        if let Some(own) = self.line_mut() {
            *own = line;
        }
        self
    }

    fn line_mut(&mut self) -> Option<&mut Option<Line>> {
        match self {
            Mistake::OneDiagonal(line)
            | Mistake::SkipsRowAbove(line)
            | Mistake::SkipsFirstRow(line)
            | Mistake::ShortRays(line)
            | Mistake::WrappedDiagonal(line)
            | Mistake::ShiftedDiagonal(line)
            | Mistake::NotTakenBack(line) => Some(line),
            _ => None,
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
