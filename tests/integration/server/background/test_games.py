"""Trouble with one contest holds up no other."""

import pytest

from tests.support import call, standings_of
from tests.support.contests import upload
from tests.support.server import Site


@pytest.mark.slow
def test_a_contest_without_the_sandbox_waits_alone(database):
    for name, options in (("trusting", ["--no-sandbox"]), ("spring", [])):
        call("open", name, "--games", 4, *options)
        call("enter", name, "random", "greedy")
    with Site(sandbox=True) as site:
        receipt = upload(site, "ada", name="trusting")
        site.until(lambda: standings_of("spring")["games"])
        assert site.try_all() == []
        assert (standings_of("trusting")["games"], receipt().json()["status"]) == (0, "pending")
        assert "serve --no-sandbox" in receipt().json()["waiting"]
        told = [
            "--no-sandbox" in site.get(f"/tournaments/{n}").text for n in ("trusting", "spring")
        ]
        assert (told, site.get("/healthz").status_code) == ([True, False], 200)
