//! The programs that learners are shown, and the line of each event.

use bezzel::trace::{Code, Event, Method, Syntax, Trace};
use bezzel::{Puzzle, Square};

use super::steps;
use crate::common::bezzel;

#[test]
fn each_event_belongs_to_the_line_of_code_that_causes_it() {
    for (method, call, test, place, take_back) in [
        (
            Method::Marks,
            "fn solve(",
            "let safe =",
            "mark(n,",
            "*grid = saved;",
        ),
        (
            Method::Array,
            "fn solve(",
            "let attacker =",
            "queens.push(",
            "queens.pop()",
        ),
        (
            Method::Bits,
            "let mut free =",
            "",
            "queens.push(",
            "queens.pop()",
        ),
    ] {
        let code = Code::of(method);
        assert!(code.lines().len() < 32 && !code.lines().concat().contains("watch"));
        for step in steps(method, 4) {
            let start = match step.event() {
                Event::Call { .. } => call,
                Event::Test { .. } => test,
                Event::Place { .. } => place,
                Event::TakeBack { .. } => take_back,
                _ => "out.solution(",
            };
            assert!(
                code.lines()[code.line_of(step.event())]
                    .trim()
                    .starts_with(start),
                "{step:?}"
            );
        }
    }
}

#[test]
fn every_event_has_its_own_line_in_every_program() {
    let mut puzzle = Puzzle::new(5);
    puzzle.block(Square::new(1, 2)).unwrap();
    for &method in Method::EVERY {
        for syntax in [Syntax::Cpp, Syntax::Python, Syntax::Java, Syntax::Rust] {
            let code = Code::program(method, syntax);
            assert!(code.lines().len() < 60 && !code.lines().concat().contains('@'));
            for step in Trace::of(method, &puzzle).unwrap() {
                let words: &[&str] = match step.event() {
                    Event::Call { .. } => &["solve(", "free = ", "next_row(", "nextRow("],
                    Event::Test { .. } => &["if safe(", "if (safe(", "grid[row][column] == 0"],
                    Event::Place { .. } => &["mark(", "strike(", ".push", ".add(", ".append("],
                    Event::TakeBack { .. } => &["= saved", ".pop", ".remove(", "= -1", "= None"],
                    Event::Solution => &["print("],
                    _ => &["for "],
                };
                let line = code.lines()[code.line_of(step.event())];
                assert!(
                    words.iter().any(|word| line.contains(word)),
                    "{method:?} {syntax:?}: {line}"
                );
            }
        }
    }
}

#[test]
fn the_language_of_a_listing_may_follow_a_space() {
    assert_eq!(
        bezzel("trace --code cpp").answer(),
        bezzel("trace --code=cpp").answer()
    );
    assert_eq!(
        bezzel("trace --code 4").answer(),
        bezzel("trace --code").answer()
    );
}
