"""Runs the manual's `python` blocks: a session as a doctest, and any other as a script."""

import doctest
import re
import subprocess
import sys

import pytest
from support import ROOT

import bezzel

PAGES = [ROOT / "docs/python.md", ROOT / "docs/cluster.md", *ROOT.glob("README*.md")]


def blocks(page):
    return re.findall(r"^```python\n(.*?)^```$", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_the_manuals_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = "\n".join(block for block in blocks(page) if block.startswith(">>>"))
    test = doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0
    for script in blocks(page):
        if not script.startswith(">>>"):
            (tmp_path / "example.py").write_text(script, encoding="utf-8")
            subprocess.run([sys.executable, "example.py"], check=True, timeout=120)


def test_the_packages_own_example_runs():
    failed, attempted = doctest.testmod(bezzel)
    assert (failed, attempted) == (0, 3)
