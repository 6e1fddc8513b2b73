//! The reader of boards, through the library.

use std::fs;
use std::path::Path;

use bezzel::check::{Options, check};
use bezzel::notation::{Format, NumberRows, ReadOptions, Style, Writer, read};
use bezzel::{Base, Board, By, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const TEXT_FORMATS: [Format; 10] = [
    Format::Line,
    Format::Board,
    Format::Grid,
    Format::Stars,
    Format::Matrix,
    Format::Json,
    Format::Jsonl,
    Format::Pairs,
    Format::Squares,
    Format::Fen,
];

struct Case {
    name: &'static str,
    options: ReadOptions,
    expected: &'static str,
    text: String,
}

fn cases() -> Vec<Case> {
    let case = |case: &'static str| {
        let (head, text) = case.split_once('\n').unwrap();
        let head: Vec<&str> = head.split('|').map(str::trim).collect();
        let mut options = ReadOptions::default();
        match head[1].split_once(' ') {
            Some(("--size", size)) => options.size = size.parse().ok(),
            Some(("--by", "columns")) => options.by = By::Columns,
            _ if head[1] == "--partial" => options.partial = true,
            _ => assert_eq!(head[1], ""),
        }
        let text = text
            .replace('→', "\t")
            .replace('␛', "\x1b")
            .replace('␣', " ")
            + "\n";
        Case {
            name: head[0],
            options,
            expected: head[2],
            text,
        }
    };
    include_str!("data/outputs.txt")
        .split("\n=== ")
        .skip(1)
        .map(case)
        .collect()
}

/// Each board as its rows' columns from 1, or else the error.
fn outcome(text: impl AsRef<[u8]>, options: &ReadOptions) -> String {
    let spell = |board: &Board| {
        let column = |row| {
            board
                .queens()
                .iter()
                .filter(|q| q.row == row)
                .fold(0, |n, q| 10 * n + q.column + 1)
        };
        (0..board.size())
            .map(|row| column(row).to_string())
            .collect::<String>()
    };
    match read(text.as_ref(), options) {
        Ok(reading) => reading
            .boards
            .iter()
            .map(spell)
            .collect::<Vec<_>>()
            .join(" "),
        Err(error) => format!("error: {error}"),
    }
}

fn written(boards: &[Board], style: Style) -> Vec<u8> {
    let mut text = Vec::new();
    let mut writer = Writer::new(&mut text, style).numbered_after(0);
    for board in boards {
        writer
            .write_marked(board, &bezzel::check::conflicts(board))
            .unwrap();
    }
    writer.finish().unwrap();
    text
}

fn reads_back(boards: &[Board], style: Style, options: &ReadOptions) -> Result<(), TestCaseError> {
    let text = written(boards, style);
    let got = read(&text, options)
        .map(|it| it.boards)
        .map_err(|it| it.to_string());
    prop_assert!(
        got.as_deref() == Ok(boards),
        "{:?}\n{}",
        got.err(),
        String::from_utf8_lossy(&text)
    );
    Ok(())
}

fn styles() -> impl Iterator<Item = Style> {
    TEXT_FORMATS.into_iter().flat_map(|format| {
        (0..if format == Format::Board { 8 } else { 4 }).map(move |bits| {
            let mut style = Style::new(format);
            style.base = [Base::One, Base::Zero][bits & 1];
            style.by = [By::Rows, By::Columns][bits >> 1 & 1];
            style.colour = bits >= 4;
            style
        })
    })
}

