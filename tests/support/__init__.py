"""Ways for tests to write bots, referee them and call the command."""

import io
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing, nullcontext, redirect_stderr, redirect_stdout
from functools import cache
from pathlib import Path
from textwrap import dedent, indent
from types import SimpleNamespace
from unittest import mock

import psutil
import psycopg
import pytest
import typer.main
from sqlalchemy import text

from nomercy import Rules
from nomercy.bundles.entrants import read_entrant
from nomercy.cli.main import build_app, main
from nomercy.execution.in_process import InProcessExecutor
from nomercy.execution.settings import GameSettings
from nomercy.launch.availability import sandbox_problem
from nomercy.launch.launcher import Launcher
from nomercy.launch.limits import Limits
from nomercy.launch.pool import Pool
from nomercy.launch.room import Room
from nomercy.ranking.plan import Plan
from nomercy.referee.outcomes import turning_fixtures
from nomercy.referee.referee import Referee
from nomercy_runner.playing import claimed, play_tournament, workload_for
from nomercy_runner.results.export import Export
from nomercy_runner.store.database import Store
from nomercy_runner.tournaments.tournament import create_tournament, open_tournament

ROOT = Path(__file__).parents[2]
NOMERCY = str(Path(sys.executable).with_name("nomercy"))
DATABASES = ["sqlite", "postgresql"]
RAY = None  # set by the `ray` fixture
RAYS_OWN_WORDS = r"Traceback|\.cc:\d+|\(raylet\)|actor_id"
PLAIN_CHOICE = "return self.rng.choice(view.legal_moves)"


def need(program, package=None):
    """Skip the test if a system program is missing, except in CI."""
    if not shutil.which(program):
        skip_or_fail(f"needs the system package {package or program}")


