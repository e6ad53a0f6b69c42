"""How to start one version of a bot."""

import hashlib
import json
from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class Program:
    """A built-in, an address, or a bundle with either a Python class or a command."""

    built_in: str | None = None
    release: str | None = None  # of nomercy, which fixes a built-in's code
    address: str | None = None
    bundle: str | None = None  # its hash
    file: str | None = None
    class_name: str | None = None
    command: tuple[str, ...] | None = None
    parameters: tuple[tuple[str, str], ...] | None = None  # names in ascending order, with texts
    language: str | None = None  # whose toolchain it needs, if not Python
    protocol: str | None = None  # "lines", or None for gRPC
    build: tuple[str, ...] | None = None  # a command that is run once, before it first starts
    no_built_ins: bool | None = None  # True if it is built and run without `nomercy.bots`

    @property
    def version(self) -> str:
        """Twelve hex digits that change whenever the bot does."""
        return hashlib.sha256(json.dumps(self.to_json(), sort_keys=True).encode()).hexdigest()[:12]

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if value is not None}

    @staticmethod
    def from_json(values: dict[str, Any]) -> "Program":
        commands = {key: tuple(values.get(key, ())) or None for key in ("command", "build")}
        parameters = tuple(map(tuple, values.get("parameters", ()))) or None
        return Program(**{**values, **commands, "parameters": parameters})
