//! The `count` module.
