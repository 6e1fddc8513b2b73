//! The board that goes with a failure.

use crate::check::Report;
use crate::words::Message;
use crate::{Base, Board, Puzzle, list, message};

const MOST_DRAWN: u32 = 16;

/// A board that tells what is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub caption: Message,
    pub board: Board,
    pub puzzle: Puzzle,
}

impl Picture {
    /// An invalid board, or else one that is missing, or one that is repeated.
    pub fn of_report(report: &Report) -> Option<Picture> {
        let boards = &report.reading.boards;
        let missing = report.coverage.as_ref().and_then(|it| it.missing.first());
        let (caption, board) = match (report.failed.first(), missing, report.repeated.first()) {
            (Some(&place), ..) => {
                let why = report.reasons(place, Base::One).into_iter().next();
                (
                    message!(DrawnInvalid, number = place + 1, why),
                    &boards[place],
                )
            }
            (_, Some(board), _) => (message!(DrawnMissing), board),
            (.., repeat) => (message!(DrawnRepeated), &boards[repeat?.board]),
        };
        (board.size() <= MOST_DRAWN).then(|| Picture {
            caption,
            board: board.clone(),
            puzzle: Puzzle::new(board.size()),
        })
    }

    /// For a wrong count: a solution, or the bare board if there is none.
    pub fn of_count(puzzle: &Puzzle, total: i128) -> Option<Picture> {
        let solution = list::solutions(Some(puzzle).filter(|it| it.size() <= MOST_DRAWN)?)
            .ok()?
            .next();
        let caption = message!(
            DrawnForCount,
            has_solution = solution.is_some(),
            found_none = total == 0
        );
        let board = solution.or_else(|| Board::new(puzzle.size(), []).ok())?;
        let puzzle = puzzle.clone();
        Some(Picture {
            caption,
            board,
            puzzle,
        })
    }
}
