//! Play: what can be said of a position.

use bezzel::solve::{self, Answer, Reason};
use bezzel::{By, Monitor, Puzzle, Square, count, list};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Result, pair, squares};

/// Queens and blocked squares.
#[wasm_bindgen]
pub struct Position {
    puzzle: Puzzle,
    /// In the order in which they were placed.
    queens: Vec<Square>,
}

#[wasm_bindgen]
impl Position {
    /// Each list holds a row, a column, the next row, and so on.
    #[wasm_bindgen(constructor)]
    pub fn new(size: u32, queens: &[u32], blocked: &[u32]) -> Result<Position> {
        let list = |numbers: &[u32]| -> Vec<Square> {
            numbers.as_chunks().0.iter().map(|&[row, column]| Square::new(row, column)).collect()
        };
        let queens = list(queens);
        Ok(Position { puzzle: puzzle(size, &queens, list(blocked))?, queens })
    }

    /// The attacked squares, the pairs of queens that attack each other, and whether the puzzle is solved.
    /// This is quick at any size.
    pub fn survey(&self) -> Result<String> {
        let attacked = squares(self.puzzle.size())
            .filter(|&square| self.queens.iter().any(|&queen| queen.attacks(square).is_some()));
        let clashes = self.queens.iter().enumerate().flat_map(|(index, &later)| {
            let attackers = self.queens[..index].iter().filter(move |queen| queen.attacks(later).is_some());
            attackers.map(move |&earlier| json!([pair(earlier), pair(later)]))
        });
        let survey = json!({
            "attacked": attacked.map(pair).collect::<Value>(),
            "clashes": clashes.collect::<Value>(),
            "freeRows": self.puzzle.free_rows(),
            "solved": bezzel::Board::new(self.puzzle.size(), self.puzzle.queens())?.is_solution(),
        });
        Ok(survey.to_string())
    }

    /// The number of completions, or on an open board, of their classes.
    pub fn count(&self, up_to_symmetry: bool) -> Result<f64> {
        let count = if up_to_symmetry { count::up_to_symmetry } else { count::count };
        Ok(count(&self.puzzle, &count::Options::default(), &Monitor::new())?.solutions as f64)
    }

    /// For each square in reading order, how many completions have a queen on it.
    pub fn shares(&self) -> Result<Vec<f64>> {
        let size = self.puzzle.size();
        let mut shares = vec![0.0; (size * size) as usize];
        for board in list::solutions(&self.puzzle)? {
            board.queens().iter().for_each(|queen| shares[(queen.row * size + queen.column) as usize] += 1.0);
        }
        Ok(shares)
    }

    /// A square that leads to a solution; or why there is none, and which queens to take back.
    pub fn hint(&self) -> Result<String> {
        let hint = match self.solve_with(&self.queens)? {
            Answer::Solved(solution) => {
                let mut queens = (0..).zip(solution.line(By::Rows)).map(|(row, c)| Square::new(row, c));
                json!({ "place": queens.find(|queen| !self.queens.contains(queen)).map(pair) })
            }
            Answer::Impossible(reason) => {
                let (why, line) = match reason {
                    Reason::Attack(..) => ("attack", None),
                    Reason::EmptyRow(row) => ("row", Some(row)),
                    Reason::EmptyColumn(column) => ("column", Some(column)),
                    _ => ("search", None),
                };
                let remove: Value = self.queens_to_remove()?.into_iter().map(pair).collect();
                json!({ "why": why, "line": line, "remove": remove })
            }
        };
        Ok(hint.to_string())
    }
}

impl Position {
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn solve_with(&self, queens: &[Square]) -> bezzel::Result<Answer> {
        let puzzle = puzzle(self.puzzle.size(), queens, self.puzzle.blocked())?;
        solve::solve(&puzzle, &solve::Options::default(), &Monitor::new())
    }

    /// One queen if that is enough, the latest first; otherwise each that spoils those kept before her.
    /// Empty if the board has no solution even without queens.
    fn queens_to_remove(&self) -> bezzel::Result<Vec<Square>> {
        let solvable = |queens: &[Square]| self.solve_with(queens).map(|a| matches!(a, Answer::Solved(_)));
        if !solvable(&[])? {
            return Ok(Vec::new());
        }
        for (index, &queen) in self.queens.iter().enumerate().rev() {
            if solvable(&[&self.queens[..index], &self.queens[index + 1..]].concat())? {
                return Ok(vec![queen]);
            }
        }
        let (mut kept, mut removed) = (Vec::new(), Vec::new());
        for &queen in &self.queens {
            kept.push(queen);
            if !solvable(&kept)? {
                removed.extend(kept.pop());
            }
        }
        Ok(removed)
    }
}

fn puzzle(size: u32, queens: &[Square], blocked: impl IntoIterator<Item = Square>) -> bezzel::Result<Puzzle> {
    let mut puzzle = Puzzle::new(size);
    queens.iter().try_for_each(|&queen| puzzle.fix(queen).map(drop))?;
    blocked.into_iter().try_for_each(|square| puzzle.block(square).map(drop))?;
    Ok(puzzle)
}
