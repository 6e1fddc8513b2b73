//! `bezzel show`

use crate::common::{Run, bezzel, bezzel_with_input};

fn show(flags: &str, input: impl AsRef<[u8]>) -> Run {
    bezzel_with_input(&format!("show - {flags}"), input)
}

#[test]
fn a_board_is_drawn_with_its_conflicts_marked() {
    let run = show("", "1 3 2");
    assert!(run.err.starts_with("Read 1 board of 3×3"));
    assert_eq!(
        run.answer(),
        "   1  2  3\n1  ♛  ·  ·\n2  ·  · [♛]\n3  · [♛] ·\n"
    );
}

#[test]
fn every_format_converts_to_every_other() {
    let formats = [
        "line", "board", "grid", "stars", "matrix", "json", "jsonl", "pairs", "squares", "fen",
        "svg",
    ];
    let lists = formats.map(|format| bezzel(&format!("list 6 --format {format}")).answer());
    for from in &lists[..10] {
        for (format, to) in formats.iter().zip(&lists) {
            assert_eq!(&show(&format!("--format {format}"), from).answer(), to);
        }
    }
}

#[test]
fn the_conventions_of_the_output_can_differ_from_those_of_the_input() {
    assert_eq!(show("-f line", "0 2 4 1 3").answer(), "1 3 5 2 4\n");
    assert_eq!(
        show("-f line --base 0", "0 2 4 1 3").answer(),
        "0 2 4 1 3\n"
    );
    assert_eq!(
        show("-f line --to-base 0 --to-by columns", "1 3 5 2 4").answer(),
        "0 3 1 4 2\n"
    );
}

#[test]
fn a_long_list_is_cut_to_fit_a_sheet() {
    let list = bezzel("list 11").answer();
    show("-f svg", &list).fails(2, "--limit");
    let sheet = show("-f svg --skip 10 --limit 2", &list).answer();
    assert_eq!(sheet.matches("<use ").count(), 22);
    assert!(sheet.contains(">Board 12<"));
}

#[test]
fn no_text_of_the_input_reaches_a_picture() {
    let picture = show("-f svg", "<script>alert</script>\n2 4 1 3\n").answer();
    assert_eq!(picture, show("-f svg", "2 4 1 3").answer());
}

#[test]
fn what_cannot_be_shown_is_refused_with_the_reason() {
    show("", "").fails(2, "no board");
    show("-f line", "QQ..\n....\n...Q\n..Q.").fails(2, "--format grid");
    show("--size 10001 --partial", "(1,1)").fails(2, "10000 rows");
}

const PUZZLE: &str = ".Q..\n....\n...#\n#...\n";
const DRAWN: &str = "   1  2  3  4\n1  ·  ♛  ·  ·\n2  ·  ·  ·  ·\n3  ·  ·  ·  ×\n4  ×  ·  ·  ·\n";
const PICTURED: &str = r#"d="M300 200m7 7h86v86h-86zM0 300m7 7h86v86h-86z""#;

#[test]
fn a_puzzle_keeps_its_blocked_squares_however_it_is_written() {
    let csplib = "letting n = 4\nletting init = [[0,1]]\nletting blocks = [[3,4],[4,1]]";
    for text in [
        PUZZLE,
        DRAWN,
        csplib,
        &PUZZLE.replace('#', "*"),
        &PUZZLE.replace('#', "x"),
    ] {
        assert_eq!(
            [show("", text).answer(), show("-f grid", text).answer()],
            [DRAWN, PUZZLE],
            "{text}"
        );
        assert!(show("-f svg", text).answer().contains(PICTURED));
    }
    assert_eq!(
        show("--queen-mark @", PUZZLE.replace('Q', "@")).answer(),
        DRAWN
    );
    assert_eq!(
        bezzel("show --size 4 --queen 1,2 --block 3,4 --block 4,1").answer(),
        DRAWN
    );
    assert_eq!(
        show("-f grid", "n = 3\nnumdiags = 2\ndiags = [[1,1],[2,0]]").answer(),
        "##.\n##.\n..#\n"
    );
    assert!(show("-f pairs", PUZZLE).err.contains("only the queens"));
}

#[test]
fn blocked_squares_are_told_from_queens_and_from_decoration() {
    let tight = include_str!("data/hard/two-solutions-40.txt");
    for puzzle in [
        tight,
        "#...\n.#..\n..#.\n...#\n",
        "....\n.#..\n....\n....\n",
    ] {
        assert_eq!(show("-f grid", puzzle).answer(), puzzle);
    }
    assert_eq!(
        show("-f grid", "....\n.*..\n....\n....\n").answer(),
        "....\n.#..\n....\n....\n"
    );
    for board in [
        ".#../...#/#.../..#.",
        ".X../...X/X.../..X.",
        "*Q**/***Q/Q***/**Q*",
        "#Q#./.#.Q/Q.#./.#Q#",
    ] {
        assert_eq!(
            show("-f grid", board.replace('/', "\n")).answer(),
            ".Q..\n...Q\nQ...\n..Q.\n",
            "{board}"
        );
    }
}

#[test]
fn a_grid_that_could_be_a_puzzle_does_not_hide_the_boards_beside_it() {
    let run = show(
        "-f grid",
        format!("3 1 4 2\n\n{}", PUZZLE.replace('#', ".")),
    );
    assert!(
        run.code == Some(2) || run.out.starts_with("..Q.\n"),
        "{run:?}"
    );
    let run = show(
        "-f line",
        "3 1 4 2\n2 4 1 3\n\nFor example:\n.Q..\n...Q\nQ..#\n..Q.\n",
    );
    assert!(
        run.code == Some(2) || run.out.contains("3 1 4 2"),
        "{run:?}"
    );
}

#[test]
fn every_picture_of_a_puzzle_has_its_blocked_squares() {
    let on_puzzle = |args: &str| bezzel_with_input(&format!("{args} --board -"), PUZZLE).answer();
    let solved = "1  ·  ♛  ·  ·\n2  ·  ·  ·  ♛\n3  ♛  ·  ·  ×\n4  ×  ·  ♛  ·\n";
    for args in [
        "solve",
        "solve --by columns",
        "list -t 1",
        "list -t 2",
        "list --by columns",
        "sample",
    ] {
        assert!(
            on_puzzle(&format!("{args} -f svg")).contains(PICTURED),
            "{args}"
        );
        assert!(
            on_puzzle(&format!("{args} -f board")).ends_with(solved),
            "{args}"
        );
        assert_eq!(
            on_puzzle(&format!("{args} -f grid")),
            ".Q..\n...Q\nQ...\n..Q.\n"
        );
    }
    assert!(on_puzzle("count --per-square -f svg").contains(PICTURED));
    assert!(
        show("--block 3,4 --block 4,1", "2 4 1 3")
            .answer()
            .ends_with(solved)
    );
    assert!(show("--block 1,2", "2 4 1 3").answer().contains("[♛]"));
}

#[test]
fn a_drawn_list_of_a_puzzle_reads_back() {
    let [drawn, lines] = ["board", "line"]
        .map(|format| bezzel(&format!("list 6 --block 1,2 --block 3,3 -f {format}")).answer());
    assert_eq!(
        [show("", &drawn).answer(), show("-f line", &drawn).answer()],
        [drawn.as_str(), &lines]
    );
    bezzel_with_input("check - --all --block 1,2 --block 3,3", &drawn).answer();
}
