"""Results that print as text, and show as tables in Jupyter."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any, NamedTuple

from nomercy.text import printable


class Display(NamedTuple):
    above: Sequence[str]
    headings: Sequence[str]
    cells: Sequence[Sequence[str]]
    below: Sequence[str] = ()

    def text(self) -> str:
        from nomercy.ranking.printing import table_text

        table = table_text(
            self.headings, self.cells, for_terminal=False
        )  # Jupyter claims to be one
        parts = ["\n".join(self.above), table, *self.below]
        return "\n\n".join(map(printable, parts))

    def html(self) -> str:
        def tags(tag: str, texts: Sequence[str]) -> str:
            return "".join(f"<{tag}>{_as_text(text)}</{tag}>" for text in texts)

        rows = "".join(f"<tr>{tags('td', row)}</tr>" for row in self.cells)
        table = f"<thead><tr>{tags('th', self.headings)}</tr></thead><tbody>{rows}</tbody>"
        whole = f"{tags('p', self.above)}<table>{table}</table>{tags('p', self.below)}"
        return f'<div class="tex2jax_ignore mathjax_ignore">{whole}</div>'  # or $x$ is a formula


def _as_text(text: str) -> str:
    return escape(printable(text))


@dataclass(frozen=True, repr=False)
class _Shown:
    _display: Display = field(compare=False)

    def __repr__(self) -> str:
        return self._display.text()

    def _repr_html_(self) -> str:
        return self._display.html()


@dataclass(frozen=True, repr=False)
class Comparison(_Shown):
    """The fields of `nomercy compare --json`. Lists have the first bot's, then the second's."""

    verdict: str
    bots: list[str]
    elo: float
    elo_low: float
    elo_high: float
    margin: float
    seats: int
    games: int
    wins: list[int]
    faults: list[dict[str, int]]
    seed: str

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One for each bot, for a dataframe."""
        return [
            {"bot": bot, "games": self.games, "wins": wins}
            | {"win_rate": round(wins / self.games, 4), "faults": faults}
            for bot, wins, faults in zip(self.bots, self.wins, self.faults, strict=True)
        ]


@dataclass(frozen=True, repr=False)
class Tuning(_Shown):
    """The fields of `nomercy tune --json`."""

    bot: str
    against: str
    seats: int
    parameters: dict[str, float]
    elo: float
    elo_low: float
    elo_high: float
    confirmed: bool
    games: int
    fresh_games: int
    forfeits: int
    first_fault: str | None
    written: None
    seed: str


@dataclass(frozen=True, repr=False)
class Review(_Shown):
    """The fields of `nomercy review --json`."""

    bots: list[str | None]
    seats: int
    games: int
    wins: list[int]
    decisions: int
    measured: bool
    deals: int
    asked_again: bool | None
    out_of_time: bool
    habits: list[dict[str, Any]]
    unconfirmed: list[dict[str, Any]]
    situations: list[dict[str, Any]]
    worst_situation: dict[str, Any] | None
    mistakes: list[dict[str, Any]]
    endings: dict[str, dict[str, int]]
    faults: list[dict[str, int]]
    first_faults: list[str | None]
    seed: str

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One for each habit, for a dataframe."""
        return self.habits


@dataclass(frozen=True, repr=False)
class Tournament(_Shown):
    """`standings` has the rows of `nomercy standings --format json`, best first."""

    standings: list[dict[str, Any]]
    games: int
    seats: int
    seed: str

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One for each bot, for a dataframe."""
        return self.standings
