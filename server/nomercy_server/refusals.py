"""Bad input that the web server answers with a status of its own."""

from nomercy.errors import InputError


class RefusalError(InputError):
    def __init__(self, status: int, problem: str, retry_after: int | None = None) -> None:
        super().__init__(problem)
        self.status = status
        self.retry_after = retry_after