#[test]
fn the_outputs_of_ordinary_programs_are_read_as_meant_or_refused_with_the_reason() {
    let mut wrong = Vec::new();
    for Case {
        name,
        options,
        expected,
        text,
    } in cases()
    {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for got in [
            text.as_bytes(),
            text.trim_end_matches('\n').as_bytes(),
            &utf16,
        ]
        .map(|b| outcome(b, &options))
        {
            let is_refused = |cause| got.starts_with("error: ") && got.contains(cause);
            if !expected
                .strip_prefix("error: ")
                .map_or(got == expected, is_refused)
            {
                wrong.push(format!("{name}: {got}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_flag_settles_what_rows_of_numbers_are() {
    let mut options = ReadOptions::default();
    for (numbers, expected) in [
        (NumberRows::Lists, "12 21"),
        (NumberRows::Pairs, "21"),
        (NumberRows::Grid, "21"),
    ] {
        options.numbers = Some(numbers);
        assert_eq!(outcome("0 1\n1 0\n", &options), expected);
    }
}

#[test]
fn the_reading_tells_what_was_assumed_and_skipped() {
    let reading = read(
        b"Answer 1:\n1 3 3 2\nAnswer 2:\n1 1 3 2\n7 ms\n",
        &ReadOptions::default(),
    )
    .unwrap();
    assert_eq!(reading.lines, [2, 4]);
    assert_eq!(
        reading.to_string(),
        "Read 2 boards of 4×4 from lists of each row's column, counted from 1.\n\
         Nothing shows whether the numbers count from 0 or 1; `base` settles it.\n\
         Skipped 3 lines, such as `Answer 1:` (line 1), `7 ms` (line 5)."
    );
}

#[test]
fn the_smallest_solutions_read_back_from_every_format() {
    for size in [1, 4, 5] {
        let boards: Vec<Board> = bezzel::list::solutions(&bezzel::Puzzle::new(size))
            .unwrap()
            .collect();
        for style in styles() {
            let mut options = ReadOptions::default();
            options.by = style.by;
            reads_back(&boards, style, &options).unwrap();
        }
    }
}

fn permutation(size: u32) -> impl Strategy<Value = Board> {
    Just(Vec::from_iter(0..size))
        .prop_shuffle()
        .prop_map(|columns| Board::from_columns(columns).unwrap())
}

fn scattering(size: u32) -> impl Strategy<Value = Board> {
    let square = (0..size, 0..size).prop_map(|(row, column)| Square::new(row, column));
    prop::collection::vec(square, 1..=size as usize)
        .prop_map(move |queens| Board::new(size, queens).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(1848), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn full_boards_read_back_from_every_format(
        boards in prop_oneof![10 => 3..13u32, 2 => 13..40u32, 1 => 99..104u32]
            .prop_flat_map(|size| prop::collection::vec(permutation(size), 1..5)),
    ) {
        for style in styles() {
            let mut options = ReadOptions::default();
            options.by = style.by;
            reads_back(&boards, style, &options)?;
        }
    }

    #[test]
    fn any_queens_read_back_from_every_format_that_can_say_them(
        boards in (4..13u32).prop_flat_map(|size| prop::collection::vec(scattering(size), 1..4)),
    ) {
        for style in styles().filter(|style| style.format != Format::Line) {
            // One queen to a line is one board.
            let is_list = matches!(style.format, Format::Pairs | Format::Squares);
            if is_list && boards.len() > 1 && boards.iter().all(|board| board.queens().len() == 1) {
                continue;
            }
            let mut options = ReadOptions::default();
            (options.partial, options.size, options.base) = (true, Some(boards[0].size()), Some(style.base));
            reads_back(&boards, style, &options)?;
        }
    }
}

#[test]
fn seeded_mutations_of_the_samples_never_panic() {
    let folder =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/boards")).unwrap();
    let mut samples: Vec<Vec<u8>> = folder
        .map(|entry| fs::read(entry.unwrap().path()).unwrap())
        .collect();
    samples.extend(cases().into_iter().map(|case| case.text.into_bytes()));
    samples.retain(|sample| (1..1000).contains(&sample.len()));
    samples.sort();
    let (mut random, mut accepted) = (Xoshiro256PlusPlus::seed_from_u64(1848), 0);
    for round in 0..15_000 {
        let mut text = samples[round % samples.len()].clone();
        for _ in 0..random.random_range(1..4) {
            let other = &samples[random.random_range(0..samples.len())];
            let (at, from) = (
                random.random_range(0..=text.len()),
                random.random_range(0..other.len()),
            );
            let end = text.len().min(at + random.random_range(0..3));
            text.splice(
                at..end,
                other[from..]
                    .iter()
                    .copied()
                    .take(random.random_range(0..4)),
            );
        }
        let mut options = Options::default();
        options.verdict_only = !text.len().is_multiple_of(100);
        options.reading.partial = round % 5 == 0;
        options.reading.size = (round % 7 == 0).then_some(4);
        if let Ok(report) = check(&text, &options) {
            serde_json::from_str::<serde_json::Value>(&report.json().to_string()).unwrap();
            assert!(!format!("{report}{}", report.reading).contains('\x1b'));
            accepted += 1;
        }
    }
    assert!(
        accepted > 1500,
        "only {accepted} mutations reached a verdict"
    );
}
