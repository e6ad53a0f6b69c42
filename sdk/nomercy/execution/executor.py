"""Where units are played: in this process, in processes of this machine, or on Ray."""

import socket
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from nomercy.errors import HostError
from nomercy.execution.round_robin import Job
from nomercy.execution.units import Unit, UnitResult
from nomercy.execution.workload import Workload

Ended = list[tuple[Job, UnitResult | HostError]]


class NodeSize(NamedTuple):
    workers: int
    cores: int  # the workers that it could have


class Executor(ABC):
    """Some workers, each of which plays one unit at a time. Which one does changes no result."""

    @property
    @abstractmethod
    def size(self) -> int:
        """How many units it can play at once."""

    @abstractmethod
    def has_idle(self, workload: Workload, bots: Collection[int]) -> bool:
        """Whether a worker that can play these bots is free."""

    @abstractmethod
    def submit(self, job: Job, unit: Unit) -> None: ...

    @abstractmethod
    def wait(self) -> Ended:
        """The units that have ended. It waits for one, but may return without."""

    @abstractmethod
    def abandon(self, job: Job) -> None:
        """Free its worker soon. `wait` will not return it."""

    @abstractmethod
    def release(self, workload: Workload) -> None:
        """Abandon its units, and stop its bots."""

    # The rest matter only where workers differ, as a cluster's do.

    def nodes(self) -> dict[str, NodeSize]:
        """By each machine's name."""
        return {socket.gethostname(): NodeSize(self.size, self.size)}

    def prepare(self, workload: Workload) -> None:  # noqa: B027
        """Get ready for its present field."""

    def obstacle(self, workload: Workload, bots: Collection[int]) -> str | None:
        """Why no worker can play these bots together."""
        return None

    def insist(self, workload: Workload, bots: Collection[int]) -> None:  # noqa: B027
        """Raise HostError if it is no use waiting for a worker that can."""
