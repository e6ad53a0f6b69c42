"""The options that name a cluster, or make this machine part of one."""

import ipaddress
import re
from contextlib import suppress

from pydantic import Field, field_validator

from nomercy.options.games import WorkerOptions
from nomercy.options.model import Options, refusal


class ClusterOptions(Options):
    """In place of WorkerOptions, since this machine's cores do not bound a cluster's."""

    ray: str = "auto"
    workers: int | None = Field(None, ge=1, le=10_000)

    @field_validator("ray")
    @classmethod
    def _is_an_address(cls, ray: str) -> str:
        if ray.startswith("ray://"):
            raise refusal(
                f"ray cannot use Ray Client, which {ray!r} asks for. Run this on a machine of the "
                "cluster, and give the head's own HOST:PORT, whose port is 6379 by default.",
                "ray",
            )
        if ray != "auto" and not _is_host_and_port(ray):
            raise refusal(f"ray takes a cluster's HOST:PORT, or auto, not {ray!r}.", "ray")
        return ray


class HeadOptions(Options):
    address: str = "127.0.0.1"
    port: int = Field(6379, ge=1, le=65535)

    @field_validator("address")
    @classmethod
    def _is_one_address(cls, address: str) -> str:
        with suppress(ValueError):
            if not (parsed := ipaddress.ip_address(address)).is_unspecified:
                return str(parsed)
        raise refusal(
            "address takes the one IP address at which the other nodes reach this machine, "
            f"not {address!r}. 'hostname -I' lists this machine's.",
            "address",
        )


class JoinOptions(WorkerOptions):
    head: str = "127.0.0.1:6379"

    @field_validator("head")
    @classmethod
    def _is_an_address(cls, head: str) -> str:
        if not _is_host_and_port(head):
            raise refusal(f"head takes HOST:PORT, as in 10.0.0.1:6379, not {head!r}.", "head")
        return head


def _is_host_and_port(text: str) -> bool:
    name = r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?"  # a longer or empty label cannot be looked up
    address = re.fullmatch(rf"(?:{name}|\[[0-9A-Fa-f:.]+\]):([0-9]{{1,5}})", text, re.ASCII)
    return address is not None and int(address[1]) in range(1, 65536)
