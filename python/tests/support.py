import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
# From OEIS A000170.
KNOWN = {16: 14_772_512, 17: 95_815_104, 18: 666_090_624, 19: 4_968_057_848}


def command(*words, status=0, text=None):
    """Runs the `bezzel` command."""
    done = subprocess.run(["bezzel", *map(str, words)], capture_output=True, text=True, input=text)
    assert done.returncode == status, done.stderr
    return done


def recorded(journal):
    """The chunk of each record, in order."""
    lines = journal.read_text().splitlines(keepends=True) if journal.exists() else []
    return [int(line.split()[1]) for line in lines if line.startswith("chunk ") and line.endswith("\n")]


def wait_until(condition):
    """The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
