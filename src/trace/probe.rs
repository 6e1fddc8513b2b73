//! Turns what a method reports into steps, and lets a recursive function pause and resume.
//!
//! A paused search keeps no stack, only its last [`Step`]. To resume, the method is called again from the
//! top. The probe sends every call straight back unless it lies on the path of the step's queens, and stays
//! silent until the step's event comes round again. By then the method has rebuilt its own stack, grids and
//! masks, at the cost of one pass over each filled row. To pause, the probe sends every call back.

use std::mem::discriminant;

use super::state::Memory;
use super::{Attack, Event, Retreat, Step};
use crate::Square;

/// Sees each new step with the method's memory, and says whether to go on.
pub type Visitor<'a> = &'a mut dyn FnMut(&Step, Memory) -> bool;
/// Sees the memory of each call on the stack, outermost first, as the search finds its way back.
pub type Inspector<'a> = &'a mut dyn FnMut(Memory);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Resuming,
    Running,
    Paused,
}

/// Each reporting function returns whether the method should go on with the present call.
pub struct Probe<'a> {
    step: &'a mut Step,
    phase: Phase,
    visitor: Option<Visitor<'a>>,
    inspector: Option<Inspector<'a>>,
}

/// Moves `step` on until `visitor` says to stop. Returns `false` if the search ended first.
pub fn run(step: &mut Step, visitor: Visitor) -> bool {
    let (method, size) = (step.method, step.size);
    let phase = if step.number == 0 { Phase::Running } else { Phase::Resuming };
    let mut probe = Probe { step, phase, visitor: Some(visitor), inspector: None };
    method.search(size, &mut probe);
    probe.phase == Phase::Paused
}

/// Rebuilds the method's stack at `step`, for `inspector` to see.
pub fn inspect(mut step: Step, inspector: Inspector) {
    let (method, size) = (step.method, step.size);
    let mut probe =
        Probe { step: &mut step, phase: Phase::Resuming, visitor: None, inspector: Some(inspector) };
    method.search(size, &mut probe);
}

impl Probe<'_> {
    pub fn call(&mut self, queens: &[usize], memory: Memory) -> bool {
        let on_path = || self.step.queens().take(queens.len()).eq(queens.iter().map(|&column| column as u32));
        if self.phase == Phase::Resuming && !on_path() {
            return false;
        }
        self.report(Event::Call { row: queens.len() as u32 }, memory)
    }

    /// A test by the marks method. Its grid does not say who attacks, so the probe finds out.
    pub fn look(&mut self, row: usize, column: usize, safe: bool, memory: Memory) -> bool {
        let square = square(row, column);
        let explain = !safe && self.phase == Phase::Running;
        let attack = explain.then(|| Attack::on(square, self.step.queens()).expect("a queen made each mark"));
        self.report(Event::Test { square, attack }, memory)
    }

    /// A test by the array method, which compared the square with each queen down to the attacker's row.
    pub fn compare(&mut self, row: usize, column: usize, attacker: Option<usize>, memory: Memory) -> bool {
        if self.phase == Phase::Running {
            self.step.counters.comparisons += attacker.map_or(row, |last| last + 1) as u64;
        }
        let tested = square(row, column);
        let attack = attacker.map(|row| {
            Attack::by(square(row, self.step.columns[row].into()), tested).expect("the attacker attacks")
        });
        self.report(Event::Test { square: tested, attack }, memory)
    }

    pub fn place(&mut self, row: usize, column: usize, memory: Memory) -> bool {
        self.report(Event::Place { square: square(row, column) }, memory)
    }

    pub fn take_back(&mut self, row: usize, column: usize, memory: Memory) -> bool {
        let after = self.step.ending;
        self.report(Event::TakeBack { square: square(row, column), after }, memory)
    }

    /// Takes the board of the next [`Event::Solution`] from the method's own list.
    pub fn solution(&mut self, queens: &[usize]) {
        for (kept, &column) in self.step.columns.iter_mut().zip(queens) {
            *kept = column as u8;
        }
    }

    pub fn solved(&mut self, memory: Memory) -> bool {
        self.report(Event::Solution, memory)
    }

    #[inline]
    fn report(&mut self, event: Event, memory: Memory) -> bool {
        match self.phase {
            Phase::Resuming => self.retrace(event, memory),
            Phase::Running => {
                record(self.step, event);
                if !self.visitor.as_mut().is_some_and(|visit| visit(self.step, memory)) {
                    self.phase = Phase::Paused;
                }
            }
            Phase::Paused => {}
        }
        self.phase != Phase::Paused
    }

    /// Only one call in each row runs while resuming, so a kind of event and a square tell the place.
    fn retrace(&mut self, event: Event, memory: Memory) {
        let goal = self.step.event;
        let arrived = match (event, goal) {
            (Event::Call { .. }, _) => event == goal,
            _ => discriminant(&event) == discriminant(&goal) && event.square() == goal.square(),
        };
        if let Some(inspect) = &mut self.inspector {
            let descends = matches!(event, Event::Place { square }
                if self.step.queens().nth(square.row as usize) == Some(square.column));
            if arrived || descends {
                inspect(memory);
            }
        }
        if arrived {
            self.phase = if self.visitor.is_some() { Phase::Running } else { Phase::Paused };
        }
    }
}

#[inline]
fn record(step: &mut Step, event: Event) {
    step.number += 1;
    step.event = event;
    match event {
        Event::Call { .. } => {
            step.counters.calls += 1;
            step.ending = Retreat::DeadEnd;
        }
        Event::Test { .. } => step.counters.tests += 1,
        Event::Place { square } => {
            step.counters.placements += 1;
            step.columns[square.row as usize] = square.column as u8;
            step.placed += 1;
        }
        Event::TakeBack { square, after } => {
            step.counters.dead_ends += u64::from(after == Retreat::DeadEnd);
            step.columns[square.row as usize] = 0;
            step.placed -= 1;
            step.ending = Retreat::Exhausted;
        }
        Event::Solution => {
            step.counters.solutions += 1;
            step.ending = Retreat::Solution;
        }
    }
}

fn square(row: usize, column: usize) -> Square {
    Square::new(row as u32, column as u32)
}
