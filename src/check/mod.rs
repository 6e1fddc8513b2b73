//! Verdicts on boards.
