"""The kits' simulators against the referee, and the search template in every language."""

import re
import subprocess
import sys
from contextlib import nullcontext
from functools import cache

import pytest

from nomercy.bundles.entrants import read_entrant
from nomercy.languages.records import LANGUAGES, NAMES, PYTHON
from nomercy.launch import builder
from tests.support import ROOT, call, cli, faults_of, referee
from tests.support.languages import starter
from tests.support.simulators import check, seeded_games

pytestmark = pytest.mark.slow
each_language = pytest.mark.parametrize("language", LANGUAGES)
PROBES = ROOT / "tests/data/search-probes"
SEEN = {
    *(f"view of {kind}" for kind in ("turn", "penalty", "drawn", "roulette", "catch")),
    *("view of known cards", "view of a hand set aside", "view of a roulette that waits"),
    *(f"forfeit at {kind}" for kind in ("turn", "penalty", "drawn", "roulette", "catch")),
    *("play at turn", "play at penalty", "play at drawn", "draw at turn", "draw at penalty"),
    *("color at roulette", "catch at catch", "pass at catch", "forfeit of the seat that is due"),
    *("win by emptying", "win by outlasting", "win by the move limit", "win with a seat absent"),
    *("reshuffle", "view after a reshuffle"),
}


def built_probe(parent, language, **changed):
    """Returns a function from its input to its finished process."""
    main = (PROBES / LANGUAGES[language].main).read_text()
    folder = starter(parent, language, main=main, **changed)
    program, built = read_entrant(str(folder)).program, parent / "built"
    build = [sys.executable, "-P", builder.__file__, built, *program.build]
    subprocess.run(build, cwd=folder, stdout=subprocess.DEVNULL, check=True)

    def run(lines, illegal=0):
        given = f"parameter illegal={illegal}\n{lines.decode()}"
        return cli(command=program.command, cwd=built, input=given)

    return run


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    return cache(lambda language: built_probe(tmp_path_factory.mktemp("probe"), language))


@pytest.fixture(scope="module")
def games():
    return seeded_games()


@pytest.fixture(scope="module")
def checked(games):
    """The kits draw the same numbers, so sound ones print the same, which is checked only once."""
    return cache(lambda transcript: check(transcript, games[1]))


@each_language
def test_a_kit_knows_what_python_knows_and_moves_as_the_referee_does(
    language, probe, games, checked
):
    done = probe(language)(games[0])
    assert not re.findall("(?m)^fail .*", done.stdout)
    seen = checked(done.stderr)
    assert {thing for thing in SEEN if seen[thing] < 3} == set()


@each_language
def test_an_illegal_move_in_a_sample_is_refused_at_the_authors_line(language, probe, games):
    main = LANGUAGES[language].main
    source = (PROBES / main).read_text()
    line = source[: source.index("world.apply(")].count("\n") + 1
    first_decision = games[0][: games[0].index(b"\n", games[0].index(b"decide "))]
    replies = probe(language)(first_decision + b"\nend 1\n", illegal=1).stdout
    assert re.search(rf"fail \d+ crash {main}:{line}: .*takes one of the round's legal", replies)


FAULTS = {
    "none": ("// rule 7", ""),
    "an option": ('rebounds: reverseDraw4TwoPlayers === "self"', "rebounds: true"),
    "a forfeit": ("this._offender === NONE || seat === this._due", "this._offender === NONE"),
    "a reshuffle": ("this._hands[seat].copyTo(this._toReshuffle);", ""),
    "a shuffle": ("shuffle(this._toDraw, new Rng(this._seed++));", ""),
    "a known card": ("cards.length ? new Hand() : before[seat]", "new Hand()"),
    "a sample": ("shuffle(world._toDraw, rng);", ""),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found(tmp_path, fault, games):
    name = LANGUAGES["javascript"].search
    sound = (starter(tmp_path, "javascript") / name).read_text()
    assert sound.count(FAULTS[fault][0]) == 1
    run = built_probe(tmp_path, "javascript", **{name: sound.replace(*FAULTS[fault])})
    lines = b"hello".join(games[0].split(b"hello")[:16])  # a quarter of the games
    done = run(lines)
    assert "fail" not in done.stdout
    with nullcontext() if fault == "none" else pytest.raises(AssertionError):
        check(done.stderr, games[1][: lines.count(b"decide ")])


def test_the_search_template_beats_greedy_and_is_one_bot_in_all_the_kits(tmp_path):
    def play(language, games):
        outcomes = referee([tmp_path / language, "greedy"], games, sandbox=True)
        assert not faults_of(outcomes)
        return outcomes

    for language in NAMES:
        if language != PYTHON:
            starter(tmp_path / "toolchain", language)
        call("new", tmp_path / language, "--language", language, "--template", "search")
    first, *others = [play(language, 20) for language in LANGUAGES]
    assert all(other == first for other in others)
    for language, games in {"rust": 2000, PYTHON: 500}.items():
        wins = sum(game.seats[game.winner].bot == 0 for game in play(language, games))
        assert wins >= 0.6 * games


def test_pythons_template_passes_its_own_test_and_uses_no_built_in_bot(tmp_path):
    call("new", tmp_path, "--template", "search")
    assert "Ran 1 test" in cli("-m", "unittest", command=[sys.executable], cwd=tmp_path).stderr
    assert not [file for file in tmp_path.glob("*.py") if "bots" in file.read_text()]
