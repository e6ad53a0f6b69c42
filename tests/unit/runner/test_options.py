"""A tournament's options, as a form or a route would read them."""

import pytest

from nomercy import Rules
from nomercy.cli.checks import Checks
from nomercy.execution.settings import GameSettings
from nomercy.launch.limits import Limits
from nomercy.options.model import read_what_is_valid
from nomercy.ranking.plan import Plan
from nomercy_runner.cluster.options import ClusterOptions
from nomercy_runner.commands.options import GameFlags
from nomercy_runner.tournaments.options import TournamentOptions


def problems(model=TournamentOptions, **given):
    found = read_what_is_valid(model, given)[1]
    assert not any("--" in problem.message for problem in found)
    return [(problem.field, problem.message) for problem in found]


def test_the_flags_and_the_model_have_the_same_defaults():
    options = TournamentOptions(seed=1)
    assert (options.settings(), options.plan()) == (GameSettings(2, 1, Rules(), Limits()), Plan())
    assert GameFlags(seed="1").read(Checks(), TournamentOptions) == options


def test_choices_reach_the_settings_and_the_plan():
    options = TournamentOptions(games="4", precision="9", max_games="99", disk="1", sandbox=False)
    assert (options.plan(), options.limits()) == (Plan(4, 9, 99), Limits(disk=1, sandbox=False))


def test_every_number_shows_its_bounds_and_is_held_to_them():
    for field, schema in TournamentOptions.model_json_schema()["properties"].items():
        bounds = schema.get("anyOf", [schema])[0]
        if bounds["type"] in ("integer", "number"):
            for bound, step in ((bounds["minimum"], -1), (bounds["maximum"], 1)):
                assert problems(**{"podium": 1, field: bound}) == []
                ((where, message),) = problems(**{"podium": 1, field: bound + step})
                assert (where, message.partition(" must be ")[0]) == (field, field)


def test_a_most_games_needs_a_precision_and_a_bad_one_is_one_problem():
    assert problems(max_games=5, games="x") == [
        ("games", "games must be a whole number from 1 to 1,000,000,000, not 'x'."),
        ("max_games", "max_games goes with precision or podium. Without those, use games."),
    ]
    assert problems(max_games=5, precision=0) == [
        ("precision", "precision must be from 0.5 to 500 Elo, not 0.")
    ]


@pytest.mark.parametrize(
    ("given", "read"),
    [("none", ()), ("", ()), ("numpy, rich numpy", ("numpy", "rich")), (["rich"], ("rich",))],
)
def test_packages_come_as_text_or_as_a_list(given, read):
    assert TournamentOptions(packages=given).packages == read


def test_each_missing_package_is_a_problem():
    found = problems(packages="absent,numpy,lost")
    assert [(field, message.split("'")[1]) for field, message in found] == [
        ("packages", "absent"),
        ("packages", "lost"),
    ]
    assert problems(packages=3) == [("packages", "packages must be a list of names, not 3.")]


def test_a_cluster_has_an_address_and_many_workers():
    assert problems(ClusterOptions, ray="[::1]:6379", workers=10_000) == []
    found = problems(ClusterOptions, ray="head:0", workers=10_001)
    assert [field for field, _ in found] == ["ray", "workers"]