def skip_or_fail(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def bot_source(choose="", top="", methods=""):
    """A bot that runs `choose`, and then picks at random. It is `unlucky(n)` in one game of n."""
    return "\n".join(
        [
            "import os, sys, time",
            "from nomercy import *",
            dedent(top),
            "class Mine(Bot):",
            "    def unlucky(self, n):",
            "        return self._rng_seed % n == 0",
            indent(dedent(methods), " " * 4),
            "    def choose(self, view):",
            "        self.asked = getattr(self, 'asked', 0) + 1",
            indent(dedent(choose), " " * 8),
            f"        {PLAIN_CHOICE}\n",
        ]
    )


def write_bot(folder, choose="", name="mine", **parts):
    path = folder / f"{name}.py"
    path.write_text(bot_source(choose, **parts))
    return str(path)


@cache
def sandbox_trouble():
    return sandbox_problem()


def need_sandbox():
    if sandbox_trouble():
        skip_or_fail(sandbox_trouble())


def sandbox_flags():
    return ["--no-sandbox"] if sandbox_trouble() else []


def limits_of(sandbox=False, **limits):
    """Tests that leave out the sandbox run on any machine, and their bots can leave notes."""
    if sandbox:
        need_sandbox()
    return Limits(sandbox=sandbox, **limits)


class FixedPool(Pool):
    """A pool whose bots are known by their places in a list."""

    def links(self, numbers):
        return super().links({number: self.programs[number] for number in numbers})


def pool_of(bots, rules=None, memory_for_idle=None, hidden=(), **limits):
    entrants = [read_entrant(str(bot)) for bot in bots]
    launcher = Launcher.of(entrants, limits_of(**limits), hidden)
    pool = FixedPool(launcher, rules or Rules(), Room(memory_for_idle))
    pool.programs = [entrant.program for entrant in entrants]
    return pool


def fixtures(seats, games):
    return turning_fixtures(seats, range(1, games + 1))


def referee(bots, games, rules=None, in_flight=1000, **limits):
    """The outcomes of games among real bot processes, all at one table."""
    with pool_of(bots, rules, **limits) as pool:
        links = pool.links(list(range(len(bots))))
        return list(Referee(links, rules or Rules(), 1, in_flight).play(fixtures(len(bots), games)))


def faults_of(outcomes, bot=0):
    """By game number."""
    seats = [(game.number, seat) for game in outcomes for seat in game.seats if seat.bot == bot]
    return {number: seat.forfeit.fault for number, seat in seats if seat.forfeit}


def cli(*arguments, status=0, command=(NOMERCY,), **options):
    done = subprocess.run(
        [*command, *map(str, arguments)], capture_output=True, text=True, timeout=300, **options
    )
    assert status in (None, done.returncode), done.stderr + done.stdout
    return done


@cache
def _command():
    return typer.main.get_command(build_app())


def call(*arguments, status=0):
    """The command in this process, which saves its start-up. Not for those that start Ray."""
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch("sys.argv", ["nomercy", *map(str, arguments)]),
        mock.patch("nomercy.cli.main.build_app", _command),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    assert ended.value.code in (status if isinstance(status, tuple) else [status]), err.getvalue()
    return SimpleNamespace(stdout=out.getvalue(), stderr=err.getvalue())


def executor():
    """Ray, in a test that has the `ray` fixture. Any other plays its games in this process."""
    return nullcontext(RAY) if RAY else closing(InProcessExecutor())


def run(*arguments, status=0):
    """`nomercy run` in this process."""
    with (
        mock.patch("nomercy_runner.commands.running.ray_executor", lambda *_: executor()),
        mock.patch("signal.signal"),
    ):
        return call("run", *arguments, status=status)


def standings_of(name, *options):
    return json.loads(call("standings", name, "--format", "json", *options).stdout)


def cli_json(*arguments, **options):
    return json.loads(cli(*arguments, **options).stdout)


def eventually(condition, seconds=60):
    """Wait for something that another process does, and return it."""
    began = time.monotonic()
    while not (result := condition()):
        assert time.monotonic() < began + seconds, "it never happened"
        time.sleep(min(0.3, 0.03 + (time.monotonic() - began) / 5))
    return result


def play(bots, games, seats=2, seed=1, rules=None, workers=1, name=None, **limits):
    """Store and play a tournament, and return its name."""
    entrants = [read_entrant(str(bot)) for bot in bots]
    settings = GameSettings(seats, seed, rules or Rules(), limits_of(**limits))
    with closing(Store()) as store:
        plan = games if isinstance(games, Plan) else Plan(games)
        plan = plan.with_leg_for(plan.tables(range(len(entrants)), seats))
        name = create_tournament(store, name, settings, entrants, plan)
    return resume(name, workers)


def resume(name, workers=1):
    with closing(Store()) as store, claimed(store, name), executor() as playing:
        with open_tournament(store, name) as (_, tournament):
            workload = workload_for(store, tournament.settings)
        workload.workers = workers
        play_tournament(store, name, playing, workload=workload)
    return name


def sql(statement, **values):
    """Run it on the store, and return any rows."""
    with closing(Store()) as store, store.writing() as session:
        result = session.connection().execute(text(statement), values)
        return result.all() if result.returns_rows else None


def open_kept(kept, home, request):
    """Make the store a copy of one that scripts/keep_store.py wrote."""
    if kept.name.endswith("postgresql"):
        url = request.getfixturevalue("postgres").new_database()
        request.getfixturevalue("monkeypatch").setenv("NOMERCY_DATABASE_URL", url)
        with psycopg.connect(url) as connection:
            connection.execute((kept / "dump.sql").read_bytes())
    else:
        home.mkdir()
        shutil.copy(kept / "nomercy.db", home)


def export(name):
    out = io.StringIO()
    with closing(Store()) as store, open_tournament(store, name) as (session, tournament):
        games = Export(session, tournament, everything=False)
        games.write_jsonl(games.games(session), out)
    return out.getvalue()


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def processes_with(tag):
    """Live processes whose last argument is the tag."""
    found = psutil.process_iter(["cmdline"])
    return [p for p in found if (p.info["cmdline"] or [""])[-1] == tag and is_alive(p)]


def unshare(*options):
    """The start of a command that runs in new namespaces."""
    command = ["unshare", *options, *([] if os.geteuid() == 0 else ["--map-root-user"])]
    if subprocess.run([*command, "true"]).returncode:
        skip_or_fail("needs permission to make namespaces")
    return command
