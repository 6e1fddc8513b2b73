"""Which chunks make the next task, and when to give up on one. Nothing here knows of Dask."""

from collections import Counter, deque
from collections.abc import Collection, Iterable, Sequence

from ._errors import ClusterError

# Dask spends some milliseconds on a task, so small chunks are bundled up to about this many seconds.
TASK_SECONDS = 1.0
# On a large cluster they are bundled further, so that the scheduler sees about this many tasks a second.
TASKS_PER_SECOND = 50
# Bundles shrink as the end nears, so that the workers end together, but not below this many seconds.
LAST_TASK_SECONDS = 0.05
# A chunk that raises an error this often ends the run.
MAX_ERRORS = 3


class Backlog:
    """The chunks that are neither recorded nor in a task, largest first so that none straggles."""

    def __init__(self, chunks: Iterable[int], costs: Sequence[int], max_deaths: int | None) -> None:
        self._costs = costs
        self._max_deaths = max_deaths
        self._waiting = deque(sorted(chunks, key=costs.__getitem__, reverse=True))
        self._waiting_cost = self.cost(self._waiting)
        # Chunks of a task that went wrong. Each goes alone from then on, so that the blame is its own.
        self._suspects: set[int] = set()
        self._errors: Counter[int] = Counter()
        # For each chunk, the workers lost since any task last finished.
        self._deaths: Counter[int] = Counter()
        # For each worker, the cost and the seconds of its recent tasks.
        self._recent: dict[str, tuple[float, float]] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def cost(self, chunks: Iterable[int]) -> int:
        return sum(self._costs[chunk] for chunk in chunks)

    def take(self, slots: int) -> list[int]:
        """The chunks of the next task, for a cluster that runs `slots` tasks at once."""
        chunks = [self._waiting.popleft()]
        room = self._budget(slots) - self._costs[chunks[0]]
        while self._waiting and self._suspects.isdisjoint((chunks[0], self._waiting[0])):
            room -= self._costs[self._waiting[0]]
            if room < 0:
                break
            chunks.append(self._waiting.popleft())
        self._waiting_cost -= self.cost(chunks)
        return chunks

    def finished(self, chunks: Sequence[int], worker: str, seconds: float) -> None:
        self._deaths.clear()
        old_cost, old_seconds = self._recent.get(worker, (0.0, 0.0))
        self._recent[worker] = (old_cost / 2 + self.cost(chunks), old_seconds / 2 + seconds)

    def raised(self, chunks: Sequence[int], error: BaseException) -> None:
        """Takes back a task that ended in an error. It goes first, so that a lasting one shows soon."""
        self._errors.update(chunks)
        for chunk in chunks:
            if self._errors[chunk] >= MAX_ERRORS:
                reason = str(error) or type(error).__name__
                raise ClusterError(f"chunk {chunk} failed {MAX_ERRORS} times: {reason}") from error
        self._suspect(chunks)
        self._waiting.extendleft(reversed(chunks))

    def killed(self, chunks: Sequence[int], deaths: int) -> None:
        """Takes back a task that outlived `deaths` workers. It goes last, in case it is what kills them.

        A pre-empted worker and a crashed one look alike. But while any task finishes the run is getting
        somewhere, so only the deaths since then count.
        """
        for chunk in chunks:
            self._deaths[chunk] += deaths
            if self._max_deaths is not None and self._deaths[chunk] >= self._max_deaths:
                raise ClusterError(
                    f"{self._deaths[chunk]} workers died with chunk {chunk} while nothing else finished; "
                    "if they were pre-empted, raise max_deaths"
                )
        self._suspect(chunks)
        self._waiting.extend(chunks)

    def keep_workers(self, workers: Collection[str]) -> None:
        """Forgets the speeds of all other workers."""
        self._recent = {worker: recent for worker, recent in self._recent.items() if worker in workers}

    def _suspect(self, chunks: Sequence[int]) -> None:
        self._suspects.update(chunks)
        self._waiting_cost += self.cost(chunks)

    def _budget(self, slots: int) -> float:
        # Dask may give a task to any worker, so it has to suit the slowest. Until one is timed it is 0.
        speed = min((cost / seconds for cost, seconds in self._recent.values() if seconds > 0), default=0.0)
        longest = speed * max(TASK_SECONDS, slots / TASKS_PER_SECOND)
        return min(longest, max(self._waiting_cost / (4 * slots), speed * LAST_TASK_SECONDS))
