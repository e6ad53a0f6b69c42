"""What each bot may use."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Limits:
    move_time: float = 0.1  # CPU seconds a decision, on average
    start_time: float = 10.0  # CPU seconds until the handshake
    memory: int = 512  # MiB, for all of a bot's processes together
    log_size: int = 16  # KiB of its latest output that are kept
    sandbox: bool = True  # the rest hold only in the sandbox
    processes: int = 128  # threads count too
    disk: int = 64  # MiB
    packages: tuple[str, ...] = ("numpy",)

    @property
    def reserve(self) -> float:
        """The seconds that a bot's bank starts with, and can hold between batches."""
        return max(1.0, 10 * self.move_time)

    @staticmethod
    def from_json(values: dict[str, Any]) -> "Limits":
        return Limits(**{**values, "packages": tuple(values["packages"])})
