//! The one search that stands for all learners' programs.
//!
//! Comparing with earlier queens, scanning a grid, flags and masks all come to the same thing: each queen rules out
//! some squares. So the search is the marks method, and most [`Fault`]s only change which squares she marks, or what
//! becomes of her marks when she is taken back.

use std::ops::ControlFlow::{self, Break, Continue};

use super::fault::Fault;
use super::grid::{Grid, squares};
use super::marks::{Marks, Tables};
use crate::{Puzzle, Square, Symmetry};

/// The most queens that one run may place, so that a hopeless one leaves work for the others.
const RUN_LIMIT: u64 = 40_000_000;

/// How many more queens may be placed. Budgets count work and not time, so that a diagnosis is repeatable.
pub struct Budget {
    left: u64,
    /// Whether a run has been cut short.
    pub has_run_out: bool,
    tables: Tables,
}

impl Budget {
    pub fn new(placements: u64) -> Budget {
        Budget {
            left: placements,
            has_run_out: false,
            tables: Tables::default(),
        }
    }
}

struct Search<F> {
    end_row: u32,
    tried: Grid,
    marks: Vec<Marks>,
    lasting: Grid,
    clears: bool,
    is_greedy: bool,
    /// Every square that has held a queen.
    drawn: Grid,
    keeps_drawing: bool,
    left: u64,
    found: F,
}

/// The squares of `puzzle` that a program would try.
pub fn squares_to_try(puzzle: &Puzzle) -> Grid {
    let is_open = |square: Square| {
        !puzzle.forbids(square)
            && puzzle
                .queens()
                .all(|queen| queen.row != square.row || queen == square)
    };
    Grid::of(squares(puzzle.size()).filter(|&square| is_open(square)))
}

/// Runs the program that has `fault`. `print` gets each board and how many times it is printed, and says whether to go
/// on. Returns the number of placements, if the program reaches its end.
pub fn run(
    fault: Option<Fault>,
    size: u32,
    open: Grid,
    budget: &mut Budget,
    print: &mut dyn FnMut(Grid, u64) -> bool,
) -> Option<u64> {
    let has = |other| fault == Some(other);
    if has(Fault::RefusesSmall) && size <= 3 {
        return Some(0);
    }
    if budget.left == 0 {
        budget.has_run_out = true;
        return None;
    }
    let (mut rows, mut unfilled, mut image, mut copies) = (0..size, Grid::default(), None, 1);
    match fault {
        Some(Fault::LeavesRow { first, as_zero }) if size > 0 => {
            let row = if first { rows.next() } else { rows.next_back() };
            unfilled = Grid::of(row.filter(|_| as_zero).map(|row| Square::new(row, 0)));
        }
        Some(Fault::Half {
            image: Some(symmetry),
            middle_image,
            ..
        }) => image = Some((symmetry, middle_image)),
        Some(Fault::Twice) => copies = 2,
        Some(Fault::InEveryOrder) => copies = (1..=u64::from(size)).product(),
        _ => {}
    }
    let (stops_at_first, wants_classes) = (has(Fault::StopsAtFirst), has(Fault::Classes));
    let found = |board: Grid| {
        let board = board | unfilled;
        if wants_classes && !leads_its_class(board, size) {
            return Continue(());
        }
        let is_in_middle = size % 2 == 1 && board.row(0) == 1 << (size / 2);
        let goes_on = print(board, copies)
            && image
                .filter(|&(_, middle_image)| middle_image || !is_in_middle)
                .is_none_or(|(symmetry, _)| print(board.transformed(symmetry, size), copies));
        if goes_on && !stops_at_first {
            Continue(())
        } else {
            Break(goes_on)
        }
    };
    let allowed = budget.left.min(RUN_LIMIT);
    let mut search = Search {
        end_row: rows.end,
        tried: tried(fault, size, open),
        marks: budget.tables.marks(fault, size),
        lasting: Grid::default(),
        clears: matches!(fault, Some(Fault::Clears(_))),
        is_greedy: has(Fault::FirstSafeOnly),
        drawn: Grid::default(),
        keeps_drawing: has(Fault::KeepsDrawing),
        left: allowed,
        found,
    };
    let has_ended = search.fill(rows.start, Grid::default(), Grid::default()) != Break(false);
    let placements = allowed - search.left;
    // Setting up costs about as much as a placement for each square of each ray.
    budget.left = budget
        .left
        .saturating_sub(placements + u64::from(size).pow(3));
    budget.has_run_out |= search.left == 0;
    has_ended.then_some(placements)
}

impl<F: FnMut(Grid) -> ControlFlow<bool>> Search<F> {
    /// Breaks with whether the program itself chose to stop.
    fn fill(&mut self, row: u32, mut marked: Grid, queens: Grid) -> ControlFlow<bool> {
        if row == self.end_row {
            return (self.found)(if self.keeps_drawing {
                self.drawn
            } else {
                queens
            });
        }
        let mut ahead = self.tried.row(row);
        while let free @ 1.. = ahead & !(marked.row(row) | self.lasting.row(row)) {
            if self.left == 0 {
                return Break(false);
            }
            self.left -= 1;
            let column = free.trailing_zeros();
            ahead &= !0 << (column + 1);
            let (marks, queens) = (
                self.marks[(16 * row + column) as usize],
                queens.with(row, column),
            );
            (self.lasting, self.drawn, marked) = (
                self.lasting | marks.lasting,
                self.drawn | queens,
                marked | marks.in_row,
            );
            self.fill(row + 1, marked | marks.restored, queens)?;
            if self.clears {
                self.lasting = self.lasting.without(marks.lasting);
            }
            if self.is_greedy {
                break;
            }
        }
        Continue(())
    }
}

fn leads_its_class(grid: Grid, size: u32) -> bool {
    Symmetry::ALL.iter().all(|&symmetry| {
        grid.squares()
            .le(grid.transformed(symmetry, size).squares())
    })
}

/// The squares that the loops reach.
fn tried(fault: Option<Fault>, size: u32, open: Grid) -> Grid {
    let without =
        |skips: &dyn Fn(Square) -> bool| Grid::of(open.squares().filter(|&it| !skips(it)));
    match fault {
        Some(Fault::IgnoresPuzzle) => Grid::of(squares(size)),
        Some(Fault::RunsPastLastColumn) => {
            open | Grid::of((0..size).map(|row| Square::new(row, size)))
        }
        Some(Fault::SkipsFirstColumn) => without(&|it| it.column == 0),
        Some(Fault::SkipsLastColumn) => without(&|it| it.column + 1 == size),
        Some(Fault::FirstColumnOnly) => without(&|it| it.row == 0 && it.column > 0),
        Some(Fault::Half { middle, .. }) => {
            without(&|it| it.row == 0 && it.column >= (size + u32::from(middle)) / 2)
        }
        _ => open,
    }
}
