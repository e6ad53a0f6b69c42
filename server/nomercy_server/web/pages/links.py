"""Where things are, on the live server and in a static report. None means that it is not there."""

from collections.abc import Collection, Mapping
from itertools import count
from random import sample
from urllib.parse import quote, urlencode


class Links:
    live = True
    masked = False  # whether it hides whose each bot is

    def __init__(self, tournament: str = "") -> None:
        self._path = f"/tournaments/{quote(tournament, safe='')}"

    def home(self) -> str:
        return "/"

    def static(self, name: str) -> str:
        return f"/static/{name}"

    def standings(self, sort: str = "elo") -> str:
        return self._path + _query(sort=None if sort == "elo" else sort)

    def head_to_head(self, rows: int | None = None, columns: int | None = None) -> str:
        return f"{self._path}/head-to-head{_query(rows=rows, columns=columns)}"

    def bot(self, bot_id: int) -> str:
        return f"{self._path}/bots/{bot_id}"

    def games_of(self, bot_id: int, **filters: object) -> str | None:
        return f"{self.bot(bot_id)}{_query(**filters)}#games"

    def game(self, number: int) -> str | None:
        return f"{self._path}/games/{number}"

    def number_of(self, game: int) -> int | None:
        return game

    def download(self, name: str) -> str | None:
        return f"/api/v1{self._path}/{name.removesuffix('.json')}"

    def submit(self) -> str:
        return f"{self._path}/submit"

    def submission(self, number: int) -> str:
        return f"{self._path}/submissions/{number}"

    def files(self, number: int, **choices: object) -> str:
        return f"{self.submission(number)}/files{_query(**choices)}"

    def workbench(self) -> str:
        return f"{self._path}/workbench"

    def draft(self, key: str) -> str:
        return f"{self.workbench()}/drafts/{key}"

    def tryout(self, key: str, game: int | None = None) -> str:
        return f"{self.workbench()}/tries/{key}{f'/games/{game}' if game else ''}"

    def play(self, key: str = "") -> str:
        return f"{self.workbench()}/play{key and f'/{key}'}"

    def similar(self, after: int = 0) -> str:
        return f"{self._path}/similar{_query(after=after or None)}"

    def collusion(self) -> str:
        return f"{self._path}/collusion"

    def class_list(self, **filters: object) -> str:
        return f"{self._path}/class{_query(**filters)}"

    def student(self, account: str) -> str:
        return f"{self._path}/student{_query(account=account)}"

    def status(self) -> str:
        return f"{self._path}/status"

    def manage(self) -> str:
        return f"{self._path}/manage"

    def action(self, action: str, **values: object) -> str:
        return f"{self._path}/staff/{action}{_query(**values)}"


class CourseLinks:
    def __init__(self, course: str) -> None:
        self._path = f"/courses/{quote(course, safe='')}"

    def manage(self) -> str:
        return self._path

    def log(self, after: int | None = None) -> str:
        return f"{self._path}/log{_query(after=after)}"

    def action(self, action: str, **values: object) -> str:
        return f"{self._path}/staff/{action}{_query(**values)}"


class StaticLinks(Links):
    live = False

    def __init__(self, games: Collection[int]) -> None:
        super().__init__()
        self.games = games

    def home(self) -> str:
        return "index.html"

    def static(self, name: str) -> str:
        return f"static/{name}"

    def standings(self, sort: str = "elo") -> str:
        return "index.html" if sort == "elo" else f"{sort}.html"

    def head_to_head(self, rows: int | None = None, columns: int | None = None) -> str:
        is_first = (rows or 1, columns or 1) == (1, 1)
        return "head-to-head.html" if is_first else f"head-to-head-{rows}-{columns}.html"

    def bot(self, bot_id: int) -> str:
        return f"bot-{bot_id}.html"

    def games_of(self, bot_id: int, **filters: object) -> str | None:
        return None

    def game(self, number: int) -> str | None:
        return f"game-{number}.html" if number in self.games else None

    def download(self, name: str) -> str | None:
        has_games = name == "export.jsonl" and not self.masked
        return name if name.startswith("standings") or has_games else None


class MaskedLinks(StaticLinks):
    """Numbers a download's bots and games anew, as theirs follow the order of students' names."""

    masked = True

    def __init__(self, games: Collection[int], bots: Mapping[int, int]) -> None:
        super().__init__(games)
        self._bots = bots
        self._games = dict(zip(sample(list(games), len(games)), count(1)))

    def bot(self, bot_id: int) -> str:
        return super().bot(self._bots[bot_id])

    def game(self, number: int) -> str | None:
        return f"game-{self._games[number]}.html" if number in self._games else None

    def number_of(self, game: int) -> int | None:
        return self._games.get(game)


def _query(**values: object) -> str:
    query = urlencode({key: value for key, value in values.items() if value is not None})
    return f"?{query}" if query else ""
