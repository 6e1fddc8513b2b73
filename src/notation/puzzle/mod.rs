//! Puzzles as files.
