import copy
import io
import itertools
import json
import pickle
from xml.etree import ElementTree

import pytest
from support import ROOT, command

import bezzel
from bezzel import Board, Puzzle


class Index:
    """Stands for a whole number, as NumPy's integers do."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


def test_counts_are_python_integers():
    counts = [bezzel.count(n) for n in range(11)]
    assert counts == [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724]
    assert {type(count) for count in counts} == {int}
    assert bezzel.count(Index(8), up_to_symmetry=True) == 12


def test_every_back_end_of_this_machine_agrees():
    assert {"reference", "scalar", "portable"} <= set(bezzel.backends())
    assert {bezzel.count(11, backend=name, threads=2) for name in bezzel.backends()} == {2680}


def test_a_puzzle_has_the_open_boards_solutions_that_obey_it():
    puzzle = Puzzle(9, queens=[(1, 3)], blocked=[(2, 1), (5, 5)], rising=[7], falling=[-2])
    expected = [
        board
        for board in bezzel.solutions(9)
        if (1, 3) in board.queens
        and not any((r, c) in puzzle.blocked or r + c == 7 or c - r == -2 for r, c in board.queens)
    ]
    assert expected
    assert list(bezzel.solutions(puzzle)) == expected
    assert bezzel.count(puzzle) == len(expected)
    assert bezzel.solve(puzzle, first=True) == expected[0]


def test_a_base_of_zero_holds_in_and_out():
    puzzle = Puzzle(4, queens=[(0, 1)], rising=[0], base=0)
    assert puzzle == Puzzle(4, queens=[(1, 2)], rising=[2])
    assert [list(board) for board in bezzel.solutions(puzzle)] == [[1, 3, 0, 2]]
    assert list(bezzel.solve(puzzle, base=1)) == [2, 4, 1, 3]


def test_puzzles_are_read_from_text_and_files(tmp_path):
    grid, expected = ".Q..\n....\n...#\n....\n", Puzzle(4, queens=[(1, 2)], blocked=[(3, 4)])
    (tmp_path / "题.txt").write_bytes(grid.encode("utf-16"))
    assert Puzzle.parse(grid) == Puzzle.read(tmp_path / "题.txt") == expected
    with pytest.raises(FileNotFoundError, match="absent"):
        Puzzle.read(tmp_path / "absent")


def test_solutions_are_the_tutorials_in_order():
    lines = command("list", 8).stdout.splitlines()
    assert [board.format() for board in bezzel.solutions(8)] == lines
    assert len(list(bezzel.solutions(8, up_to_symmetry=True))) == 12


def test_solutions_are_lazy_and_stay_ended():
    assert all(board.is_solution for board in itertools.islice(bezzel.solutions(24), 3))
    boards = bezzel.solutions(3)
    assert list(boards) == list(boards) == []


def test_solve_gives_a_board_or_none_with_a_reason():
    assert bezzel.solve(100_000).is_solution
    assert bezzel.solve(0)
    assert bezzel.solve(3) is None
    assert bezzel.why_no_solution(8) is None
    reason = bezzel.why_no_solution(Puzzle(8, queens=[(1, 1), (3, 3)]))
    assert reason in command("solve", 8, "--queen", "1,1", "--queen", "3,3", status=1).stderr


def test_a_seed_gives_the_commands_board():
    assert bezzel.solve(50, seed=7).format() == command("solve", 50, "--seed", 7).stdout.strip()
    assert bezzel.solve(50, random=True) != bezzel.solve(50, random=True)


def test_solve_gives_up_at_its_time_limit():
    with pytest.raises(TimeoutError, match=r"gave up after 0\.05 s"):
        bezzel.solve(1000, first=True, time_limit=0.05)


def test_a_board_reads_as_a_sequence():
    board = Board([2, 4, 1, 3])
    assert (len(board), board[0], board[-1], board[1:3], list(reversed(board))) == (
        4,
        2,
        3,
        (4, 1),
        [3, 1, 4, 2],
    )
    assert board == Board([1, 3, 0, 2], base=0) < Board([3, 1, 4, 2])
    assert board != "2 4 1 3"
    assert len({board, Board.from_queens(4, board.queens)}) == 1
    with pytest.raises(IndexError):
        board[4]
    with pytest.raises(ValueError, match="one queen in each row"):
        list(Board.from_queens(4, [(1, 1)]))


@pytest.mark.parametrize(
    "value",
    [
        Board([1, 3, 0, 2], base=0),
        Board.from_queens(5, [(2, 3)]),
        Puzzle(6, queens=[(0, 1)], rising=[3], base=0),
    ],
    ids=repr,
)
def test_boards_and_puzzles_survive_pickle_copy_and_repr(value):
    for twin in [pickle.loads(pickle.dumps(value)), copy.deepcopy(value), eval(repr(value))]:
        assert (twin, twin.base) == (value, value.base)


@pytest.mark.parametrize(
    "name", ["line", "board", "grid", "stars", "matrix", "json", "jsonl", "pairs", "squares", "fen", "svg"]
)
def test_formats_are_the_commands(name):
    assert bezzel.solve(6).format(name) == command("solve", 6, "--format", name).stdout.rstrip("\n")


def test_boards_draw_themselves_in_a_notebook():
    def queens(thing):
        return len(ElementTree.fromstring(thing._repr_svg_()).findall(".//{*}use"))

    assert queens(bezzel.solve(8)) == 8
    assert queens(Puzzle(8, queens=[(1, 1)], blocked=[(2, 5)])) == 1
    assert queens(list(bezzel.trace(4, first=True))[-1]) == 4
    assert queens(bezzel.check([1, 2, 3]).boards[0]) == 3
    assert ElementTree.fromstring(bezzel.search_tree(4)._repr_svg_()).tag.endswith("svg")


def test_a_huge_board_does_not_flood_a_notebook():
    board = bezzel.solve(100_000)
    assert board._repr_svg_() is None
    assert len(repr(board)) == len(str(board)) < 1000


@pytest.mark.parametrize(
    "boards",
    [
        "2 4 1 3",
        "第 1 个解：[1, 3, 0, 2]".encode("gbk"),
        [2, 4, 1, 3],
        (1, 3, 0, 2),
        [Index(2), Index(4), Index(1), Index(3)],
        [[2, 4, 1, 3]],
        [(1, 2), (2, 4), (3, 1), (4, 3)],
        [".Q..", "...Q", "Q...", "..Q."],
        [[".Q..", "...Q", "Q...", "..Q."]],
        [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]],
        [[column == queen for column in range(4)] for queen in (1, 3, 0, 2)],
        Board([2, 4, 1, 3]),
        [Board([1, 3, 0, 2], base=0)],
        io.StringIO("b4 d3 a2 c1"),
    ],
)
def test_check_reads_what_programs_return(boards):
    report = bezzel.check(boards)
    assert report
    assert [verdict.board for verdict in report.boards] == [Board([2, 4, 1, 3])]


@pytest.mark.parametrize("n", [1, 2, 4, 8, 11, 120])
def test_check_reads_any_board_as_it_is(n):
    for board in [Board([1] * n), Board.from_queens(n, []), Board.from_queens(n, [(n, n)])]:
        assert [verdict.board for verdict in bezzel.check(board).boards] == [board]


def test_check_says_what_the_command_says():
    text = "2 4 1 3\n2 4 3 1\n"
    report = bezzel.check(text, all=True)
    assert not report
    assert str(report) == command("check", "-", "--all", text=text, status=1).stdout.rstrip("\n")
    assert report.as_dict() == json.loads(
        command("check", "-", "--all", "--json", text=text, status=1).stdout
    )
    assert [(verdict.line, verdict.attacks) for verdict in report.failed] == [
        (2, [((2, 4), (3, 3), "rising")])
    ]
    assert report.missing == [Board([3, 1, 4, 2])]


def test_check_takes_paths_iterators_and_unfinished_boards():
    assert bezzel.check(ROOT / "tests/data/tutorial/stars-8.txt", all=True)
    assert bezzel.check(bezzel.solutions(8), ordered=True)
    assert bezzel.check(bezzel.solutions(3), all=True, size=3)
    unfinished = Board.from_queens(8, [(1, 1), (2, 3)])
    assert bezzel.check(unfinished, partial=True)
    assert not bezzel.check(unfinished)


def test_a_wrong_count_is_diagnosed():
    assert bezzel.check_count(8, 92)
    report = bezzel.check_count(8, 2113)
    assert (report.passed, report.solutions, len(report.likely)) == (False, 92, 1)


@pytest.mark.parametrize("method", ["marks", "array", "bits"])
def test_trace_events_are_the_commands(method):
    flags = ["--method", method, "--lang", "zh", "--base", 0, "--json"]
    events = [json.loads(line) for line in command("trace", 5, *flags).stdout.splitlines()]
    steps = list(bezzel.trace(5, method=method, lang="zh", base=0))
    for step, event in zip(steps, events, strict=True):
        for field in [
            "step",
            "event",
            "row",
            "column",
            "safe",
            "attacker",
            "line",
            "after",
            "queens",
            "text",
        ]:
            assert json.loads(json.dumps(getattr(step, field))) == event.get(field)
        assert step.grid == event.get("grid", step.grid)
        for name, digits in event.get("masks", {}).items():
            assert step.masks[name] == int(digits[::-1], 2)
    summary = json.loads(command("trace", 5, "--summary", *flags).stdout)
    assert steps[-1].counters == bezzel.trace_summary(5, method=method) == summary
