"""An author's commands, against a running server."""

import html
import io
import json
import os
import re
import shlex
import sys
import sysconfig
import venv
import zipfile

import pytest

from nomercy import __version__
from nomercy.engine.compiled import LIBRARY, WHY_PLAIN
from tests.support import call, cli, standings_of, write_bot
from tests.support.server import rows


@pytest.mark.slow
def test_a_new_version_replaces_the_old_and_a_rejected_one_does_not(
    server, contest, account, tmp_path
):
    name, token = contest(), account()
    call("enter", name, "random")

    def submit(choose, status=0):
        command = ["submit", write_bot(tmp_path, choose), "--to", name, "--name", "mine", "--json"]
        return json.loads(call(*command, "--token", token, status=status).stdout)

    first = submit("")
    assert (first["status"], len(first["content_hash"])) == ("accepted", 64)
    before = server.table(name, bots=2)
    assert rows(before)["mine"]["version"] == first["version"]
    rejected = submit("1 / 0", status=1)
    assert (rejected["file"], rejected["line"]) == ("mine.py", 10)
    assert "ZeroDivisionError" in rejected["error"]
    assert server.table(name) == before == standings_of(name)
    second = submit("return view.legal_moves[0]")
    after = server.table(name, bots=2)
    assert [row["games"] for row in after["standings"]] == [20, 20]
    assert rows(after)["mine"]["version"] == second["version"] != first["version"]
    assert len(call("export", name).stdout.splitlines()) == 20
    assert len(call("export", name, "--all").stdout.splitlines()) == 40
    page = server.get(f"/tournaments/{name}/bots/{rows(after)['mine']['bot_id']}").text
    assert first["version"] in page


@pytest.mark.only("sqlite")
@pytest.mark.slow
def test_an_author_can_check_for_a_tournament_and_debug_its_faults(
    server, contest, account, tmp_path
):
    name, token = contest("--games", 200, "--packages", "none", "--rule", "stacking=off"), account()
    needy = write_bot(tmp_path, top="import numpy", name="needy")
    assert "may import only" in call("check", needy, "--for", name, status=1).stdout
    said = call("submit", needy, "--to", name, "--token", token, status=1).stdout
    assert f'nomercy check {needy} --for "{name}" --server {server.address}' in said

    choose = "assert view.rules.stacking == 'off' and self._rng_seed % self.odds"
    bot = write_bot(tmp_path, choose, methods="odds = 1") + ",odds=31"
    report = json.loads(
        call("check", bot.replace("31", "10000019"), "--for", name, "--json").stdout
    )
    assert [step["step"] for step in report["steps"]][2:3] == ["plays 2 seats"]
    call("submit", f"odd={bot}", "--to", name, "--token", token)
    call("enter", name, "random")
    row = rows(server.table(name, bots=2))["odd"]
    fault = server.api(name, f"/bots/{row['bot_id']}/faults", token).json()["items"][0]
    page = server.get(f"/tournaments/{name}/bots/{row['bot_id']}", token).text
    assert fault["debug"] in html.unescape(page)
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"NOMERCY_HOME": str(tmp_path / "none")}}
    said = cli(*shlex.split(fault["debug"])[1:], input="c\n", status=1, **elsewhere).stdout
    assert f"The bot fails at move {fault['move']}" in said


@pytest.mark.only("sqlite")
@pytest.mark.slow
def test_an_author_needs_only_the_servers_address(server, contest, account, tmp_path):
    zipfile.ZipFile(io.BytesIO(server.get("/downloads/starter.zip").content)).extractall(tmp_path)
    assert "service PlayerService" in server.get("/downloads/player.proto").text
    venv.create(tmp_path / "venv", symlinks=True)
    shown = re.search(r"pip (install .*)", html.unescape(server.get("/start").text))[1]
    # A stranger has the name on the index, with this version and a later one.
    (tmp_path / "index/nomercy").mkdir(parents=True)
    strangers = [f"nomercy-{number}-1-py3-none-any.whl" for number in (__version__, "99")]
    links = "".join(f'<a href="{name}">{name}</a>' for name in strangers)
    (tmp_path / "index/nomercy/index.html").write_text(links)
    index = ("--no-deps", "--no-cache-dir", "--index-url", (tmp_path / "index").as_uri())
    pip = [sys.executable, "-m", "pip", "--isolated", "--python", tmp_path / "venv/bin/python"]
    alone = {"command": pip, "env": os.environ | {"PIP_CONFIG_FILE": os.devnull}}
    install, *source = (*shlex.split(shown), *index, "--disable-pip-version-check")
    # As on a machine whose C library is older than any that the compiled wheel would accept.
    old = ("--platform", "manylinux1_x86_64", "--platform", "linux_x86_64")
    cli("download", *source, *old, "--dest", tmp_path / "old", **alone)
    assert [file.name[-17:] for file in (tmp_path / "old").iterdir()] == ["-py3-none-any.whl"]
    cli(install, *source, "--no-compile", **alone)
    (packages,) = (tmp_path / "venv/lib").glob("*/site-packages")
    assert "ray" not in next(packages.glob("*.dist-info/METADATA")).read_text()
    assert (packages / "nomercy/engine/core" / LIBRARY.name).exists() == (not WHY_PLAIN)
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    command = ["submit", tmp_path / "my-bot", "--to", contest(), "--token", account()]
    assert cli(*command, command=[tmp_path / "venv/bin/nomercy"]).stdout.startswith("Accepted")
