"""Reviews a bot for a script."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from nomercy.authoring.client import Remote
from nomercy.authoring.comparing.match import Match
from nomercy.authoring.results import ServerResults
from nomercy.authoring.reviewing import report
from nomercy.authoring.reviewing.exported import find_games, is_file
from nomercy.authoring.reviewing.options import ReviewOptions
from nomercy.authoring.reviewing.review import review_match, review_played
from nomercy.bundles.entrants import Entrant
from nomercy.errors import InputError
from nomercy.lab.playing import Table
from nomercy.lab.results import Display, Review


def play_review(entrants: Sequence[Entrant], table: Table, given: Mapping[str, object]) -> Review:
    options = table.read(ReviewOptions, given)
    if options.target_score and table.contest is None:
        raise InputError("A review judges games of one round. Leave out target_score.")
    return _shown(review_match(Match.of(entrants, options), options, lambda _: None))


def read_review(
    source: str | os.PathLike[str],
    bot: object,
    rival: object,
    table: Table,
    given: Mapping[str, object],
) -> Review:
    if any((*table, given["minutes"], given["workers"])):
        raise InputError("played_in plays no games. Give only against, games and seed with it.")
    if not (isinstance(bot, str | os.PathLike) and isinstance(rival, str | None)):
        raise TypeError("With played_in, give the bots' names as the ranking has them.")
    options = table.read(ReviewOptions, given)
    is_name = isinstance(source, str) and not is_file(source)
    place = ServerResults(Remote.of("", "", str(source))) if is_name else Path(source)
    played = find_games(place, os.fspath(bot), rival, options.games)
    return _shown(review_played(played, options, lambda _: None))


def _shown(result: dict[str, Any]) -> Review:
    cells = [[one["name"], report.cost_text(one), one["advice"]] for one in result["habits"]]
    above = [*report.summary(result), report.habits_heading(result)]
    below = [" ".join(report.worst_situation(result)), *report.caveats(result, str)]
    return Review(Display(above, ("Habit", "Points", "Advice"), cells, below), **result)
