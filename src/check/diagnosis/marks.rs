//! The squares that a faulty program takes each queen to attack.

use std::rc::Rc;

use super::fault::{Blind, Fault, Reach};
use super::grid::Grid;
use crate::{Line, Square};

const LINES: [Line; 3] = [Line::Column, Line::Rising, Line::Falling];

/// What a queen on one square marks.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// Undone when she is taken back, as all should be.
    pub restored: Grid,
    /// Undone only when her row's call returns.
    pub in_row: Grid,
    /// Never undone, or wiped whoever else has marked them.
    pub lasting: Grid,
}

/// The faults share a few dozen tables, so each is made once.
#[derive(Default)]
pub struct Tables(Vec<(u32, Table, Rc<[Grid]>)>);

/// Some squares for each queen.
#[derive(PartialEq)]
enum Table {
    /// Those along a line, as this fault bends it.
    Rays(Line, Option<Fault>),
    Overlooked(Blind),
    Below,
    Row,
}

impl Tables {
    /// The marks of a queen on each square, 16 to a row.
    pub fn marks(&mut self, fault: Option<Fault>, size: u32) -> Vec<Marks> {
        use Fault::*;
        let bends = |fault: &Fault| {
            matches!(
                fault,
                Lags(_) | Wraps(_) | AbsoluteDifference | SharedFlags { .. }
            )
        };
        let (below, row) = (self.get(size, Table::Below), self.get(size, Table::Row));
        let mut table = vec![Marks::default(); 16 * size as usize];
        for line in LINES {
            let rays = self.get(size, Table::Rays(line, fault.filter(bends)));
            let overlooked = match fault {
                Some(Misses(lines, blind)) if lines.hold(line) => {
                    Some(self.get(size, Table::Overlooked(blind)))
                }
                _ => None,
            };
            for (queen, marks) in table.iter_mut().enumerate() {
                let seen = overlooked
                    .as_ref()
                    .map_or(rays[queen], |it| rays[queen].without(it[queen]));
                let reached = |reach| match reach {
                    Reach::Below => seen & below[queen],
                    Reach::Lines => seen,
                    Reach::Star => seen | row[queen],
                };
                let (marked, reach) = match fault {
                    Some(Clears(reach)) => (&mut marks.lasting, reach),
                    Some(Keeps(lines, reach)) if lines.hold(line) => (&mut marks.lasting, reach),
                    Some(KeepsInRow(lines)) if lines.hold(line) => {
                        (&mut marks.in_row, Reach::Below)
                    }
                    _ => (&mut marks.restored, Reach::Below),
                };
                *marked = *marked | reached(reach);
            }
        }
        table
    }

    fn get(&mut self, size: u32, table: Table) -> Rc<[Grid]> {
        if let Some((.., grids)) = self
            .0
            .iter()
            .find(|known| known.0 == size && known.1 == table)
        {
            return grids.clone();
        }
        // One column more, for the loop that runs past the last.
        let squares =
            || (0..size).flat_map(|row| (0..=size).map(move |column| Square::new(row, column)));
        let of = |queen: Square| match &table {
            _ if queen.column > size => Grid::default(),
            Table::Rays(line, bend) => {
                Grid::of((0..size).flat_map(|row| ray(*bend, queen, *line, row, size)))
            }
            Table::Overlooked(blind) => {
                Grid::of(squares().filter(|&it| blind.overlooks(queen, it, size)))
            }
            Table::Below => Grid::of(squares().filter(|square| square.row > queen.row)),
            Table::Row => Grid::of(squares().filter(|square| square.row == queen.row)),
        };
        let grids: Rc<[Grid]> = (0..16 * size)
            .map(|place| of(Square::new(place / 16, place % 16)))
            .collect();
        self.0.push((size, table, grids.clone()));
        grids
    }
}

/// The squares of `row` that the program takes to be on the `line` of `queen`.
fn ray(
    bend: Option<Fault>,
    queen: Square,
    line: Line,
    row: u32,
    size: u32,
) -> impl Iterator<Item = Square> {
    let [r, c, down, n] = [queen.row, queen.column, row, size].map(|it| it as i32);
    let slope = i32::from(line == Line::Falling) - i32::from(line == Line::Rising);
    let (mut column, mut alias) = (c + slope * (down - r), -1);
    if let Some(fault) = bend {
        match fault {
            Fault::Lags(lines) if lines.hold(line) && down > r => column -= slope,
            Fault::Wraps(lines) if lines.hold(line) => column = column.rem_euclid(n),
            // |r - c| is also the index of the diagonal on the other side of the long one.
            Fault::AbsoluteDifference if line == Line::Falling => alias = down + r - c,
            // Her index for this diagonal is also that of a diagonal of the other kind.
            Fault::SharedFlags { offset, sign } if line == Line::Falling => {
                alias = n + offset + sign * (r - c) - down
            }
            Fault::SharedFlags { offset, sign } if line == Line::Rising => {
                alias = down - sign * (r + c - n - offset)
            }
            _ => {}
        }
    }
    let columns = [column, alias]
        .into_iter()
        .filter(move |column| (0..=n).contains(column));
    columns.map(move |column| Square::new(row, column as u32))
}
