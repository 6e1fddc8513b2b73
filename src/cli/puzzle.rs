//! The flags that state a puzzle.

use std::path::{Path, PathBuf};

use bezzel::{Base, Error, Puzzle, Result, Square, notation};

use super::input::Input;
use super::values::whole;

/// `--queen`, `--block`, `--board` and `--diagonals`.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct PuzzleArgs {
    /// Fix a queen in row R, column C (may be repeated)
    #[arg(long = "queen", value_name = "R,C", value_parser = pair, allow_hyphen_values = true)]
    queens: Vec<[u32; 2]>,
    /// Allow no queen in row R, column C (may be repeated)
    #[arg(long = "block", value_name = "R,C", value_parser = pair, allow_hyphen_values = true)]
    blocks: Vec<[u32; 2]>,
    /// Read the puzzle from a grid (Q fixed, . free, * # x blocked) or a CSPLib file; - is standard input
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// Take only the first M excluded diagonals of a CSPLib file
    #[arg(long, value_name = "M", requires = "board", value_parser = whole::<usize>)]
    #[arg(allow_negative_numbers = true)]
    diagonals: Option<usize>,
}

impl PuzzleArgs {
    /// The puzzle of `size` rows, or the board file's, with the squares that the flags count from `base`.
    /// It reads the file, which may be standard input, so call it once if there is one.
    pub fn build(&self, size: Option<u32>, base: Base) -> Result<Puzzle> {
        let mut puzzle = match (&self.board, size) {
            (Some(path), _) => self.read(path, size)?,
            (None, Some(size)) => Puzzle::new(size),
            (None, None) => return Err(Error::Invalid("give a size N, or --board FILE".into())),
        };
        let size = puzzle.size();
        for &queen in &self.queens {
            puzzle.fix(square("--queen", queen, size, base)?)?;
        }
        for &block in &self.blocks {
            puzzle.block(square("--block", block, size, base)?)?;
        }
        Ok(puzzle)
    }

    fn read(&self, path: &Path, size: Option<u32>) -> Result<Puzzle> {
        let input = Input::read(path, notation::MAX_PUZZLE_BYTES)?;
        let puzzle =
            notation::decode(&input.bytes).and_then(|text| notation::read_puzzle(&text, self.diagonals));
        let puzzle = puzzle.map_err(|error| input.blame(error))?;
        match size {
            Some(size) if size != puzzle.size() => Err(input.blame(Error::Invalid(format!(
                "the board has {} rows, but N is {size}; leave out N",
                puzzle.size()
            )))),
            _ => Ok(puzzle),
        }
    }
}

fn pair(text: &str) -> Result<[u32; 2], String> {
    let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let numbers = bare.split_once([',', '，']).map(|(row, column)| (whole(row), whole(column)));
    match numbers {
        Some((Ok(row), Ok(column))) => Ok([row, column]),
        _ => Err("expected a row and a column on the board, such as 3,5".into()),
    }
}

fn square(flag: &str, [row, column]: [u32; 2], size: u32, base: Base) -> Result<Square> {
    let first = base.first();
    let place = |number: u32| number.checked_sub(first).filter(|&place| place < size);
    if let (Some(row), Some(column)) = (place(row), place(column)) {
        return Ok(Square::new(row, column));
    }
    let hint = if first == 1 && (row == 0 || column == 0) { "; use --base 0 to count from 0" } else { "" };
    Err(Error::Invalid(format!(
        "{flag} {row},{column} is off the {size}×{size} board, whose rows and columns count from {first}{hint}"
    )))
}
