"""The server, as a real `nomercy serve` or within this process, and ways to talk to it."""

import os
import re
import signal
import subprocess
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

import httpx
import psutil
from fastapi.testclient import TestClient

from nomercy.launch.room import Room
from nomercy_runner import clock
from nomercy_runner.store.database import Store
from nomercy_server.background.games import ContestRunner
from nomercy_server.submissions.queue import try_next
from nomercy_server.web.app import create_app
from nomercy_server.web.arrivals import Arrivals
from tests.support import NOMERCY, bot_source, eventually, executor, is_alive, need_sandbox

GOOD = bot_source()


class _Visited:
    """A subclass has `http` and `until`."""

    def get(self, path, token=None, **params):
        return self.http.get(path, headers=bearer(token), params=params or None)

    def api(self, name, path="", token=None, **params):
        return self.get(f"/api/v1/tournaments/{name}{path}", token, **params)

    def upload(self, name, token, content=GOOD, file="bot.py", wait=60, **fields):
        return self.http.post(
            f"/api/v1/tournaments/{name}/submissions",
            headers=bearer(token),
            params={"wait": wait},
            data={"name": fields["bot"]} if fields else None,
            files={"file": (file, content.encode() if isinstance(content, str) else content)},
        )

    def table(self, name, status="open", bots=0, token=None):
        """The standings, once that many bots have played all that is scheduled."""

        def settled():
            table = self.api(name, "/standings", token).json()
            played = sum(bool(row["games"]) for row in table["standings"])
            done = table["games"] == table["planned_games"] or status == "finished"
            return table["status"] == status and played >= bots and done and table

        return self.until(settled)


class Server(_Visited):
    def __init__(self, home, database_url=None, launch=(NOMERCY,)):
        self.launch = launch
        self.database_url = (
            os.environ.get("NOMERCY_DATABASE_URL", "") if database_url is None else database_url
        )
        self.home, self.log = home, home.with_name("serve.log")

    def __enter__(self):
        need_sandbox()
        with self.log.open("w") as log:
            environment = os.environ | {
                "NOMERCY_HOME": str(self.home),
                "NOMERCY_DATABASE_URL": self.database_url,
            }
            command = [*self.launch, "serve", "--port", "0", "--workers", "2"]
            self.process = subprocess.Popen(command, stderr=log, env=environment)
        self.address = eventually(lambda: re.search(r"http://\S+", self.log.read_text()))[0]
        self.http = httpx.Client(base_url=self.address, timeout=180, trust_env=False)
        return self

    def __exit__(self, *exception):
        self.http.close()
        self.process.send_signal(signal.SIGINT)
        self.process.wait(60)

    def background_processes(self):
        """By number."""
        children = psutil.Process(self.process.pid).children()
        return {int(child.cmdline()[-2]): child for child in children if is_alive(child)}

    def until(self, condition):
        return eventually(condition, seconds=180)


class Site(_Visited):
    """Its background work is done only when a test asks, and its clock can skip ahead."""

    def __init__(self, sandbox=False):
        self.sandbox, self._skipped = sandbox, timedelta()

    def __enter__(self):
        with ExitStack() as stack:
            enter = stack.enter_context
            enter(clock.replaced_by(lambda: datetime.now(UTC) + self._skipped))
            self._store, self._arrivals = enter(closing(Store())), Arrivals()
            self._store.make_folder()
            app = create_app(self._store, self._arrivals, self.sandbox, list)
            self.http = enter(TestClient(app, follow_redirects=False))
            self._games = enter(
                closing(ContestRunner(self._store, enter(executor()), self.sandbox))
            )
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._stack.close()

    def skip(self, **span):
        self._skipped += timedelta(**span)
        self._await_arrivals()

    def upload(self, name, token, *arguments, wait=True, **options):
        answer = super().upload(name, token, *arguments, wait=0, **options)
        if not (wait and answer.is_success):
            return answer
        assert self.try_all() == []
        return self.api(name, f"/submissions/{answer.json()['id']}", token)

    def try_all(self):
        """Every upload that is due a trial. Returns the server's errors."""
        errors = []
        while True:
            try:
                if not try_next(self._store, 1, self.sandbox, lambda bot: bot.judge(Room())):
                    return errors
            except Exception as error:
                errors.append(error)

    def move_on(self):
        """Make any change of stage that is due, and play no game."""
        self._await_arrivals()
        self._games.look(self._arrivals.stored_until)

    def play(self):
        """One unit, with no look at what has changed."""
        self._games.play()

    def until(self, condition):
        """Play the contests. No upload is tried."""
        give_up = time.monotonic() + 180
        while not (result := condition()):
            assert time.monotonic() < give_up, "it never happened"
            self._games.look(self._arrivals.stored_until)
            self._games.play()
        return result

    def _await_arrivals(self):
        now = clock.now()
        eventually(lambda: self._arrivals.stored_until > now)


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def rows(table):
    return {row["bot"]: row for row in table["standings"]}
