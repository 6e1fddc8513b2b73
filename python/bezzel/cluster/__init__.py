"""Counts on many machines with Dask, into one ordinary journal.

    _count    the call: its arguments, the journal and the client
    _driver   keeps Dask supplied with tasks, and records what comes back
    _backlog  which chunks make the next task, and when to give up on one
    _worker   the task, as a worker runs it
    _local    a cluster on this machine

Dask does all the scheduling and networking, and the library all the counting and writing.
"""

try:
    import distributed  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "bezzel.cluster needs Dask: pip install distributed, or install bezzel with its [cluster] extra",
        name=error.name,
    ) from error

from ._count import count
from ._errors import ClusterError, WorkerRefused
from ._local import local_client

__all__ = ["ClusterError", "WorkerRefused", "count", "local_client"]
