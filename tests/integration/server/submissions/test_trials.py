"""What a trial makes of an upload."""

import pytest

from nomercy.cli.submit import print_receipt
from tests.support import bot_source
from tests.support.bundles import zipped
from tests.support.server import GOOD


@pytest.mark.parametrize(
    ("file", "content", "place", "cause"),
    [
        ("my bot.py", "x = 1\ndef f(:", ("my bot.py", 2), "syntax error"),
        ("bot.py", bot_source(top="import ray"), ("bot.py", 3), "may import only"),
        ("bot.py", bot_source("return None"), ("bot.py", 8), "illegal: "),
        ("bot.py", bot_source("while True: pass"), ("bot.py", 10), "timeout: "),
        ("b.zip", zipped({"bot.toml": b"\nname = x"}), ("bot.toml", 2), "straight quotes"),
        ("b.zip", zipped({"../bot.py": GOOD}), (None, None), "leaves the bundle"),
        ("grpc://127.0.0.1:1", "grpc://127.0.0.1:1", (None, None), "neither a .py file nor a zip"),
        ("greedy", "", (None, None), "an empty file"),
        ("../../x" + "y" * 300 + ".py", "", (None, None), "no subclass of Bot"),
        ("bot.py", GOOD + "class B(Bot): pass", (None, None), 'class = "Mine" in bot.toml'),
    ],
    ids=range(10),
)
@pytest.mark.slow
def test_a_rejection_says_where_and_why(server, contest, account, file, content, place, cause):
    receipt = server.upload(contest(), account(), content, file).json()
    assert (receipt["status"], receipt["file"], receipt["line"]) == ("rejected", *place)
    assert cause in receipt["error"]
    assert receipt["remedy"]


@pytest.mark.slow
def test_no_file_name_keeps_a_good_bot_out(server, contest, account):
    name, token = contest(), account()
    for file, shown in [
        ("bot_\u2068x\u2069.py", "bot_x.py"),
        ("\u2068bot.py\u2069\u200f", "bot.py"),
        ("a: b\x7f.PY", "a: b_.PY"),
        (".py", ".py"),
        ("李" * 120 + ".py", "李" * 120 + ".py"),
    ]:
        receipt = server.upload(name, token, file=file).json()
        assert (receipt["status"], receipt["file_name"]) == ("accepted", shown)


def test_uploads_are_tried_in_the_sandbox(server, contest, account, home):
    spy = bot_source(f"assert not os.path.exists({str(home)!r})")
    assert server.upload(contest(), account(), spy).json()["status"] == "accepted"


def test_a_receipt_names_what_plays_and_has_its_warnings(site, contest, account, capsys):
    name, token = contest("--no-sandbox"), account()
    source = bot_source(methods="depth = 1\ndef __init__(self): self.depth = 2")
    receipt = site.upload(name, token, source, "<i>.py").json()
    assert (receipt["status"], receipt["bot_class"]) == ("accepted", "Mine")
    assert receipt["bot_file"] == "<i>.py"
    (warning,) = receipt["warnings"]
    assert warning.startswith("<i>.py:8 sets depth in __init__")
    page = site.get(f"/tournaments/{name}/submissions/{receipt['id']}", token).text
    assert "&lt;i&gt;.py:8 sets depth" in page
    assert "<bdi>Mine</bdi></code> in <bdi>&lt;i&gt;.py" in page
    print_receipt(receipt)
    assert f"Plays: the class Mine in <i>.py\nWarning: {warning}" in capsys.readouterr().out


@pytest.mark.only("sqlite")
@pytest.mark.parametrize(
    ("part", "code", "cure"),
    [
        ("top", "import helper", "If it is your own file, send both"),
        ("top", "import torch", "Do without that package, or ask the organiser to allow it."),
        ("choose", "open('weights.json')", "upload the whole folder"),
    ],
)
def test_a_lone_file_is_told_what_it_lacks(server, contest, account, capsys, part, code, cure):
    name, token = contest(), account()
    receipt = server.upload(
        name, token, bot_source(**{part: f"print(6 * 7, '<b>')\n{code}"})
    ).json()
    assert cure in receipt["remedy"]
    assert ("folder" in receipt["error"] + receipt["remedy"]) == (code != "import torch")
    assert (receipt["bot_file"], receipt["bot_class"]) == ("bot.py", "Mine")
    assert "42 <b>\n" in receipt["detail"]
    page = server.get(f"/tournaments/{name}/submissions/{receipt['id']}", token).text
    assert "42 &lt;b&gt;" in page
    assert cure in page
    print_receipt(receipt)
    assert receipt["remedy"] in capsys.readouterr().out
