"""Each endless call here would take years, so a test ends only if the call can be stopped."""

import subprocess
import sys
import textwrap

import pytest

import bezzel


@pytest.mark.parametrize(
    "call",
    [
        "bezzel.count(28)",
        "bezzel.count(28, backend='reference')",
        "next(bezzel.solutions(64))",
        "deque(bezzel.solutions(24), 0)",
        "bezzel.solve(1000, first=True)",
        "deque(bezzel.trace(30), 0)",
        "bezzel.trace_summary(30)",
    ],
)
def test_a_long_call_releases_the_lock_and_stops_on_ctrl_c(call):
    # The timer's thread can send the signal only if it gets the interpreter lock.
    script = f"""
        import os, signal, threading, bezzel
        from collections import deque
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
            {call}
        except KeyboardInterrupt:
            print("stopped", bezzel.count(8))
    """
    output = subprocess.check_output([sys.executable, "-c", textwrap.dedent(script)], timeout=60)
    assert output.split() == [b"stopped", b"92"]


def test_progress_rises_to_one():
    shares = []
    bezzel.count(17, threads=1, progress=shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_an_error_from_progress_stops_the_call():
    def stop_once_begun(share):
        if share > 0:
            raise LookupError(share)

    with pytest.raises(LookupError) as caught:
        bezzel.count(24, progress=stop_once_begun)
    assert caught.value.args[0] < 1
