"""A student at the workbench, who asks what its pages' scripts ask."""

import html
import json
import re
from contextlib import closing

from nomercy_runner.store.database import Store
from nomercy_server.workbench.queue import Queue
from nomercy_server.workbench.trying import try_out
from tests.support.server import bearer

ROUTES = [
    *(("GET", path) for path in ("", "/play", "/drafts/{draft}", "/tries/{tryout}")),
    *(("GET", f"/tries/{{tryout}}/games/{{number}}{path}") for path in ("", "/chances")),
    *(("GET", f"/play/{{sitting}}{path}") for path in ("", "/replay", "/replay/chances")),
    *(("POST", path) for path in ("/drafts", "/play", "/play/{sitting}")),
    *(("POST", f"/drafts/{{draft}}{path}") for path in ("", "/try", "/submit", "/discard")),
]


def run_tries(sandbox=False, run=lambda job, is_wanted: try_out(job), cores=1):
    """All that wait, in this process. Returns how many."""
    with closing(Store()) as store:
        queue = Queue(store, sandbox, cores)
        return len(list(iter(lambda: queue.run_next(run), False)))


def data_in(page, name):
    return json.loads(
        re.search(f'<script type="application/json" id="{name}">(.*)</script>', page)[1]
    )


class Student:
    def __init__(self, site, token, contest="spring"):
        self.site, self.root = site, f"/tournaments/{contest}/workbench"
        self.headers = bearer(token) | {"Accept": "application/json"}

    def send(self, method, address, status=200, **content):
        answer = self.site.http.request(method, address, headers=self.headers, **content)
        assert answer.status_code == status, answer.text
        return answer

    def read(self, address):
        return html.unescape(" ".join(self.send("GET", address).text.split()))

    def refusal(self, address, status, **content):
        return self.send("POST", address, status, **content).json()["detail"]

    def open(self, address=None):
        draft = data_in(self.send("GET", address or self.root).text, "draft")
        return draft | {"texts": dict(draft["texts"])}

    def start(self, origin="python-plain"):
        answer = self.send("POST", f"{self.root}/drafts", 303, data={"origin": origin})
        return self.open(answer.headers["location"])

    def save(self, draft, text, file="bot.py", writer="one", status=200):
        edit = {"texts": draft["texts"] | {file: text}, "revision": draft["revision"]}
        answer = self.send("POST", draft["address"], status, json=edit | {"writer": writer})
        return draft | edit | answer.json()

    def ask(self, draft, opponent="random"):
        """Returns the address of the try."""
        answer = self.send("POST", f"{draft['address']}/try", 202, data={"opponent": opponent})
        return answer.json()["address"]

    def tried(self, source, opponent="random"):
        """The address of a Python bot's try, once it is over."""
        address = self.ask(self.save(self.start(), source), opponent)
        assert run_tries(self.site.sandbox) == 1
        return address

    def deal(self, opponent="random"):
        answer = self.send("POST", f"{self.root}/play", 303, data={"opponent": opponent})
        return answer.headers["location"]

    def play_out(self, address):
        news = data_in(self.send("GET", address).text, "replay")
        while news["moves"]:
            move = {"code": news["moves"][0]["code"], "seen": news["frames"][-1]["index"] + 1}
            news = self.send("POST", address, json=move).json()
        return news
