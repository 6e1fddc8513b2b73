//! One moment of a search.

use super::{Attack, Counters, Event, Frame, MAX_SIZE, Method, Retreat, State, probe};
use crate::{Board, Square};

/// A search just after one event. It owns no heap memory, and [`Trace::after`](super::Trace::after) goes on
/// from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) method: Method,
    pub(super) size: u32,
    pub(super) number: u64,
    pub(super) event: Event,
    pub(super) counters: Counters,
    /// The first `placed` are the queens' columns, and the rest are 0.
    pub(super) columns: [u8; MAX_SIZE as usize],
    pub(super) placed: u8,
    /// How the innermost call would end if it returned now.
    pub(super) ending: Retreat,
}

impl Step {
    /// Step 0, before the first event. No public call returns it.
    pub(super) fn origin(method: Method, size: u32) -> Step {
        Step {
            method,
            size,
            number: 0,
            event: Event::Call { row: 0 },
            counters: Counters::default(),
            columns: [0; MAX_SIZE as usize],
            placed: 0,
            ending: Retreat::DeadEnd,
        }
    }

    /// The method that is running.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The number of rows.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The number of events so far. The first call is step 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// What has just happened.
    pub fn event(&self) -> Event {
        self.event
    }

    /// The work so far, this event included.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// The row of the call in which the event happened, which is also the depth of that call.
    pub fn row(&self) -> u32 {
        self.event.square().map_or(self.placed.into(), |square| square.row)
    }

    /// The column of each queen on the board, from the top.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = u32> + Clone + '_ {
        self.columns[..self.placed.into()].iter().map(|&column| column.into())
    }

    /// The board.
    pub fn board(&self) -> Board {
        let queens = (0..).zip(self.queens()).map(|(row, column)| Square::new(row, column));
        Board::new(self.size, queens).expect("the queens are on the board")
    }

    /// The topmost queen on the board that attacks `square`, which may be in any row.
    pub fn attack_on(&self, square: Square) -> Option<Attack> {
        Attack::on(square, self.queens())
    }

    /// The variables of the innermost call.
    pub fn state(&self) -> State {
        self.states().pop().expect("each event happens in a call")
    }

    /// The calls that have begun and not returned, outermost first.
    pub fn stack(&self) -> Vec<Frame> {
        let frame = |(row, state): (u32, State)| {
            let reached = self.event.square().map(|square| square.column);
            let columns = if row < self.size { 0..self.size } else { 0..0 };
            let attack = |column| Attack::on(Square::new(row, column), self.queens().take(row as usize));
            let column = self.queens().nth(row as usize).or(reached);
            Frame { row, column, attacks: columns.map(attack).collect(), state }
        };
        (0..).zip(self.states()).map(frame).collect()
    }

    /// A rough share of the search that is behind this step, from 0 to 1. It never falls.
    pub fn progress(&self) -> f64 {
        // As if the safe squares of a row led to equal work.
        let (mut done, mut width) = (0.0, 1.0);
        for (row, reached) in (0..).zip(self.queens().chain([self.columns_done()])).take(self.size as usize) {
            let above = self.queens().take(row as usize);
            let safe =
                |end| (0..end).filter(|&c| Attack::on(Square::new(row, c), above.clone()).is_none()).count();
            width /= safe(self.size).max(1) as f64;
            done += width * safe(reached) as f64;
        }
        done
    }

    /// How many columns are done with, in the row below the last queen.
    pub(super) fn columns_done(&self) -> u32 {
        match self.event {
            Event::Test { square, .. } => square.column,
            Event::TakeBack { square, .. } => square.column + 1,
            _ => 0,
        }
    }

    fn states(&self) -> Vec<State> {
        let mut states = Vec::new();
        probe::inspect(*self, &mut |memory| states.push(memory.to_state(self.size)));
        states
    }
}
