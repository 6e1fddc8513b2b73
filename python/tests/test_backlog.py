import pytest

from bezzel.cluster import ClusterError
from bezzel.cluster._backlog import Backlog


def backlog(max_deaths=10):
    return Backlog(range(1000), [1] * 1000, max_deaths)


def test_the_largest_chunks_go_first_and_alone_until_a_worker_is_timed():
    chunks = Backlog([0, 1, 2], [5, 9, 7], None)
    assert [chunks.take(1) for _ in range(3)] == [[1], [2], [0]]
    assert not chunks


def test_tasks_suit_the_slowest_worker_that_is_left():
    chunks = backlog()
    chunks.finished(chunks.take(2), "cpu", 0.25)
    chunks.finished(chunks.take(2), "gpu", 4 / 64)
    assert len(chunks.take(2)) == 4
    chunks.keep_workers(["gpu"])
    assert len(chunks.take(2)) == 64


def test_tasks_shrink_towards_the_end_and_hold_each_chunk_once():
    chunks, tasks = backlog(), []
    while chunks:
        tasks.append(chunks.take(2))
        chunks.finished(tasks[-1], "cpu", len(tasks[-1]) / 100)
    assert sorted(chunk for task in tasks for chunk in task) == list(range(1000))
    assert len(tasks[-2]) * 10 < len(tasks[1])


def test_no_number_of_deaths_ends_a_run_that_is_getting_somewhere():
    chunks = backlog()
    unlucky = chunks.take(1)
    for _ in range(1000):
        chunks.killed(unlucky, 4)
        chunks.finished([1], "cpu", 1.0)
    chunks.killed(unlucky, 9)
    with pytest.raises(ClusterError, match="10 workers died with chunk 0"):
        chunks.killed(unlucky, 1)


def test_without_a_limit_deaths_never_end_a_run():
    chunks = Backlog([0], [1], None)
    chunks.killed(chunks.take(1), 10**9)
    assert chunks.take(1) == [0]


def test_the_chunks_of_a_failed_task_are_tried_again_one_by_one():
    chunks = backlog()
    chunks.finished(chunks.take(1), "cpu", 0.25)
    task = chunks.take(1)
    chunks.raised(task, OSError())
    assert [chunks.take(1) for _ in task] == [[1], [2], [3], [4]]
