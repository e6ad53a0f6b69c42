"""Accounts, submissions and pages. Its interfaces are the `nomercy` command and HTTP."""

__all__: list[str] = []
