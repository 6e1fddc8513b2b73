"""Imports point one way, as ARCHITECTURE.md says."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src"
LAYERS = "cli debug grade check compose sample list count estimate solve search trace climb notation board"
# Their types hold each other: a message has an error among its facts, and a step knows its search.
KNOTS = {"words": "words", "error": "words", "trace": "trace"}


def modules():
    """The code of each, by its path from the top of the crate."""
    found = {}
    for file in SOURCE.rglob("*.rs"):
        path = tuple(it for it in file.relative_to(SOURCE).with_suffix("").parts if it not in ("mod", "lib"))
        if not {"tests", "programs", "support", "main"} & set(path):
            code = re.sub(r"//.*", "", file.read_text(encoding="utf-8"))
            found[path] = code.split("#[cfg(test)]\nmod tests {")[0]
    return found


def paths(code):
    """Each path in `code`, with `a::{b, c}` spelt out."""

    def spell(group):
        return ", ".join(group[1] + it.strip() for it in group[2].split(","))

    for _ in range(3):
        code = re.sub(r"((?:\w+::)+)\{([^{}]*)\}", spell, code)
    return [tuple(it.split("::")) for it in re.findall(r"\w+(?:::\w+)+", code)]


def imports():
    """What each module uses, apart from the folders that it is in."""
    code = modules()
    homes = {
        (*module, path[-1]): (*module, path[0])
        for module, text in code.items()
        for line in re.findall(r"(?m)^pub\S* use [^;]+", text)
        for path in paths(line)
        if (*module, path[0]) in code
    }
    for module, text in code.items():
        for path in paths(text):
            if path[0] in ("crate", "super"):
                start = module[: -path.count("super")] if path[0] == "super" else ()
                path = start + tuple(it for it in path if it not in ("crate", "super"))
                length = max(it for it in range(len(path) + 1) if path[:it] in code)
                used = path[:length]
                if used == module[:length]:
                    used = homes.get(path[: length + 1], used)
                if module and used != module[: len(used)]:
                    yield module, used


def test_a_layer_uses_only_those_below_it():
    place = {name: number for number, name in enumerate(LAYERS.split())}
    pairs = {(a[0], b[0]) for a, b in imports() if a[0] in place and b[0] in place}
    assert ("debug", "grade") in pairs
    assert [(a, b) for a, b in pairs if place[a] > place[b]] == []


def test_no_files_import_each_other():
    order = TopologicalSorter()
    for module, used in imports():
        module, used = (KNOTS.get(it[0], it) for it in (module, used))
        if module != used:
            order.add(module, used)
    assert ("grade", "exam") in order.static_order()
