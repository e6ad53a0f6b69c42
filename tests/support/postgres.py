"""A real PostgreSQL server on loopback, for the length of the tests."""

import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support import eventually, skip_or_fail

PASSWORD = "hunter2-secret"


class Postgres:
    def __enter__(self):
        found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
        if not any(found):
            skip_or_fail("needs the system package postgresql")
        self._bin = Path(next(filter(None, found))).resolve().parent
        self._folder = Path(tempfile.mkdtemp(dir="/tmp"))
        self._numbers = itertools.count()
        self._as_owner = {"cwd": "/", "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        (self._folder / "password").write_text(PASSWORD)
        if os.geteuid() == 0:  # which it refuses to run as
            nobody = pwd.getpwnam("nobody")
            self._as_owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid}
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
        options = ["-U", "tests", "-A", "password", "-E", "UTF8", "--no-locale", "--no-sync"]
        command = [self._bin / "initdb", *options, "--pwfile", self._folder / "password"]
        subprocess.run([*command, self._folder / "data"], check=True, **self._as_owner)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._start()
        return self

    def restart(self, meanwhile=lambda: None):
        self.admin.close()
        self._process.send_signal(signal.SIGINT)
        self._process.wait(60)
        try:
            meanwhile()
        finally:
            self._start()

    def _start(self):
        command = [self._bin / "postgres", "-D", self._folder / "data", "-F", "-k", ""]
        command += ["-h", "127.0.0.1", "-p", str(self.port), "-c", "timezone=Asia/Tokyo"]
        self._process = subprocess.Popen(command, **self._as_owner)
        self.admin = eventually(self._connect)

    def __exit__(self, *exception):
        self.admin.close()
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(60)
        shutil.rmtree(self._folder)

    def new_database(self):
        """Its URL."""
        name = f"store{next(self._numbers)}"
        self.admin.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://tests:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _connect(self):
        with suppress(psycopg.OperationalError):
            return psycopg.connect(self._url("postgres"), autocommit=True)
