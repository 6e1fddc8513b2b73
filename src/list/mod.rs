//! The `list` module.
