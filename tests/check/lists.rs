//! Whole lists, the first few solutions, and puzzles.

use super::*;

#[test]
fn the_whole_list_passes_in_either_order_and_from_the_tutorials() {
    for flags in ["", "--by columns", "--base 0"] {
        check(
            &format!("--all --ordered {flags}"),
            bezzel(&format!("list 9 {flags}")).answer(),
        )
        .answer();
    }
    for name in ["lines-8", "stars-8"] {
        let answer = bezzel(&format!("check tests/data/tutorial/{name}.txt --ordered")).answer();
        assert_eq!(
            answer,
            "Right: all 92 solutions for N = 8, each once, in order.\n"
        );
    }
}

#[test]
fn missing_repeated_wrong_and_misplaced_boards_are_each_named() {
    let all = bezzel("list 8").answer();
    let mut lines: Vec<&str> = all.lines().collect();
    lines.remove(0);
    lines[40..].rotate_right(1);
    lines.extend([lines[2], "1 2 3 4 5 6 7 8"]);
    let (text, flags) = (lines.join("\n"), "--all --ordered");
    let report = report(flags, &text);
    assert_eq!(
        report["all"]["missing"],
        json!([[
            [1, 1],
            [2, 5],
            [3, 8],
            [4, 6],
            [5, 3],
            [6, 7],
            [7, 2],
            [8, 4]
        ]])
    );
    assert_eq!(
        report["all"]["repeated"],
        json!([{"board": 92, "first": 3}])
    );
    assert_eq!(report["all"]["wrong"], json!([93]));
    assert_eq!(
        report["all"]["misplaced"],
        json!([{"board": 41, "after": 91}])
    );
    assert!(causes(&report).is_empty());
    let out = check(flags, &text).out;
    assert!(out.contains("Missing: 1 5 8 6 3 7 2 4\n"), "{out}");
    assert!(
        out.ends_with(
            "1 missing, 1 repeated, 1 invalid, 1 out of order.\nNo cause can be told from this output. \
             `bezzel debug` looks for one in the program itself.\n"
        ),
        "{out}"
    );
}

#[test]
fn boards_and_counts_are_judged_against_a_puzzle() {
    let blocks = "--block 3,3 --block 6,6 --block 6,7 --block 7,4";
    assert!(
        check(
            &format!("--ordered {blocks}"),
            bezzel(&format!("list 8 {blocks}")).answer()
        )
        .answer()
        .contains("all 65")
    );
    assert_eq!(
        causes(&report(
            &format!("--all {blocks}"),
            bezzel("list 8").answer()
        )),
        ["puzzle_ignored"]
    );
    bezzel(&format!("check --size 8 --count 65 {blocks}")).answer();
    assert_eq!(
        bezzel(&format!("check --size 8 --count 92 {blocks}")).code,
        Some(1)
    );
    check("--queen 3,3 --queen 6,4", "7 1 3 8 6 4 2 5").answer();
    let board = &report("--queen 1,1 --block 1,2", "2 4 1 3")["boards"][0];
    let found = ["valid", "passed", "on_blocked", "lacks_fixed"].map(|key| board[key].clone());
    assert_eq!(
        found,
        [json!(true), json!(false), json!([[1, 2]]), json!([[1, 1]])]
    );
    let uva = "--queen 1,2 --by columns";
    check(
        &format!("--ordered {uva}"),
        bezzel(&format!("list 8 {uva}")).answer(),
    )
    .answer();
    check("--all --size 4 --queen 1,1", "No solution").answer();
    check("--board -", "").fails(2, "both");
}

#[test]
fn the_first_solutions_must_be_just_those_in_order() {
    let three = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n";
    for (first, text, code) in [
        (3, three, 0),
        (3, &format!("{three}4\n"), 0),
        (3, &format!("{three}3\n"), 1),
        (4, three, 1),
        (2, three, 1),
        (9, "2 4 1 3\n3 1 4 2", 0),
        (2, "3 1 4 2\n2 4 1 3", 1),
        (1, &bezzel("solve 31 --first").answer(), 0),
    ] {
        assert_eq!(
            check(&format!("--first {first}"), text).code,
            Some(code),
            "{text}"
        );
    }
    assert_eq!(report("--first 2", three)["all"]["extra"], json!([3]));

    check("--first 0", three).fails(2, "--first");
}

#[test]
fn no_boards_pass_only_where_there_are_none() {
    for text in ["", "No solution.\n", "无解", "[]", "Total: 0\n"] {
        check("--all --size 3", text).answer();
        assert_eq!(check("--all --size 4", text).code, Some(1));
        assert_eq!(check("", text).code, Some(2));
    }
}
