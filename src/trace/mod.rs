//! The search, step by step.
