//! The flags that state a puzzle.
