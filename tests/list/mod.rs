//! `bezzel list`, and the library behind it.

mod boards;
mod endings;
mod formats;
mod skipping;

use crate::common::{Run, bezzel, command};
use bezzel::list::{self, Listing, Options};
use bezzel::notation::{Format, Style, Writer};
use bezzel::{Board, Error, Monitor, Puzzle, Square, Threads};

fn listed(
    puzzle: &Puzzle,
    style: Style,
    threads: usize,
    skip: usize,
    limit: Option<usize>,
) -> String {
    let mut options = Options::default();
    options.threads = Threads::new(threads).unwrap();
    (options.skip, options.limit) = (skip as u128, limit.map(|limit| limit as u128));
    let mut text = Vec::new();
    Listing::new(puzzle, style, &options)
        .unwrap()
        .write(&mut text, &Monitor::new())
        .unwrap();
    String::from_utf8(text).unwrap()
}

fn written(boards: &[Board], style: Style) -> Result<String, Error> {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text, style);
    boards.iter().try_for_each(|board| writer.write(board))?;
    writer.finish()?;
    Ok(String::from_utf8(text).unwrap())
}
