"""A tournament's podium and its next play-off, from its tallies."""

from collections.abc import Collection, Iterator

from nomercy.ranking.ratings import Rating
from nomercy.ranking.standings import PlayOffSummary, Podium, Status
from nomercy.ranking.totals import Tallies, as_wins
from nomercy_runner.results.tallies import playing_before, rated, unrated
from nomercy_runner.schedule.podium import PlayOff, next_play_off, race
from nomercy_runner.tournaments.stages import StoredStage
from nomercy_runner.tournaments.tournament import StoredTournament


def play_off_at(tournament: StoredTournament, game: int, tallies: Tallies) -> PlayOff | None:
    """The one that begins with that game. The `tallies` are of all the games before it."""
    if not tournament.plan.podium:
        return None
    room = tournament.plan.max_games - (game - tournament.round_robin.first_game)
    return next_play_off(tournament.plan, as_wins(playing_before(tournament, game, tallies)), room)


def podium_of(
    tournament: StoredTournament, tallies: Tallies, ratings: dict[int, Rating]
) -> tuple[Podium | None, dict[int, Rating]]:
    """Also the ratings, with ranges of ranks that say the same as the podium."""
    plan, is_over = tournament.plan, tournament.status is Status.FINISHED
    if not plan.podium or tournament.status is Status.OPEN:
        return None, ratings
    names = {number: entry.name for number, entry in tournament.entries.items()}
    left_out = {*ratings, *unrated(tournament), *plan.against}
    to_come = [] if is_over else [number for number in names if number not in left_out]
    found = race(plan, as_wins(rated(tournament, tallies)))
    places = with_those_to_come(found.places, to_come, plan.podium) if found.places else []
    podium = Podium(
        places=[[names[number] for number in place] for place in places],
        settled=is_over and bool(places) and not found.undecided,
        play_offs=[
            PlayOffSummary(
                first_game=stage.first_game,
                games=stage.games,
                bots=[names[number] for number in sorted(set().union(*tables))],
            )
            for stage, tables in _by_play_off(tournament, tallies)
        ],
    )
    return podium, ranges_under(places, found.may_miss, ratings, plan.against, len(to_come))


def with_those_to_come(places: list[list[int]], to_come: list[int], count: int) -> list[list[int]]:
    """A bot that has yet to play may take any place, and push any other down by one."""
    return [
        [
            *dict.fromkeys(
                bot for held in places[max(0, place - len(to_come)) : place + 1] for bot in held
            ),
            *to_come,
        ]
        for place in range(min(count, len(places) + len(to_come)))
    ]


def ranges_under(
    places: list[list[int]],
    may_miss: Collection[int],
    ratings: dict[int, Rating],
    opponents: Collection[int],
    to_come: int,
) -> dict[int, Rating]:
    """Among the first places, a bot's range is those that the podium says it may hold.

    That asks for more proof than a range does, as it looks many times, and it knows ties.
    A gauntlet's opponents take a rank but no place.
    """
    held = {bot: [n for n, bots in enumerate(places, 1) if bot in bots] for bot in ratings}
    contenders = [ratings[bot] for bot in ratings if held[bot]]
    others = [ratings[bot] for bot in opponents if bot in ratings]
    ranged = dict(ratings)
    for bot in ratings.keys() - set(opponents) if places else ():
        own, last = ratings[bot], len(ratings) + to_come
        surely = sum(other.elo_low > own.elo_high for other in others)
        maybe = sum(other.elo_high >= own.elo_low for other in others)
        passed = sum(other.rank_low > own.rank_high for other in contenders)
        below = min(last, max(own.rank_high + passed + to_come, len(places) + 1 + maybe))
        if not held[bot]:
            low, high = max(own.rank_low, len(places) + 1 + surely), below
        else:
            drops = bot in may_miss or (to_come and held[bot][-1] == len(places))
            low, high = held[bot][0] + surely, below if drops else held[bot][-1] + maybe
        ranged[bot] = own._replace(rank_low=low, rank_high=high)
    return ranged


def before_play_offs(tournament: StoredTournament, tallies: Tallies) -> Tallies:
    return tallies[: len(tallies) - sum(map(_tables_in, tournament.play_offs))]


def _by_play_off(
    tournament: StoredTournament, tallies: Tallies
) -> Iterator[tuple[StoredStage, Tallies]]:
    start = len(before_play_offs(tournament, tallies))
    for stage in tournament.play_offs:
        yield stage, tallies[start : start + _tables_in(stage)]
        start += _tables_in(stage)


def _tables_in(stage: StoredStage) -> int:
    return stage.games // sum(stage.passes)
