//! One thread's way through a piece.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::lanes::Lanes;
use super::layout::{Layout, Plan};
use super::pass_back::pass_back;
use super::product::Multiplier;
use super::schedule::{Name, Turn};
use super::sheet::{Sheet, Workshop};
use super::sizing;
use super::table::Table;
use super::watch::Watch;
use crate::count::counter::{Counter, Method};
use crate::count::split::sets::Set;
use crate::count::split::{Columns, Grain, Pattern, Piece, Split};
use crate::count::terms::{Terms, Visitor};
use crate::{Monitor, Result};

/// Bytes for what may be needed again.
#[derive(Clone, Copy)]
pub struct Budgets {
    /// For the lists that all threads share.
    pub lists: usize,
    /// What each twin adds to that.
    pub more_lists: usize,
    /// For each thread's tables that a later turn needs.
    pub tables: usize,
}

pub const BUDGETS: Budgets = Budgets {
    lists: 128 << 20,
    more_lists: 32 << 20,
    tables: 24 << 20,
};

pub struct Kernel<'a, V> {
    split: &'a Split,
    shop: Workshop<V>,
    multiplier: Multiplier,
    /// What a visitor is shown, and what goes back.
    ways: [Vec<u64>; 2],
    weights: Vec<u64>,
    budgets: Budgets,
    /// If given, it fills every table that it can, whatever the model says.
    method: Option<Method>,
}

