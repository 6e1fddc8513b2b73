//! Reads boards to be shown again, with the blocked squares that a verdict has no use for.

use super::{
    Ground, MAX_PUZZLE_BYTES, Notation, ReadOptions, Reading, decode_as, read, read_puzzle,
};
use crate::words::Message;
use crate::{Board, Error, Puzzle, Result, Square, message};

/// What a text shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shown {
    /// Each board, and the blocked squares that were drawn with it.
    pub boards: Vec<(Board, Ground)>,
    /// How the text was understood, a sentence at a time.
    pub account: Vec<Message>,
}

impl Shown {
    /// Reads whatever [`read`] or [`read_puzzle`] does. `#`, `*` and `x` are blocked squares beside a lettered queen.
    /// With none they may be queens themselves: `#` is if that makes a solution, and the others if there are about N.
    ///
    /// # Errors
    /// As [`read`], if the text is no puzzle either.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Shown> {
        let reading = read(bytes, options);
        if bytes.len() > MAX_PUZZLE_BYTES {
            return reading.map(|reading| Shown::of_boards(reading, ""));
        }
        let mut text = decode_as(bytes, options.encoding)?.to_string();
        if let Some(mark) = options.queen_mark {
            text = text.replace(mark, "Q");
        }
        let whole =
            puzzle_in(&text).filter(|puzzle| options.size.is_none_or(|size| size == puzzle.size()));
        let is_meant = |puzzle: &Puzzle| match &reading {
            Ok(reading) => !is_boards(reading, puzzle, options),
            // A plain grid is no answer to the reader's complaint. A CSPLib completion is.
            Err(_) => !Ground::of(puzzle).is_open() || text.contains("letting"),
        };
        match whole.filter(is_meant) {
            Some(puzzle) => {
                let mut shown = Shown::of_puzzle(&puzzle);
                let is_open_to_doubt = puzzle.queens().len() == 0
                    && (1..=2 * puzzle.size() as usize).contains(&puzzle.blocked().len());
                shown
                    .account
                    .extend(is_open_to_doubt.then(|| message!(BlockedOrQueens)));
                Ok(shown)
            }
            None => reading.map(|reading| Shown::of_boards(reading, &text)),
        }
    }

    /// A puzzle by itself.
    pub fn of_puzzle(puzzle: &Puzzle) -> Shown {
        let (size, queens) = (puzzle.size(), puzzle.queens().len());
        let (blocked, diagonals) = (puzzle.blocked().len(), puzzle.excluded().len());
        let board = Board::new(size, puzzle.queens()).expect("a puzzle's queens are on its board");
        Shown {
            boards: vec![(board, Ground::of(puzzle))],
            account: vec![message!(ShownPuzzle, size, queens, blocked, diagonals)],
        }
    }

    /// The same boards, with the fixed queens and blocked squares of `puzzle` added.
    ///
    /// # Errors
    /// [`Error::Invalid`] if a board is of another size.
    pub fn on(mut self, puzzle: &Puzzle) -> Result<Shown> {
        let (size, added) = (puzzle.size(), Ground::of(puzzle));
        for (board, ground) in &mut self.boards {
            if board.size() != size {
                return Err(Error::Invalid(message!(
                    BoardOffPuzzle,
                    rows = board.size(),
                    size
                )));
            }
            *board = Board::new(size, board.queens().iter().copied().chain(puzzle.queens()))?;
            *ground = if ground.is_open() {
                added.clone()
            } else {
                ground.squares(size).chain(added.squares(size)).collect()
            };
        }
        Ok(self)
    }

    /// Each board that is a grid is read again as a puzzle, from its own lines of `text`.
    fn of_boards(reading: Reading, text: &str) -> Shown {
        let has_grids = reading.notations.contains(&Notation::Grid);
        let lines: Vec<&str> = if has_grids {
            text.lines().collect()
        } else {
            Vec::new()
        };
        let (account, starts) = (reading.account(), &reading.lines);
        let with_ground = |(place, board): (usize, Board)| {
            let own = lines
                .get(starts[place] - 1..starts.get(place + 1).map_or(lines.len(), |next| next - 1));
            let puzzle = own.and_then(|own| puzzle_in(&own.join("\n")));
            let puzzle = puzzle.filter(|it| {
                it.size() == board.size() && it.queens().eq(board.queens().iter().copied())
            });
            (board, puzzle.as_ref().map(Ground::of).unwrap_or_default())
        };
        Shown {
            boards: reading
                .boards
                .into_iter()
                .enumerate()
                .map(with_ground)
                .collect(),
            account,
        }
    }
}

/// The puzzle in `text`, unless its blocked squares are only how it draws every empty square, or every dark one.
fn puzzle_in(text: &str) -> Option<Puzzle> {
    let puzzle = read_puzzle(text, None).ok()?;
    let squares = u64::from(puzzle.size()).pow(2);
    let tally = |squares: &mut dyn Iterator<Item = Square>| {
        let mut counts = [0u64; 2];
        squares.for_each(|it| counts[(it.row + it.column) as usize % 2] += 1);
        counts
    };
    let (blocked, queens) = (tally(&mut puzzle.blocked()), tally(&mut puzzle.queens()));
    let is_filled = |it: usize| blocked[it] + queens[it] == (squares + 1 - it as u64) / 2;
    let is_decoration = blocked != [0, 0] && (0..2).all(|it| blocked[it] == 0 || is_filled(it));
    (!is_decoration).then_some(puzzle)
}

/// Whether a text that reads both ways is better taken for `reading` than for `puzzle`.
fn is_boards(reading: &Reading, puzzle: &Puzzle, options: &ReadOptions) -> bool {
    match &reading.boards[..] {
        _ if !reading.notations.contains(&Notation::Grid) => false,
        [board] if reading.notations.len() == 1 && puzzle.blocked().len() > 0 => {
            let is_about_full =
                options.partial || board.queens().len().abs_diff(board.size() as usize) <= 1;
            puzzle.blocked().eq(board.queens().iter().copied())
                && if reading.queen_marks == ["#"] {
                    board.is_solution()
                } else {
                    is_about_full
                }
        }
        _ => true,
    }
}
