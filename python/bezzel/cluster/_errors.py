"""The ways in which a run on a cluster ends without its count."""


class ClusterError(RuntimeError):
    """The run cannot go on. The journal holds all that was finished, so the same call resumes it."""


class WorkerRefused(ClusterError):
    """A worker divides the count in another way than the driver, or cannot run the back end."""
