//! `bezzel.solutions`

use std::task::Poll;

use bezzel::{Base, list};
use pyo3::prelude::*;

use crate::arguments::Value;
use crate::board::Board;
use crate::errors::OrRaise;
use crate::puzzle::Puzzle;

/// An iterator of boards, from `solutions`. After Ctrl-C it goes on from where it was.
#[pyclass(module = "bezzel")]
pub struct Solutions {
    search: list::Solutions,
    base: Base,
}

/// The solutions of `puzzle`, a size or a `Puzzle` with at most 64 free rows, in lexicographic order.
///
/// Each is found when it is asked for. `up_to_symmetry` gives only the first of each class.
#[pyfunction]
#[pyo3(signature = (puzzle, *, up_to_symmetry = false, base = None))]
pub fn solutions(puzzle: &Value, up_to_symmetry: bool, base: Option<&Value>) -> PyResult<Solutions> {
    let Puzzle { inner: puzzle, base } = Puzzle::given(puzzle, base)?;
    let search = if up_to_symmetry { list::up_to_symmetry(&puzzle) } else { list::solutions(&puzzle) };
    Ok(Solutions { search: search.or_raise()?, base })
}

#[pymethods]
impl Solutions {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Board>> {
        let search = &mut self.search;
        py.check_signals()?;
        // Most boards come sooner than the lock could be won back from a busy thread, so it is released only
        // once the search pauses, which it does every few milliseconds.
        let mut next = search.poll();
        loop {
            if let Poll::Ready(board) = next {
                return Ok(board.map(|inner| Board { inner, base: self.base }));
            }
            py.check_signals()?;
            next = py.detach(|| search.poll());
        }
    }
}
