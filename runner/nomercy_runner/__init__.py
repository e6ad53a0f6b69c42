"""Runs tournaments and keeps their results. Its interface is the `nomercy` command."""

__all__: list[str] = []
