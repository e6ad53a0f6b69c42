"""Uploads in other languages."""

import io
import zipfile

import pytest

from nomercy.languages import toolchains
from nomercy.languages.records import LANGUAGES
from nomercy.languages.starter import starter_files
from tests.support import call, need
from tests.support.contests import upload

pytestmark = pytest.mark.only("sqlite")


@pytest.mark.slow
def test_each_starter_can_be_downloaded_and_is_accepted(server):
    call("open", "spring")
    pages = server.get("/start").text, server.get("/tournaments/spring/submit").text
    for name, language in LANGUAGES.items():
        need(language.programs[0], language.package)
        assert f"/downloads/starter-{name}.zip" in pages[0]
        assert f"{language.title} ({language.programs[0]} " in pages[1]
        archive = server.get(f"/downloads/starter-{name}.zip").content
        assert f"my-bot/{language.main}" in zipfile.ZipFile(io.BytesIO(archive)).namelist()
        assert f"/downloads/search-{name}.zip" in pages[0]
        search = zipfile.ZipFile(io.BytesIO(server.get(f"/downloads/search-{name}.zip").content))
        assert b"playouts" in search.read(f"my-bot/{language.main}")
        receipt = upload(server, name, archive)
        assert (server.try_all(), receipt().json()["status"]) == ([], "accepted")


@pytest.mark.slow
def test_a_lone_source_file_is_built_and_its_error_is_a_receipt(server):
    need("rustc")
    call("open", "spring")
    source = starter_files("rust")["bot.rs"].decode()
    good = upload(server, "ada", source, file="My bot (2).rs")
    bad = upload(server, "bo", f"{source}fn wrong() -> u8 {{ '<b>' }}", file="bot.rs")
    assert server.try_all() == []
    assert good().json()["status"] == "accepted"
    assert "came without nomercy.rs and bot.toml" in good().json()["warnings"][0]
    line = source.count("\n") + 1
    assert f"The build failed: bot.rs:{line}: error" in bad().json()["error"]
    assert "&lt;b&gt;" in bad("/tournaments/spring/submissions").text


def test_an_upload_waits_for_a_language_that_the_server_lacks(server, monkeypatch, caplog):
    need("node", "nodejs")
    call("open", "spring")
    receipt = upload(server, "ada", starter_files("javascript")["bot.js"].decode(), file="bot.js")
    with monkeypatch.context() as patch:
        locate = toolchains.locate
        patch.setattr(toolchains, "locate", lambda name: None if name == "node" else locate(name))
        patch.setattr("nomercy.sandbox.mounts.PATH", "/run/bin")
        assert (server.try_all(), receipt().json()["status"]) == ([], "failed")
        assert "JavaScript is not installed" in server.get("/tournaments/spring/submit").text
    assert "bots in JavaScript. That is not your bot's fault" in receipt().json()["error"]
    assert "install the package nodejs" in caplog.text
    call("retry", "spring")
    assert (server.try_all(), receipt().json()["status"]) == ([], "accepted")
