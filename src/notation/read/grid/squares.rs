//! Cuts trimmed rows into square boards.

use std::ops::Range;

use super::super::cells::{BLANK, character};
use super::Row;
use super::trim::is_even;

/// The rows of each board and its first column, or else a line and what is wrong there.
type Cut = std::result::Result<Vec<(Range<usize>, usize)>, (usize, String)>;

/// A row of one symbol, such as `********`, is an empty row if that gives square boards, and else a separator.
pub fn squares(rows: &mut Vec<Row>, is_open: bool) -> Cut {
    let as_rows = pieces(rows, is_open, false);
    if as_rows.is_ok() {
        return as_rows;
    }
    let may_separate = |row: &Row| {
        is_even(row)
            && row.cells.first().is_none_or(|&cell| character(cell).is_some_and(|c| " -=*#_~+".contains(c)))
    };
    let is_a_board = |run: &[Row]| {
        may_separate(&run[0])
            && run[0].cells.first().is_some_and(|&cell| cell != BLANK)
            && run.len() >= run[0].cells.len()
    };
    if rows.iter().any(may_separate) && !rows.chunk_by(|a, b| a.cells == b.cells).any(is_a_board) {
        let after_gap = |place: usize| rows[place].after_gap || place > 0 && may_separate(&rows[place - 1]);
        let kept: Vec<Row> = (0..rows.len())
            .filter(|&place| !may_separate(&rows[place]))
            .map(|place| Row { after_gap: after_gap(place), ..rows[place].clone() })
            .collect();
        if let Ok(boards) = pieces(&kept, is_open, false) {
            *rows = kept;
            return Ok(boards);
        }
    }
    pieces(rows, is_open, true)
}

/// Cuts at gaps. Pieces that are too short are joined, and if `stacked`, those that are too tall are cut.
fn pieces(rows: &[Row], is_open: bool, stacked: bool) -> Cut {
    let mut boards = Vec::new();
    let mut start = 0;
    let ends = (1..=rows.len()).filter(|&end| rows.get(end).is_none_or(|row| row.after_gap));
    let (mut joined, mut previous) = (Vec::new(), 0);
    let mut extent = Extent::NONE;
    for end in ends {
        joined.push(end - previous);
        extent = rows[previous..end].iter().fold(extent, Extent::with);
        previous = end;
        let (piece, height) = (&rows[start..end], end - start);
        let width = if is_open { extent.widest } else { piece[0].cells.len() };
        let is_last = end == rows.len();
        // Equal halves with a gap between them may be boards side by side.
        let is_banded = joined.len() > 1 && joined[0] > 1 && joined.iter().all(|&length| length == joined[0]);
        let span = extent.end.saturating_sub(extent.start);
        let fit = match () {
            () if height == width => Some((height, 0)),
            () if is_open && span == height && (joined.len() == 1 && height > 3 || is_last) => {
                Some((height, extent.start))
            }
            () if is_open
                && is_last
                && stacked
                && height > width
                && height < 2 * width
                && !piece.iter().all(|row| row.cells.len() == width) =>
            {
                Some((height, 0))
            }
            () if stacked && joined.len() == 1 && width > 2 && height % width == 0 => Some((width, 0)),
            () if height < width && !is_last => continue,
            () => None,
        };
        if let Some(row) = piece.iter().find(|row| !is_open && row.cells.len() != width) {
            // The odd one out is the one to blame.
            let (row, usual) = if piece.last().is_some_and(|last| last.cells.len() == row.cells.len())
                && row.line == piece[1].line
                && height > 2
            {
                (&piece[0], row.cells.len())
            } else {
                (row, width)
            };
            return Err((
                row.line,
                format!("this row of the grid has {} squares, but the others have {usual}", row.cells.len()),
            ));
        }
        let Some((size, offset)) = fit.filter(|_| !is_banded) else {
            let height = if joined[0] > 1 { joined[0] } else { height };
            let rows = if height == 1 { "row" } else { "rows" };
            return Err((
                piece[0].line,
                format!(
                    "the grid that starts here has {height} {rows} of {width} squares, so it is not square"
                ),
            ));
        };
        boards.extend((start..end).step_by(size).map(|first| (first..first + size, offset)));
        (start, extent) = (end, Extent::NONE);
        joined.clear();
    }
    Ok(boards)
}

/// The columns that some rows fill, and the length of the longest.
#[derive(Clone, Copy)]
struct Extent {
    start: usize,
    end: usize,
    widest: usize,
}

impl Extent {
    const NONE: Extent = Extent { start: usize::MAX, end: 0, widest: 0 };

    fn with(self, row: &Row) -> Extent {
        Extent {
            start: self.start.min(row.cells.iter().position(|&cell| cell != BLANK).unwrap_or(usize::MAX)),
            end: self.end.max(row.cells.iter().rposition(|&cell| cell != BLANK).map_or(0, |last| last + 1)),
            widest: self.widest.max(row.cells.len()),
        }
    }
}
