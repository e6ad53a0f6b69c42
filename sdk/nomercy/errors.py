"""Errors that a command reports in plain words, with no traceback."""


class InputError(Exception):
    """The user asked for something impossible. Each problem names its cause and its remedy."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def about(self, subject: str) -> "InputError":
        return InputError(*(f"{subject}: {problem}" for problem in self.problems))

    def __str__(self) -> str:
        return "\n".join(self.problems)


class HostError(Exception):
    """The machine let us down. It is never a bot's fault."""
