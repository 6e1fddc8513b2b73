//! One solution.
