"""The tests run against the installed package, with the `bezzel` command on PATH: see `.ci/run python`."""

import pytest

pytest.register_assert_rewrite("support")


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "run.journal"
