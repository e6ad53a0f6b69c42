"""Where and when a real server tries uploads."""

import pytest

from tests.support import NOMERCY, bot_source, call
from tests.support.server import Server
from tests.system.runner.cluster.test_network import in_namespace

# It notes which process referees it, and on a node it then waits for as long as `hold` exists.
WITNESS = """
parent = os.getppid()
place = "node" if b"ray::" in open(f"/proc/{{parent}}/cmdline", "rb").read() else "server"
open("{folder}/places", "a").write(f"{{place}} {{parent}}\\n")
while place == "node" and os.path.exists("{folder}/hold"):
    time.sleep(0.1)
"""
ON_A_CLUSTER = """
    set +e
    seen() { until [ "$(grep -c "$3" $1)" -ge $2 ]; do sleep 0.2; done; }
    send() { "$NOMERCY" submit bots/$1 --to spring --server http://127.0.0.1:8400 | head -1; }
    touch joined log places
    "$NOMERCY" node head --address 127.0.0.1 --port 6400 & head=$!
    "$NOMERCY" node join 127.0.0.1:6400 --workers 1 2>>joined &
    seen joined 1 Joined
    "$NOMERCY" serve --port 8400 --no-sandbox --ray 127.0.0.1:6400 2>>log &
    seen log 1 Serving
    send crashes.py
    touch hold
    send crashes.py & sent=$!
    seen places 2 node
    kill -9 $(tail -1 places | cut -d' ' -f2); wait $sent
    send works.py & sent=$!
    seen places 3 node
    kill $head; wait $sent
"""


@pytest.mark.slow
def test_a_quick_upload_is_tried_beside_slow_ones(home):
    call("open", "spring", "--start-time", 120)
    call("open", "autumn")
    tokens = [call("user", "add", name).stdout.strip() for name in ("ada", "bo", "cy", "di")]
    with Server(home) as server:
        for token in tokens[:2]:
            server.upload("spring", token, bot_source(top="time.sleep(110)"), wait=0)
        for name, token in zip(("autumn", "spring"), tokens[2:], strict=True):
            assert server.upload(name, token).json()["status"] == "accepted"
        for number, token in enumerate(tokens[:2], 1):
            assert (
                server.api("spring", f"/submissions/{number}", token).json()["status"] == "pending"
            )


@pytest.mark.slow
def test_a_cluster_tries_uploads_and_its_losses_change_no_verdict(tmp_path, home):
    call("open", "spring", "--no-sandbox", "--start-time", 60)
    token = call("user", "add", "ada").stdout.strip()
    top = WITNESS.format(folder=tmp_path)
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots/works.py").write_text(bot_source(top=top))
    (tmp_path / "bots/crashes.py").write_text(bot_source("1 / 0", top=top))
    done = in_namespace(f"cd '{tmp_path}'{ON_A_CLUSTER}", NOMERCY=NOMERCY, NOMERCY_TOKEN=token)
    on_a_node, after_a_loss, with_no_head = done.stdout.splitlines()
    assert "ZeroDivisionError" in on_a_node
    assert after_a_loss == on_a_node
    assert with_no_head.startswith("Accepted")
    assert (tmp_path / "places").read_text().split()[::2] == [
        "node",
        "node",
        "server",
        "node",
        "server",
    ]
    assert "will be tried again" not in (tmp_path / "log").read_text()
