//! Counts that run for days.
