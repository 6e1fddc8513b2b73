//! The tests of the command and of the public library. They are one program, which builds sooner than many.

mod check;
mod class;
mod climb;
mod common;
mod compose;
mod count;
mod count_puzzles;
mod cuda;
mod decoding;
mod grade;
mod hopeless;
mod journal;
mod list;
mod man;
mod memory;
mod promised;
mod puzzles;
mod reading;
mod research;
mod show;
mod solve;
mod styles;
mod trace;
mod web;
mod words;