impl<'a, V: Lanes> Kernel<'a, V> {
    pub fn new(split: &'a Split, budgets: Budgets) -> Kernel<'a, V> {
        Kernel {
            split,
            shop: Workshop::new(budgets.lists),
            multiplier: Multiplier::default(),
            ways: Default::default(),
            weights: Vec::new(),
            budgets,
            method: None,
        }
    }

    fn count_all(
        &mut self,
        piece: &Piece,
        monitor: &Monitor,
        advance: &dyn Fn(u64),
        mut visitor: Option<&mut Visitor>,
    ) -> Result<u128> {
        if piece.cost() == 0 {
            return Ok(0);
        }
        let Layout { plans, turns } = Layout::new(self.split, piece, 8 * V::BYTES);
        let forced = |plan: Plan| {
            let queens = plan.rows.tables[0][1].count_ones() as usize;
            Plan {
                method: self
                    .method
                    .filter(|method| method.takes(queens))
                    .unwrap_or(plan.method),
                ..plan
            }
        };
        let mut sheets: Vec<Sheet> = plans
            .into_iter()
            .map(|plan| Sheet::new(forced(plan), piece))
            .collect();
        let (mut tables, mut spare) = (HashMap::<Name, Table>::default(), Vec::new());
        let (mut strip, mut total) = (piece.clone(), 0);
        for evens in sizing::strips(piece.columns) {
            strip.columns[0] = piece.columns[0].part(evens.clone());
            sheets
                .iter_mut()
                .for_each(|sheet| sheet.advance::<V>(evens.clone()));
            let terms = (evens.len() * piece.columns[1].sets.len()) as u64;
            for alike in turns.chunk_by(|a, b| a.sheets() == b.sheets()) {
                self.multiplier.prepare(
                    &strip,
                    alike[0].sheets().map(|sheet| &sheets[sheet].places[..]),
                );
                for turn in alike {
                    let mut cost = terms
                        * turn
                            .others
                            .iter()
                            .map(|other| u64::from(other.1))
                            .sum::<u64>();
                    let each = cost / turn.tables().count() as u64;
                    for name @ (sheet, index) in turn.tables() {
                        if let Entry::Vacant(entry) = tables.entry(name) {
                            let table = entry.insert(spare.pop().unwrap_or_default());
                            table.reset(sheets[sheet].len);
                            sheets[sheet].fill(
                                index,
                                table,
                                &mut self.shop,
                                &Watch::new(monitor, advance, each),
                            )?;
                            cost -= each;
                        }
                    }
                    let others: Vec<_> = turn
                        .others
                        .iter()
                        .map(|(name, copies)| (&tables[name], *copies))
                        .collect();
                    total += self
                        .multiplier
                        .multiply::<V>(&tables[&turn.common], &others);
                    if let Some(visitor) = &mut visitor {
                        self.show(turn, &strip, (&sheets, &tables), monitor, visitor)?;
                    }
                    advance(cost);
                    spare.extend(turn.spent.iter().filter_map(|name| tables.remove(name)));
                    if tables
                        .values()
                        .chain(&spare)
                        .map(Table::bytes)
                        .sum::<usize>()
                        > self.budgets.tables
                    {
                        (tables, spare) = Default::default();
                    }
                }
            }
        }
        Ok(total)
    }

    /// Shows `visitor` the terms of a turn's patterns.
    fn show(
        &mut self,
        turn: &Turn,
        strip: &Piece,
        (sheets, tables): (&[Sheet], &HashMap<Name, Table>),
        monitor: &Monitor,
        visitor: &mut Visitor,
    ) -> Result<()> {
        let read = |name @ (sheet, _): Name, ways: &mut [Vec<u64>; 2]| {
            let Sheet { places, colour, .. } = &sheets[sheet];
            tables[&name].read(places, &mut ways[*colour as usize]);
        };
        read(turn.common, &mut self.ways);
        for (other, &pattern) in turn.others.iter().zip(&turn.patterns) {
            read(other.0, &mut self.ways);
            let terms = Terms {
                pattern: strip.patterns[pattern],
                strip,
                ways: [&self.ways[0], &self.ways[1]],
            };
            visitor(&terms, &mut |squares| {
                let shop = (&mut self.shop, &mut self.weights);
                pass_back(self.split, &terms, shop, self.method, squares, monitor)
            })?;
        }
        Ok(())
    }
}

impl<V: Lanes> Counter for Kernel<'_, V> {
    fn twin(&self) -> Box<dyn Counter + '_> {
        let shop = self.shop.twin(self.budgets.more_lists);
        Box::new(Kernel {
            shop,
            multiplier: Multiplier::default(),
            ways: Default::default(),
            weights: Vec::new(),
            ..*self
        })
    }

    fn insist(&mut self, method: Method) {
        self.method = Some(method);
    }

    fn grain(&self, piece: &Piece, cost: u64) -> Grain {
        sizing::grain(piece, cost)
    }

    fn effort(&self, piece: &Piece) -> f64 {
        /// Nanoseconds for each term: to find its cells, and in each turn to multiply them.
        const TERM: [f64; 2] = [6.0, 1.0];
        if piece.cost() == 0 {
            return 0.0;
        }
        let Layout { plans, turns } = Layout::new(self.split, piece, 8 * V::BYTES);
        let terms = (piece.columns[0].sets.len() * piece.columns[1].sets.len()) as f64;
        plans.iter().map(|plan| plan.time).sum::<f64>()
            + terms * (TERM[0] + TERM[1] * turns.len() as f64)
    }

    /// A column with open squares of one colour only, such as a fixed queen's, rules out half of the sets. Those
    /// are left out first.
    fn visit(
        &mut self,
        piece: &Piece,
        monitor: &Monitor,
        advance: &dyn Fn(u64),
        mut visitor: Option<&mut Visitor>,
    ) -> Result<u128> {
        let usable = [true, false].map(|black| self.split.usable_columns(black));
        if usable[0] == usable[1] {
            return self.count_all(piece, monitor, advance, visitor);
        }
        let mut total = 0;
        for (black, first, second) in [(true, usable[0], usable[1]), (false, usable[1], usable[0])]
        {
            let patterns: Vec<Pattern> = piece
                .patterns
                .iter()
                .copied()
                .filter(|pattern| pattern.first_is_black() == black)
                .collect();
            let fits = |side: usize, set: Set| {
                set & !first[side] == 0 && first[side] & !second[side] & !set == 0
            };
            let sets = [0, 1].map(|side| {
                piece.columns[side]
                    .sets
                    .iter()
                    .copied()
                    .filter(|&set| fits(side, set))
                    .collect::<Vec<Set>>()
            });
            // Without symmetry no set is `below`.
            let columns = [0, 1].map(|side| Columns {
                sets: &sets[side],
                ..piece.columns[side]
            });
            let cost: u64 = patterns.iter().map(|&pattern| piece.cost_of(pattern)).sum();
            let narrowed = Piece { patterns, columns };
            advance(cost - narrowed.cost());
            total += self.count_all(&narrowed, monitor, advance, visitor.as_deref_mut())?;
        }
        Ok(total)
    }
}
