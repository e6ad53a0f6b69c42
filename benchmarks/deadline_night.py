"""Deadline night on two cores: 100 uploads in ten seconds while 20 clients read, then the final.

The server and these clients share the two cores. NOMERCY_DATABASE_URL may name an empty database.
"""

import argparse
import asyncio
import json
import os
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import httpx
from class_of_100 import students

NOMERCY = Path(sys.executable).with_name("nomercy")
UPLOADS, SECONDS, READERS = 100, 10, 20
API = "/api/v1/tournaments/spring"
PAGES = ["/", *(f"/tournaments/spring{path}" for path in ("", "", "", "/submit", "/bots/0"))]
PAGES.append("/tournaments/spring/head-to-head")


def nomercy(*words: str) -> str:
    return subprocess.run([NOMERCY, *words], check=True, capture_output=True, text=True).stdout


def client_of(address: str, token: str) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        base_url=address,
        headers={"Authorization": f"Bearer {token}"},
        timeout=300,
        trust_env=False,
        verify=False,  # there is no TLS, and loading the certificates takes long
    )


class Night:
    def __init__(self, address: str, tokens: list[str], pause: float) -> None:
        self.clients = [client_of(address, token) for token in tokens]
        self.pause = pause
        self.stage: str | None = "idle"
        self.pages: defaultdict[str, list[float]] = defaultdict(list)

    async def read(self, number: int) -> None:
        rng = Random(number)
        while stage := self.stage:
            began = time.monotonic()
            (await self.clients[number].get(rng.choice(PAGES))).raise_for_status()
            self.pages[stage].append(time.monotonic() - began)
            await asyncio.sleep(rng.uniform(0, 2 * self.pause))

    async def upload(self, number: int, source: str) -> tuple[float, float, str]:
        """As `nomercy submit` does. Returns the seconds to the receipt and to the verdict."""
        client, start = self.clients[number], time.monotonic()
        await asyncio.sleep(number * SECONDS / UPLOADS)
        began, files = time.monotonic(), {"file": ("bot.py", source.encode())}
        receipt = (await client.post(f"{API}/submissions?wait=0", files=files)).raise_for_status()
        pending = time.monotonic() - began
        while receipt.json()["status"] == "pending":
            receipt = await client.get(f"{API}/submissions/{receipt.json()['id']}?wait=20")
        return pending, time.monotonic() - start, receipt.json()["status"]

    async def play(self) -> None:
        await asyncio.sleep(10)  # while Ray starts
        readers = [asyncio.create_task(self.read(number)) for number in range(READERS)]
        deadline = datetime.now(UTC) + timedelta(seconds=10 + SECONDS + 0.5)
        await asyncio.to_thread(nomercy, "deadline", "spring", deadline.isoformat())
        await asyncio.sleep((deadline - datetime.now(UTC)).total_seconds() - SECONDS - 0.5)
        self.stage = "uploads and trials"
        uploads = await asyncio.gather(*map(self.upload, range(UPLOADS), students(UPLOADS)))
        self.stage, began = "the final", time.monotonic()
        while (await self.clients[0].get(API)).json()["status"] != "finished":
            await asyncio.sleep(2)
        self.stage, final = None, time.monotonic() - began
        await asyncio.gather(*readers)
        self.report(uploads, final, (await self.clients[0].get(f"{API}/standings")).json())

    def report(self, uploads: list[tuple[float, float, str]], final: float, table: dict) -> None:
        pending, verdicts, statuses = zip(*uploads, strict=True)
        rows = table["standings"]
        ranked = sum(row["elo"] is not None and row["bot"] != "greedy" for row in rows)
        print(f"accepted {statuses.count('accepted')} and ranked {ranked} of {UPLOADS} uploads")
        print(f"pending receipts: 95% within {percentile(pending):.2f} s, all {max(pending):.2f} s")
        print(f"the last verdict: {max(verdicts):.0f} s after the first upload")
        faults = sum(sum(row["faults"].values()) for row in rows)
        print(f"the final: {table['games']:,} games in {final:.0f} s, with {faults} faults")
        idle = percentile(self.pages["idle"])
        for stage, times in self.pages.items():
            slow = percentile(times)
            print(
                f"{len(times):6,} pages, {stage}: 95% within {slow:.2f} s, {slow / idle:.1f} x idle"
            )


def percentile(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


@contextmanager
def serving(count: int, commands: list[tuple[str, ...]]) -> Iterator[tuple[str, list[str]]]:
    """A real server on two cores, after those commands. Yields its address and students' tokens."""
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        os.environ["NOMERCY_HOME"], roster = f"{folder}/home", Path(folder, "class.csv")
        roster.write_text("Name\n" + "".join(f"student{number}\n" for number in range(count)))
        for words in commands:
            nomercy(*words)
        users = json.loads(nomercy("user", "add", "--roster", str(roster), "--json"))["users"]
        # In a session of its own, as a service is, or Linux gives it and its clients one share.
        command = [NOMERCY, "serve", "--port", "0"]
        with subprocess.Popen(command, stderr=log, start_new_session=True) as server:
            try:
                while not (address := re.search(r"http://\S+", Path(log.name).read_text())):
                    assert server.poll() is None, Path(log.name).read_text()
                    time.sleep(0.1)
                yield address[0], [user["token"] for user in users]
            finally:
                server.send_signal(signal.SIGINT)
        print(*re.findall(".*(?:WARNING|ERROR).*", Path(log.name).read_text()), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pause", type=float, default=1, help="a reader's mean, between pages")
    parser.add_argument("--games", default="2", help="at each table of the final")
    options = parser.parse_args()
    commands = [("open", "spring", "--games", options.games), ("enter", "spring", "greedy")]
    with serving(UPLOADS, commands) as (address, tokens):
        asyncio.run(Night(address, tokens, options.pause).play())


if __name__ == "__main__":
    main()
