//! The search tree and its picture.

use bezzel::Puzzle;
use bezzel::trace::{Event, Kind, Method, Scope, Trace, Tree, Visit};

use super::{puzzles, searches, steps};
use crate::common::bezzel;

#[test]
fn the_tree_has_a_node_for_each_call_and_grows_in_step_with_the_search() {
    for (method, size) in searches(6) {
        let (tree, all) = (
            Tree::of(Method::Array, &Puzzle::new(size), &Scope::default()).unwrap(),
            steps(method, size),
        );
        let calls = all
            .iter()
            .filter(|step| matches!(step.event(), Event::Call { .. }));
        assert!(
            calls
                .map(|step| step.columns().flatten().collect::<Vec<_>>())
                .eq(tree.nodes().iter().map(|n| n.queens.clone()))
        );
        let dead_ends = tree
            .nodes()
            .iter()
            .filter(|node| node.kind == Kind::DeadEnd)
            .count();
        assert_eq!(dead_ends as u64, all.last().unwrap().counters().dead_ends);
        for step in &all {
            let grown = step.counters().placements as usize + 1;
            let visits: Vec<Visit> = tree.nodes().iter().map(|node| node.visit(step)).collect();
            assert!(
                visits
                    .iter()
                    .enumerate()
                    .all(|(index, &visit)| (visit != Visit::Ahead) == (index < grown))
            );
            assert_eq!(
                visits.iter().filter(|&&visit| visit == Visit::Open).count(),
                step.placed().len() + 1
            );
        }
    }
}

#[test]
fn a_growing_tree_shows_just_what_the_counters_have() {
    for (method, puzzle) in puzzles() {
        for step in Trace::of(method, &puzzle).unwrap().take(400) {
            let (tree, counters) = (
                Tree::so_far(&step, &Scope::default()).unwrap(),
                step.counters(),
            );
            let count = |kind| tree.nodes().iter().filter(|node| node.kind == kind).count() as u64;
            let shown = [
                tree.nodes().len() as u64,
                count(Kind::DeadEnd),
                count(Kind::Solution),
            ];
            assert_eq!(
                shown,
                [counters.calls, counters.dead_ends, counters.solutions],
                "{step:?}"
            );
            if method.tests_squares() && puzzle.is_open() {
                let marks: usize = tree
                    .nodes()
                    .iter()
                    .map(|node| node.safe.len() + node.pruned.len())
                    .sum();
                assert_eq!(marks as u64, counters.tests);
            }
        }
    }
    assert!(
        bezzel("trace 5 --format svg --limit 70")
            .answer()
            .contains("11 calls, 0 dead ends")
    );
}

#[test]
fn boards_on_one_level_of_the_tree_never_overlap() {
    let tree = Tree::of(Method::Array, &Puzzle::new(7), &Scope::default()).unwrap();
    assert_eq!(tree.nodes().len(), 552);
    for level in 0..=7 {
        let places = tree
            .nodes()
            .iter()
            .filter(|node| node.queens.len() == level)
            .map(|node| node.x);
        assert!(places.is_sorted_by(|left, right| left + 1.0 <= *right));
    }
}

#[test]
fn the_tree_around_any_step_is_small_and_holds_its_board() {
    for size in [0, 4, 12, 32] {
        for step in Trace::of(Method::Array, &Puzzle::new(size))
            .unwrap()
            .step_by(37)
            .take(100)
        {
            let tree = Tree::around(&step, 60);
            assert!(tree.nodes().len() <= 60 && (size != 4 || tree.nodes().len() == 17));
            assert!(
                tree.nodes()
                    .iter()
                    .any(|node| step.columns().flatten().eq(node.queens.iter().copied()))
            );
        }
    }
}

/// `TRYCMD=overwrite cargo test --test main trace::` draws them anew.
#[test]
fn the_pictures_in_the_manual_are_current() {
    for (name, args) in [
        ("4", "4"),
        ("5", "5"),
        ("4-zh", "4 --lang zh"),
        ("5-zh", "5 --lang zh"),
    ] {
        let path = format!("{}/docs/images/tree-{name}.svg", env!("CARGO_MANIFEST_DIR"));
        let drawn = bezzel(&format!("trace {args} --format svg")).answer();
        if std::env::var("TRYCMD").as_deref() == Ok("overwrite") {
            std::fs::write(&path, &drawn).unwrap();
        }
        assert!(
            std::fs::read_to_string(&path).unwrap() == drawn,
            "{path} is stale"
        );
    }
}

#[test]
fn the_picture_has_a_board_for_each_call_and_a_cross_for_each_rejection() {
    for (args, calls, rejections) in [
        ("4", 17, 60 - 16),
        ("8 --depth 1", 9, 22),
        ("8 --branch 1,5,8,6,3", 4, 21),
    ] {
        let svg = bezzel(&format!("trace {args} --format svg")).answer();
        let count = |part| svg.matches(part).count();
        assert_eq!(
            (count(r#"class="node""#), count(r##""#tree-pruned" x="##)),
            (calls, rejections),
            "{args}"
        );
    }
    assert_eq!(
        bezzel("trace 8 --first --format svg")
            .answer()
            .matches(r#"class="node""#)
            .count(),
        114
    );
}

#[test]
fn a_tree_too_large_to_draw_is_refused_with_an_option_that_then_works() {
    for (args, remedy) in [
        ("8", "--depth 2"),
        ("8", "--first"),
        ("32", "--depth 1"),
        ("12 --branch 1", "--depth 3"),
        ("12 --limit 99999999999", "--depth 2"),
    ] {
        bezzel(&format!("trace {args} --format svg")).fails(2, remedy);
        let args = args.trim_end_matches(" --limit 99999999999");
        assert!(
            bezzel(&format!("trace {args} --format svg {remedy}"))
                .answer()
                .ends_with("</svg>\n")
        );
    }
    bezzel("trace 32 --first --format svg").fails(2, "--limit");
}
