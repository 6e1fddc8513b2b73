"""Times one-thread Dask workers on this machine against `bezzel count` on as many threads.

The runs alternate, both sides write a journal, and every count is checked. The cluster's start-up is timed
apart. Use release builds of both the command and the package.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import bezzel
import bezzel.cluster

WARM_UP_SIZE = 16


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("n", type=int, nargs="?", default=20)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--bezzel", default="bezzel", help="the command")
    args = parser.parse_args()

    start = time.perf_counter()
    with bezzel.cluster.local_client(args.workers) as client, tempfile.TemporaryDirectory() as folder:

        def cluster(n: int, journal: Path) -> int:
            return bezzel.cluster.count(n, journal, client=client, backend="cpu")

        def command(n: int, journal: Path) -> int:
            flags = ["--quiet", "--backend=cpu", f"--threads={args.workers}", f"--journal={journal}"]
            return int(subprocess.check_output([args.bezzel, "count", str(n), *flags]))

        cluster(WARM_UP_SIZE, Path(folder, "warm-up"))
        print(f"start-up of the cluster: {time.perf_counter() - start:.2f} s")

        sides: dict[str, Callable[[int, Path], int]] = {"command": command, "cluster": cluster}
        seconds: dict[str, list[float]] = {name: [] for name in sides}
        for run in range(args.runs):
            for name, side in sides.items():
                start = time.perf_counter()
                count = side(args.n, Path(folder, f"{name}-{run}"))
                seconds[name].append(time.perf_counter() - start)
                if not (verdict := bezzel.check_count(args.n, count)):
                    sys.exit(f"{name}: {verdict}")

    medians = {name: statistics.median(times) for name, times in seconds.items()}
    for name, times in seconds.items():
        print(f"{name}: median {medians[name]:.3f} s, from {min(times):.3f} to {max(times):.3f}")
    print(f"cluster / command: {medians['cluster'] / medians['command']:.3f}")


if __name__ == "__main__":
    main()
